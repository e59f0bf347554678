#include "daemon/bots/forms/code.h"

#include "daemon/bots/files/tree.h"

#include <ctype.h>
#include <fnmatch.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CODE = 1 << 20 }; /* bytes of a file that are looked at; patterns are slow */

static bool is(const struct program_file *file, const char *pattern)
{
    return tree_name_matches(pattern, file->path);
}

static const char *after(const char *text, const char *ending)
{
    const char *found = strstr(text, ending);
    return found ? found + strlen(ending) : text + strlen(text);
}

/* Returns what follows the comment or quoted text that begins here, or `text` if none does. A quote
 * that its line does not close is none, as in Rust's 'a. */
static const char *skip_prose(const char *text, bool has_hash_comments)
{
    if (has_hash_comments ? *text == '#' : strncmp(text, "//", 2) == 0)
        return text + strcspn(text, "\n");
    if (!has_hash_comments && strncmp(text, "/*", 2) == 0)
        return after(text + 2, "*/");
    if (*text != '"' && *text != '\'')
        return text;
    if (text[1] == *text && text[2] == *text)
        return after(text + 3, *text == '"' ? "\"\"\"" : "'''");
    const char *end = text + 1;
    for (; *end && *end != *text && *end != '\n'; end++)
        end += *end == '\\' && end[1];
    return end + (*end == *text);
}

char *code_bare(const struct program_file *file)
{
    bool has_hash_comments = is(file, "*.@(py|sh)") || !strchr(basename(file->path), '.');
    char *bare = memory_zeroed(MINIMUM(file->content.size, MOST_CODE) + 1, 1), *out = bare;
    for (const char *text = buffer_text(&file->content); *text && out < bare + MOST_CODE;) {
        const char *next = skip_prose(text, has_hash_comments);
        *out++ = (char)(next > text ? ' ' : *text);
        text = MAXIMUM(next, text + 1);
    }
    return bare;
}

char *code_top_level(const struct program_file *file)
{
    char *text = code_bare(file);
    int depth = 0;
    for (char *at = text; *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (depth != 0)
            *at = ' ';
    }
    return text;
}

static bool search(const char *text, const char *pattern, regmatch_t found[2])
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | (found ? 0 : REG_NOSUB)) != 0)
        memory_exhausted();
    bool is_found = regexec(&compiled, text, found ? 2 : 0, found, 0) == 0;
    regfree(&compiled);
    return is_found;
}

bool code_has(const char *text, const char *pattern)
{
    return search(text, pattern, NULL);
}

char *code_find(const char *text, const char *pattern)
{
    regmatch_t found[2];
    return search(text, pattern, found)
               ? memory_format("%.*s", (int)(found[1].rm_eo - found[1].rm_so),
                               text + found[1].rm_so)
               : NULL;
}

static bool bare_has(const struct program_file *file, const char *pattern)
{
    char *bare = code_bare(file);
    bool found = code_has(bare, pattern);
    free(bare);
    return found;
}

bool code_defines_main(const struct program_file *file)
{
    if (is(file, "*.py"))
        return bare_has(file, "^if +__name__");
    if (is(file, "*.?(m|c)js"))
        return bare_has(file, "require\\.main");
    if (file->content.size > MOST_CODE) /* a table may come first */
        return strstr(file->content.bytes, " main(");
    return bare_has(file, "\\b(int|void|auto|signed|int32_t|fn)\\s+main\\s*\\(|^main\\s*\\(");
}

bool code_reads_input(const struct program_file *file)
{
    return bare_has(
               file,
               "\\biter\\( *input *,|\\b(stdin|STDIN_FILENO|cin|System\\.in|fileinput)\\b|\\bIO\\.readln|"
               "\\b(input|raw_input|scanf|getchar|gets) *\\(|"
               "\\b(read|open|fdopen|readSync|readFileSync) *\\( *0") ||
           (is(file, "*.sh") && bare_has(file, "\\bread\\b")) ||
           strstr(buffer_text(&file->content), "/dev/stdin");
}

bool code_prints(const struct program_file *file)
{
    return bare_has(file, "\\b(print|printf|println|puts|cout|stdout|echo|console\\.log)\\b");
}

bool code_is_aside(const char *path)
{
    char *rooted = memory_format("/%s", path);
    bool is_aside =
        tree_name_matches("*/@(test?(s)|__tests__|target|build|out|dist|gradle|node_modules|"
                          "CMakeFiles|cmake-build-*|old|bak|backup?(s))/*",
                          rooted) ||
        tree_name_matches(
            "@(test?(s|er)?([._-]*)|*[._-]@(test?(s)|spec).*|conftest.py|setup.py|"
            "@(build|compile|make|install|setup|clean).@(sh|rs)|mvnw|gradlew|configure)",
            basename(path)) ||
        fnmatch("@(Test[A-Z]*|*Test?(s|er).*)", basename(path), FNM_EXTMATCH) == 0;
    free(rooted);
    return is_aside;
}

struct name {
    const char *text;
    size_t size;
    bool is_used;
};

static int compare_names(const void *a, const void *b)
{
    const struct name *left = a, *right = b;
    return left->size == right->size ? memcmp(left->text, right->text, left->size)
                                     : (left->size > right->size) - (left->size < right->size);
}

/* The lines that may name another file. A comment cannot, in any of the languages. */
static char *list_references(const struct program_file *user)
{
    if (is(user, "*.java"))
        return code_bare(user);
    struct buffer references = {0};
    buffer_add_text(&references, "\n");
    char *lines = memory_copy_text(buffer_text(&user->content));
    bool is_shell = is(user, "*.sh") || !strchr(basename(user->path), '.');
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        line += strspn(line, " \t");
        bool includes =
            *line == '#' && strncmp(line + 1 + strspn(line + 1, " "), "include", 7) == 0;
        if (includes || (!strchr("#/*", *line) &&
                         (is_shell || strstr(line, "import") || strstr(line, "from ") ||
                          strstr(line, "require") || strstr(line, "mod "))))
            buffer_format(&references, "%s\n", line);
    }
    free(lines);
    return references.bytes;
}

static struct name name_of(const struct program_file *file, bool is_whole)
{
    const char *name = basename(file->path);
    return (struct name){name, is_whole ? strlen(name) : strcspn(name, "."), false};
}

void code_mark_used(const struct program *program, const struct program_file *user, bool *used)
{
    bool is_whole = is(user, "*.@(c|cc|cpp|cxx|h|hh|hpp)");
    const char *joiners = is_whole ? "_-." : is(user, "*.java") ? "_" : "_-";
    struct name *names = memory_zeroed(program->count, sizeof *names), *found;
    for (size_t i = 0; i < program->count; i++)
        names[i] = name_of(&program->files[i], is_whole);
    qsort(names, program->count, sizeof *names, compare_names);

    char *references = list_references(user);
    for (struct name word = {references, 0, false}; *word.text;
         word.text += MAXIMUM(word.size, 1)) {
        const unsigned char *end = (const unsigned char *)word.text;
        while (isalnum(*end) || *end >= 0x80 || (*end && strchr(joiners, *end)))
            end++;
        word.size = (size_t)((const char *)end - word.text);
        if (word.size &&
            (found = bsearch(&word, names, program->count, sizeof word, compare_names)))
            found->is_used = true;
    }
    struct name own = name_of(user, is_whole);
    for (size_t i = 0; i < program->count; i++) {
        struct name name = name_of(&program->files[i], is_whole);
        found = bsearch(&name, names, program->count, sizeof name, compare_names);
        used[i] |= found->is_used && compare_names(&name, &own) != 0;
    }
    free(references);
    free(names);
}
