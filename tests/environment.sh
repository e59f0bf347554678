#!/bin/sh
# Fills a folder with packages from conda-forge, unless it holds just these already.
# Usage: tests/environment.sh FOLDER PACKAGE=VERSION...
set -eu

folder=$1
shift
[ "$(cat "$folder/complete" 2>/dev/null)" != "$*" ] || exit 0

command -v micromamba >/dev/null || {
    echo "$0: this needs micromamba, to fetch from conda-forge: $*" >&2
    exit 1
}
rm -rf "$folder"
micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$folder" "$@"
echo "$*" >"$folder/complete"
