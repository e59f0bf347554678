#!/bin/sh
# Finds what a job needs and is missing, by its Debian and Ubuntu package name.
#
#   tools/setup.sh check GROUP...      names the missing packages, and fails if there are any
#   tools/setup.sh install GROUP...    installs them, through sudo if not root
#
# It looks for the headers and programs themselves, so it also serves on other systems.
set -eu

: "${CC:=cc}" "${PYTHON:=/usr/bin/python3}"
missing=

want() {
    case " $missing " in
    *" $1 "*) ;;
    *) missing="$missing $1" ;;
    esac
}

program() {
    command -v "$1" >/dev/null 2>&1 || want "${2:-$1}"
}

header() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
        $CC ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1 || want "$2"
}

module() {
    "$PYTHON" -c "import $1" 2>/dev/null || want "$2"
}

clang_runtime() {
    [ -e "$(clang --print-runtime-dir 2>/dev/null)/libclang_rt.fuzzer-$(uname -m).a" ] ||
        want libclang-rt-dev
}

survey() {
    case $1 in
    build)
        program "${CC%% *}" gcc
        header stdio.h libc6-dev
        header sqlite3.h libsqlite3-dev
        header uv.h libuv1-dev
        header Random123/philox.h librandom123-dev
        header csv.h libcsv-dev
        header libsmartcols/libsmartcols.h libsmartcols-dev
        header microhttpd.h libmicrohttpd-dev
        ;;
    test)
        header cmocka.h libcmocka-dev
        program sqlite3
        module pytest python3-pytest
        ;;
    bench)
        program "$PYTHON" python3
        ;;
    lint)
        program clang-format
        program clang-tidy
        program shellcheck
        module flake8 python3-flake8
        module mypy python3-mypy
        ;;
    web)
        program chromium
        program chromedriver chromium-driver
        module selenium python3-selenium
        ;;
    lint-web)
        program eslint
        [ -d /usr/share/nodejs/js-yaml ] || want node-js-yaml
        program tsc node-typescript
        ;;
    fuzz)
        program clang
        clang_runtime
        ;;
    slurm)
        program munged munge
        program slurmctld
        program slurmd
        program sbatch slurm-client
        program ss iproute2
        ;;
    deb)
        program dpkg-shlibdeps dpkg-dev
        ;;
    test-install)
        program gcc
        program clang
        program git
        program groff groff-base
        program man man-db
        program systemd-analyze systemd
        ;;
    *)
        echo "$0: unknown group '$1'" >&2
        exit 2
        ;;
    esac
}

action=$1
shift
PATH=$PATH:/usr/sbin:/sbin
for group; do survey "$group"; done
[ -n "$missing" ] || exit 0

echo "Missing packages:$missing" >&2
if [ "$action" != install ] || ! command -v apt-get >/dev/null; then
    echo "On Debian or Ubuntu: sudo apt-get install$missing ('make demo' does this for you)" >&2
    exit 1
fi
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
echo "Installing them with ${as_root:+sudo }apt-get." >&2
$as_root apt-get update -qq || echo "Going on with the package lists as they are." >&2
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

# These packages start a service, now and at every boot. The tests run private copies instead.
for package in $missing; do
    case $package in
    munge | slurmctld | slurmd)
        $as_root update-rc.d "$package" disable
        $as_root invoke-rc.d --quiet "$package" stop || echo "Could not stop $package." >&2
        ;;
    esac
done
