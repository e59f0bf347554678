/* Builds a text file into the program, as a string. Keep each EMBED_TEXT on one line: the
 * Makefile reads it. */
#ifndef ENGINE_BASE_EMBED_H
#define ENGINE_BASE_EMBED_H

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared */
#define EMBED(name, directives)                                                                    \
    __asm__(".pushsection .rodata\n" #name ":\n" directives "\n.byte 0\n.popsection");             \
    extern const char name[] __attribute__((visibility("hidden")))
/* NOLINTEND(bugprone-macro-parentheses) */

#define EMBED_TEXT(name, path) EMBED(name, ".incbin \"" path "\"")

/* Several files of a folder, as one text. The Makefile must name them as prerequisites. */
#define EMBED_TEXTS(name, folder, files)                                                           \
    EMBED(name, ".irp file, " files "\n.incbin \"" folder "/\\file\"\n.endr")

#endif
