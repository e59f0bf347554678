/* Java wants a file to have its public class's name, and is started by a class and not by a file.
 * A hand-in has its player's name. The caller frees what these return. */
#ifndef DAEMON_BOTS_FORMS_JAVA_H
#define DAEMON_BOTS_FORMS_JAVA_H

/* The name that the compiler wants for this source, or NULL if any will do. */
char *java_file_name(const char *source);

/* The class with a main() that was compiled from the named file into the folder, or NULL. */
char *java_main_class(const char *classes, const char *file_name);

#endif
