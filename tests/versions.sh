#!/bin/sh
# Runs make on the oldest or the newest SQLite, libuv and Python, from conda-forge.
# Usage, from the top of the sources: tests/versions.sh oldest|newest BUILD_FOLDER MAKE_ARGUMENT...
set -eu

mkdir -p "$2"
which=$1 build=$(cd "$2" && pwd)
libraries=$build/libraries
shift 2

# These are pinned, so that no new release of one changes the result.
pytest='pytest=9.1.1 pytest-xdist=3.8.0'

# `sqlite` is the shell, and held the library too until that became `libsqlite`, in 3.39.
# shellcheck disable=SC2086 # one word a package
case $which in
oldest)
    # A later Python would bring `libsqlite`, and with it a second copy of the library.
    tests/environment.sh "$libraries" sqlite=3.37.0 libuv=1.43.0 python=3.10.2 $pytest
    shell=$libraries/bin/sqlite3
    # The first release needs SQLite 3.38, and so do its files.
    export PYTEST_ADDOPTS="-k 'not 4223aec'"
    ;;
newest)
    # Apart, since the newest shell may be older than the newest library, and would hold it back.
    tests/environment.sh "$libraries" libsqlite=3.54.1 libuv=1.52.1 python=3.15.1 $pytest
    tests/environment.sh "$build/shell" sqlite=3.53.4
    shell=$build/shell/bin/sqlite3
    ;;
*)
    echo "$0: choose oldest or newest" >&2
    exit 2
    ;;
esac

# Of their programs, only the shell goes on the path.
mkdir -p "$build/path"
ln -sf "$shell" "$build/path/sqlite3"
PATH=$build/path:$PATH

echo "$which: $("$libraries/bin/python" -c 'import platform, sqlite3
print("SQLite", sqlite3.sqlite_version, "and Python", platform.python_version())'), the shell of" \
    "$(sqlite3 --version | cut -d ' ' -f 1), and $(basename "$libraries"/conda-meta/libuv-* .json)"

# What is built lies with the libraries, so that it goes when they change.
"${MAKE:-make}" --no-print-directory BUILD="$libraries/built" PYTHON="$libraries/bin/python" \
    CPPFLAGS="-isystem $libraries/include" LDFLAGS="-L$libraries/lib -Wl,-rpath,$libraries/lib" "$@"

daemon=$(find "$libraries/built" -name tourneyd -type f -print -quit)
for library in libsqlite3 libuv; do
    ldd "$daemon" | grep -qF "=> $libraries/lib/$library." || {
        echo "$0: tourneyd does not load $library from $libraries" >&2
        exit 1
    }
done
