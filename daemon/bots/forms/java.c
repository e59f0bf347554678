#include "daemon/bots/forms/java.h"

#include "daemon/bots/files/tree.h"

#include <regex.h>
#include <string.h>

/* Follows the braces outside comments and quotes, and adds the text that is outside them all. */
static void add_top_level(const char *text, struct buffer *out)
{
    for (int depth = 0; *text; text += *text != '\0') {
        if (strncmp(text, "//", 2) == 0) {
            text += strcspn(text, "\n");
        } else if (strncmp(text, "/*", 2) == 0) {
            const char *end = strstr(text + 2, "*/");
            text = end ? end + 1 : text + strlen(text);
        } else if (*text == '"' || *text == '\'') {
            for (char quote = *text++; *text && *text != quote; text++)
                text += *text == '\\' && text[1];
        } else {
            depth += (*text == '{') - (*text == '}');
            buffer_add(out, depth == 0 ? text : " ", 1);
        }
    }
}

char *java_file_name(const char *source)
{
    struct buffer top = {0};
    add_top_level(source, &top);
    regex_t pattern;
    regmatch_t found[3];
    char *name = NULL;
    if (regcomp(&pattern, "public\\s+(\\w+\\s+)?class\\s+([^[:space:]<{}/]+)", REG_EXTENDED) == 0) {
        if (regexec(&pattern, buffer_text(&top), COUNT_OF(found), found, 0) == 0)
            name = memory_format("%.*s.java", (int)(found[2].rm_eo - found[2].rm_so),
                                 top.bytes + found[2].rm_so);
        regfree(&pattern);
    }
    buffer_destroy(&top);
    return name;
}

/* A class file holds each name that it uses as a tag of 1, two bytes of length, and the text. */
static bool has_name(const struct buffer *class_file, const char *name)
{
    struct buffer constant = {0};
    buffer_add(&constant, (char[]){1, 0, (char)strlen(name)}, 3);
    buffer_add_text(&constant, name);
    bool found = memmem(buffer_text(class_file), class_file->size, constant.bytes, constant.size);
    buffer_destroy(&constant);
    return found;
}

char *java_main_class(const char *classes, const char *file_name)
{
    struct tree tree;
    struct error ignored;
    tree_list(classes, TREE_BUILD, &tree, &ignored);
    char *name = NULL;
    for (size_t i = 0; i < tree.count && !name; i++) {
        const struct tree_entry *entry = &tree.entries[i];
        struct buffer class_file = {0};
        if (!entry->is_folder && tree_read_file(entry->path, SIZE_MAX, &class_file) &&
            has_name(&class_file, file_name) && has_name(&class_file, "main") &&
            has_name(&class_file, "([Ljava/lang/String;)V"))
            name =
                memory_format("%.*s", (int)(strlen(entry->name) - strlen(".class")), entry->name);
        buffer_destroy(&class_file);
    }
    for (char *slash = name; slash && (slash = strchr(slash, '/'));)
        *slash = '.';
    tree_destroy(&tree);
    return name;
}
