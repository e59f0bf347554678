#include "daemon/bots/forms/form.h"

#include "daemon/bots/files/archive.h"
#include "daemon/bots/files/tree.h"
#include "daemon/bots/forms/code.h"
#include "daemon/bots/forms/java.h"
#include "daemon/bots/forms/native.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define JAVA_SAMPLE                                                                                \
    "class Sample { public static void main(String[] a) { System.out.println(\"rock\"); } }"

static const struct tool python = {
    "python3", "python3", "-B", .cure = "Kaggle agents and rpscontest scripts need 3.9 or later"};
static const struct tool bash = {"bash", "bash", .options = NULL};
static const struct tool node = {"node", "nodejs",
                                 .heap_option = "--max-old-space-size=", .heap_unit = ""};

/* clang-format off */
static const struct form forms[] = {
    {"*.py", "sample.py", "import json, random\nprint('rock')",
     .interpreter = &python, .language = FORM_PYTHON},
    {"*.sh", "sample.sh", "echo rock",
     .interpreter = &bash, .needs_plain_text = true},
    {"*.?(m|c)js", "sample.js", "require('readline'); console.log('rock')",
     .interpreter = &node, .needs_plain_text = true},
    {NATIVE_C, "sample.c", "#include <stdio.h>\nint main(void) { puts(\"rock\"); }",
     &native_cc, NULL, native_prepare, native_compile_c, .needs_plain_text = true},
    {NATIVE_CPP, "sample.cpp", "#include <iostream>\nint main() { std::cout << \"rock\\n\"; }",
     &native_cxx, NULL, native_prepare, native_compile_c, .needs_plain_text = true},
    {"*.rs", "sample.rs", "fn main() { println!(\"rock\"); }",
     &native_rustc, NULL, native_prepare, native_compile_rust, .language = FORM_OTHER},
    {"*.java", "Sample.java", JAVA_SAMPLE,
     &java_compiler, &java_runtime, java_prepare, java_compile, FORM_JAVA, true},
    {"*.jar", "Sample.java", JAVA_SAMPLE,
     .interpreter = &java_runtime, .language = FORM_JAR},
};
/* clang-format on */

const struct form *form_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (tree_name_matches(forms[i].pattern, name))
            return &forms[i];
    return NULL;
}

enum beginning { DATA, PROGRAM, SCRIPT, WINDOWS_SCRIPT };

static enum beginning beginning_of(const struct buffer *content)
{
    const char *text = buffer_text(content);
    if (strncmp(text, "\177ELF", 4) == 0)
        return PROGRAM;
    if (strncmp(text, "#!", 2) == 0)
        return text[strcspn(text, "\r\n")] == '\r' ? WINDOWS_SCRIPT : SCRIPT;
    return strncmp(text, "\xEF\xBB\xBF#!", 5) == 0 ? WINDOWS_SCRIPT : DATA;
}

bool form_is_program(const struct buffer *content)
{
    return beginning_of(content) != DATA;
}

static enum beginning read_beginning(const char *path)
{
    enum { LONGEST_FIRST_LINE = 256 };
    struct buffer start = {0};
    tree_read_file(path, LONGEST_FIRST_LINE, &start);
    enum beginning found = beginning_of(&start);
    buffer_destroy(&start);
    return found;
}

const struct form *form_run_by(const char *path)
{
    enum { LONGEST_WRAPPER = 4096 };
    char name[] = "script.sh";
    struct program_file script = {name, .is_executable = true};
    tree_read_file(path, LONGEST_WRAPPER, &script.content);
    const char *text = buffer_text(&script.content);
    char *first = memory_format("%.*s", (int)strcspn(text, "\n"), text), *bare = code_bare(&script);
    char *program = code_find(first, "^#!.*[/ ](python3|node)\\b");
    if (!program && (tree_name_matches("*.sh", path) || code_has(first, "^#!.*sh\\b")))
        program = code_find(bare, "\\b(python3|node|java) ");
    const struct form *found = NULL;
    for (size_t i = 0; program && !found && i < COUNT_OF(forms); i++)
        if (forms[i].interpreter && strcmp(forms[i].interpreter->program, program) == 0)
            found = &forms[i];
    free(program);
    free(bare);
    free(first);
    buffer_destroy(&script.content);
    return found;
}

bool form_starts_by_itself(const char *path)
{
    if (access(path, X_OK) != 0 || tree_is_folder(path))
        return false;
    enum beginning found = read_beginning(path);
    return found == PROGRAM || found == SCRIPT || access(path, R_OK) != 0;
}

bool form_needs_no_build(const char *path)
{
    return form_starts_by_itself(path) ||
           (!form_find(path) && !archive_stem_size(basename(path)) &&
            (access(path, X_OK) != 0 || read_beginning(path) == DATA));
}
