# Bash completion for tourney and tourneyd. Commands, options and choices are read from --help.
#
# Nothing on the line or in a database is ever expanded: no eval, and no `compgen -W`.
# The helpers share the locals of _tourney.

# Splits $1 as the shell would, into `words`, the last of them unfinished. `quote` is left open.
_tourney_split() {
    local text=$1 word='' begun='' char i
    words=() quote=
    for ((i = 0; i < ${#text}; i++)); do
        char=${text:i:1}
        if [[ $char == \\ && (! $quote || $quote == \" && ${text:i+1:1} == [\\\"\$\`]) ]]; then
            ((++i))
            word+=${text:i:1}
        elif [[ $char == "$quote" ]]; then
            quote=
        elif [[ ! $quote && $char == [\'\"] ]]; then
            quote=$char
        elif [[ ! $quote && $char == [[:space:]] ]]; then
            [[ ! $begun ]] || words+=("$word")
            word='' begun=''
            continue
        else
            word+=$char
        fi
        begun=1
    done
    words+=("$word")
}

# Offers each argument that begins with `current`, quoted, less the part that readline keeps.
_tourney_offer() {
    local choice reply char i
    for choice; do
        [[ $choice == "$current"* ]] || continue
        reply=
        for ((i = ${#kept}; i < ${#choice}; i++)); do
            char=${choice:i:1}
            if [[ ! $quote || $char == [\'\"\\\$\`\![:cntrl:]] ]]; then
                printf -v char '%s%q%s' "$quote" "$char" "$quote"
            fi
            reply+=$char
        done
        # Readline takes a quote at the front for the one already typed.
        [[ $reply != "$quote"* ]] || reply=$quote$reply
        COMPREPLY+=("$reply$quote")
    done
}

# In hexadecimal, because a name may hold newlines, and CSV output disarms those like formulas.
_tourney_batches() {
    local escaped name
    while read -r escaped; do
        printf -v name %b "$escaped"
        _tourney_offer "$name"
    done < <("$program" sql 'SELECT hex(batch) FROM batches' --format csv \
        ${db:+--db "${db/#\~\//$HOME/}"} 2>/dev/null | sed '1d; s/[0-9A-F][0-9A-F]/\\x&/g')
}

# Sets `help` to that of the command in the arguments, with each entry of a list on one line.
_tourney_help() {
    help=$("$program" "$@" --help 2>/dev/null | sed -z 's/\n   \+/ /g')
}

# The value of option $1, going by its line in `help`.
_tourney_value() {
    local placeholder text choices
    read -r _ placeholder text < <(grep -F -e "  $1 " <<<"$help" | sed 's/ ([^)]*)//g')
    if [[ $1 == --batch ]]; then
        _tourney_batches
    elif [[ $placeholder == DIR ]]; then
        compopt -o dirnames
    elif [[ $placeholder == FILE || $placeholder == PATH ]]; then
        compopt -o default
    elif [[ ${text%%[:;]*} =~ ^[a-z-]+(,\ [a-z-]+)*\ or\ [a-z-]+$ ]]; then
        IFS=', ' read -ra choices <<<"${BASH_REMATCH[0]/ or / }"
        _tourney_offer "${choices[@]}"
    fi
}

_tourney_takes_value() {
    [[ $1 == --* && $help == *$'\n  '"$1 "[[A-Z]* ]]
}

# The next operand, going by the usage line in `help`. $1 is the place of the first in `words`.
_tourney_operand() {
    local usage=${help%%$'\n'*} operands=0 i
    for ((i = $1; i < ${#words[@]} - 1; i++)); do
        if _tourney_takes_value "${words[i]}"; then
            ((++i))
        elif [[ ${words[i]} != --* ]]; then
            ((++operands))
        fi
    done
    case $usage in
    *BATCH...*) _tourney_batches ;;
    *BATCH*) ((operands)) || _tourney_batches ;;
    *LEAGUE*) if ((operands)); then compopt -o default; else _tourney_batches; fi ;;
    *FILE* | *BOT* | *OUT* | *PART*) compopt -o default ;;
    esac
}

_tourney() {
    local IFS=$' \t\n' words quote db='' i
    COMPREPLY=()
    _tourney_split "$COMP_LINE"
    for i in "${!words[@]}"; do
        [[ ${words[i]} != --db ]] || db=${words[i + 1]-}
        [[ ${words[i]} != --db=* ]] || db=${words[i]#*=}
    done
    local line=${COMP_LINE:0:COMP_POINT}
    _tourney_split "$line"
    local current=${words[-1]}
    # Readline replaces only $2: what follows an open quote, or a break such as = or :.
    _tourney_split "${line%"$2"}"
    local kept=${words[-1]} program=${1/#\~\//$HOME/} help names
    local last=$((${#words[@]} - 1)) next=1

    _tourney_help
    while [[ $help == *$'\nCommands:\n'* ]]; do
        mapfile -t names < <(awk -v n=$next '/^  [a-z]/ && !seen[$n]++ { print $n }' <<<"$help")
        if ((next == last)); then
            [[ $current != -* ]] || names=(--help --version)
            _tourney_offer "${names[@]}"
            return 0
        fi
        [[ " ${names[*]} " == *" ${words[next]} "* ]] || return 0
        _tourney_help "${words[@]:1:next}"
        ((++next))
    done

    if _tourney_takes_value "${words[last - 1]}"; then
        _tourney_value "${words[last - 1]}"
    elif [[ $kept == --*=* ]]; then
        local option=${kept%%=*}
        current=${current#*=} kept=${kept#*=}
        _tourney_value "$option"
    elif [[ $current == -* ]]; then
        mapfile -t names < <(awk '/^  --/ { print $1 }' <<<"$help")
        _tourney_offer "${names[@]}"
    else
        _tourney_operand $next
    fi
    return 0
}

complete -F _tourney tourney tourneyd
