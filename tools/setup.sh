#!/bin/sh
# Finds what a job needs and is missing, by its Debian and Ubuntu package name.
#
#   tools/setup.sh check GROUP...      names the missing packages, and fails if there are any
#   tools/setup.sh install GROUP...    installs them, through sudo if not root
#
# It looks for the headers and programs themselves, so it also serves on other systems. For the
# group `build`, it also refuses libraries that are too old.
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

# The sandbox cannot see a copy in a home folder, such as rustup's or nvm's.
system_program() {
    [ -x "/usr/bin/$1" ] || [ -x "/usr/local/bin/$1" ] || want "${2:-$1}"
}

header() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
        $CC ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1 || want "$2"
}

module() {
    "$PYTHON" -c "import $1" 2>/dev/null || want "$2"
}

library() {
    ldconfig -p | grep -qF "$1 " || want "$2"
}

clang_runtime() {
    [ -e "$(clang --print-runtime-dir 2>/dev/null)/libclang_rt.fuzzer-$(uname -m).a" ] ||
        want libclang-rt-dev
}

# at_least NAME MAJOR.MINOR HEADER EXPRESSION, where the expression gives 1000 * major + minor.
at_least() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    found=$(printf '#include <%s>\n%s\n' "$3" "$4" | $CC ${CPPFLAGS:-} -E -P -x c - | tail -n 1)
    # shellcheck disable=SC2004 # it is an expression, not a number
    found=$(($found))
    [ "$found" -lt $((1000 * ${2%.*} + ${2#*.})) ] || return 0
    echo "Tourney needs $1 $2 or later, and this system has $((found / 1000)).$((found % 1000))." >&2
    echo "Debian 12, Ubuntu 22.04 and later releases will do. For a newer copy elsewhere, give" \
        "make its folders in CPPFLAGS and LDFLAGS." >&2
    exit 1
}

survey() {
    case $1 in
    build)
        program "${CC%% *}" gcc
        header stdio.h libc6-dev
        header sqlite3.h libsqlite3-dev
        header uv.h libuv1-dev
        header Random123/philox.h librandom123-dev
        header sha2.h libmd-dev
        header utf8proc.h libutf8proc-dev
        header csv.h libcsv-dev
        header libsmartcols/libsmartcols.h libsmartcols-dev
        header microhttpd.h libmicrohttpd-dev
        header archive.h libarchive-dev
        header seccomp.h libseccomp-dev
        ;;
    bots)
        program bwrap bubblewrap
        program "$PYTHON" python3
        ;;
    languages)
        system_program g++
        system_program javac default-jdk-headless
        system_program rustc
        system_program node nodejs
        module matplotlib python3-matplotlib
        ;;
    arm)
        program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
        [ -e /usr/aarch64-linux-gnu/include/stdio.h ] || want libc6-dev-arm64-cross
        program qemu-aarch64 qemu-user
        ;;
    test)
        survey bots
        header cmocka.h libcmocka-dev
        program sqlite3
        program git
        program openssl
        module pytest python3-pytest
        module xdist python3-pytest-xdist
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
    firefox)
        library libgtk-3.so.0 libgtk-3-0
        library libasound.so.2 libasound2
        library libX11-xcb.so.1 libx11-xcb1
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
        program lintian
        program groff groff-base
        program man man-db
        program systemd-analyze systemd
        [ -x /usr/sbin/nginx ] || want nginx-light
        program curl
        ;;
    *)
        echo "$0: unknown group '$1'" >&2
        exit 2
        ;;
    esac
}

supply() {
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
}

action=$1
shift
PATH=$PATH:/usr/sbin:/sbin
for group; do survey "$group"; done
[ -z "$missing" ] || supply
case " $* " in
*" build "*)
    at_least SQLite 3.37 sqlite3.h 'SQLITE_VERSION_NUMBER / 1000'
    at_least libuv 1.43 uv/version.h '1000 * UV_VERSION_MAJOR + UV_VERSION_MINOR'
    ;;
esac
