# Prints a man page: its frame, in which a line "@ TITLE" stands for that section of commands.md.
# It reads that page, and not --help, so that building needs no Python and runs nothing it built.
# Usage: awk -f man.awk docs/reference/commands.md docs/man/PROGRAM.1.in

function roff(text,    parts, count, i) {
    gsub(/\]\([^)]*\)/, "]", text)
    while (match(text, /\[[a-z-]+\.md\]/))
        text = substr(text, 1, RSTART - 1) "\\fI" substr(text, RSTART + 1, RLENGTH - 2) "\\fP" \
            substr(text, RSTART + RLENGTH)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    gsub(/\^/, "\\(ha", text)
    count = split(text, parts, "`")
    text = "\\&"
    for (i = 1; i <= count; i++)
        text = text (i % 2 ? parts[i] : "\\fB" parts[i] "\\fP")
    return text "\n"
}

function add(text) {
    sections[title] = sections[title] text
}

# The frame.
NR > FNR && !sub(/^@ /, "") { print; next }
NR > FNR && $0 in sections { printf "%s", sections[$0]; next }
NR > FNR { print "commands.md has no section '" $0 "'" >"/dev/stderr"; exit 1 }

# The page. A paragraph needs a mark unless it follows a heading.
/^$/ { mark = is_under_heading ? "" : ".PP\n"; next }
{ is_under_heading = /^#/ }
sub(/^## /, "") { title = $0; next }
sub(/^### /, "") { add(".SS " roff($0)); next }
sub(/^- /, "") {
    end = index($0, "`: ")
    add(".TP\n" roff(substr($0, 1, end)) roff(substr($0, end + 3)))
    next
}
{ add(mark roff($0)); mark = "" }
