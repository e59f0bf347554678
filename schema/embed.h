/* Builds a text file into the program, as a string. The Makefile lists who embeds what. */
#ifndef SCHEMA_EMBED_H
#define SCHEMA_EMBED_H

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared */
#define EMBED_TEXT(name, path)                                                                     \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection");        \
    extern const char name[] __attribute__((visibility("hidden")))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
