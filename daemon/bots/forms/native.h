/* The languages that compile to the machine's own code: C, C++ and Rust. */
#ifndef DAEMON_BOTS_FORMS_NATIVE_H
#define DAEMON_BOTS_FORMS_NATIVE_H

#include "daemon/bots/forms/compilation.h"

#define NATIVE_C "*.c"
#define NATIVE_CPP "*.@(cpp|cc|cxx|c++)"

extern const struct tool native_cc, native_cxx, native_rustc;

/* Adds what every such bot is linked with, and takes main() from the other C and C++ files. Returns
 * the main file, which may have moved. */
struct program_file *native_prepare(struct program *program, struct program_file *main_file);

/* These make BUILT_PROGRAM, and fail as compilation_run() does. */
bool native_compile_c(struct compilation *compilation, struct error *error);
bool native_compile_rust(struct compilation *compilation, struct error *error);

#endif
