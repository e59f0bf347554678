/* Names for files, made from users' text. They hold letters and digits of any script, and inside
 * them also - and _. They differ even on a file system that ignores case or how accents are spelt.
 */
#ifndef TOOLS_OUTPUT_FILE_NAMES_H
#define TOOLS_OUTPUT_FILE_NAMES_H

/* Zero-initialise one. */
struct file_names {
    void *taken;
};

/* A name with no extension, of at most 120 bytes. One that is taken gains -2, -3 and so on, so a
 * name depends only on those that came before it. The caller frees it. */
char *file_names_take(struct file_names *names, const char *text);

void file_names_destroy(struct file_names *names);

#endif
