/* Java, which wants a file to have its public class's name, and is started by a class and not by a
 * file. */
#ifndef DAEMON_BOTS_FORMS_JAVA_H
#define DAEMON_BOTS_FORMS_JAVA_H

#include "daemon/bots/forms/compilation.h"

extern const struct tool java_compiler, java_runtime;

/* Gives the main file a name that the compiler will take, since a hand-in has its player's. */
struct program_file *java_prepare(struct program *program, struct program_file *main_file);

/* Also finds the main class and the class path. Fails as compilation_run() does. */
bool java_compile(struct compilation *compilation, struct error *error);

#endif
