#!/bin/sh
# Puts Tourney's files under $DESTDIR$PREFIX, or takes them away. One list serves both.
# Usage, from the top of the sources: tools/packaging/files.sh install|uninstall BUILD_FOLDER
set -eu
umask 022

action=$1 build=$2
case ${PREFIX:?} in
/*) ;;
*)
    echo "PREFIX must be an absolute path, not '$PREFIX'" >&2
    exit 2
    ;;
esac
prefix=${PREFIX%/}
root=${DESTDIR:-}$prefix
examples=share/tourney/examples
docs=share/doc/tourney
unit=lib/systemd/system/tourneyd.service

# Calls "$1" MODE SOURCE TARGET for each file.
each_file() {
    for program in tourney tourneyd; do
        "$1" 755 "$build/$program" "bin/$program"
        "$1" 644 "$build/$program.1" "share/man/man1/$program.1"
        "$1" 644 tools/packaging/completion.bash "share/bash-completion/completions/$program"
    done
    "$1" 644 "$build/tourney.so" lib/tourney/tourney.so
    "$1" 644 tools/packaging/tourneyd.service $unit
    "$1" 644 tools/packaging/sysusers.conf lib/sysusers.d/tourney.conf
    for file in docs/*.md docs/reference/*.md; do
        "$1" 644 "$file" "$docs/${file#docs/}"
    done
    for file in tools/examples/* tools/examples/*/* tools/examples/*/*/*; do
        [ -f "$file" ] || continue
        mode=644
        [ ! -x "$file" ] || mode=755
        "$1" $mode "$file" "$examples/${file#tools/examples/}"
    done
}

put() {
    # Not `install -d`, which would change the mode of a folder that is already there.
    mkdir -p "$root/${3%/*}"
    install -m "$1" "$2" "$root/$3"
}

take() {
    rm -f "$root/$3"
}

if [ "$action" = install ]; then
    each_file put
    # Escaped first for systemd, then for sed.
    bin=$(printf '%s/bin' "$prefix" | sed -e 's/%/%%/g' -e 's/[\\&|]/\\&/g')
    sed -i "/^ExecStart=/s|/usr/local/bin|$bin|" "$root/$unit"
else
    each_file take
    for folder in tools/examples/*/*/ tools/examples/*/; do
        folder=$root/$examples/${folder#tools/examples/}
        [ ! -d "$folder" ] || rmdir --ignore-fail-on-non-empty "$folder"
    done
    for folder in $examples share/tourney $docs/reference $docs lib/tourney; do
        [ ! -d "$root/$folder" ] || rmdir --ignore-fail-on-non-empty "$root/$folder"
    done
fi
