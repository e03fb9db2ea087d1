#!/bin/sh
# Installs what the build and the tests lack: ./setup.sh NEED...
# It says each command before running it, and is silent when everything is there.
# After --optional, a need that cannot be installed is no error: its tests say that they skip.
# Entries are read through eval.
# shellcheck disable=SC2016,SC2034
set -eu
cd "$(dirname "$0")"

# A need is one entry: what to call it, the test for it, and its packages under each manager.
# A manager that is left out has no well-known package for it.
describe() {
    apt='' dnf='' pacman='' brew=''
    case $1 in
    emscripten)
        what='Emscripten 3.1 or later, with emcc on PATH' test='has emcc'
        apt=emscripten pacman=emscripten brew=emscripten ;;
    chromium)
        what='Chromium or Chrome, on PATH or named by CHROMIUM'
        test='has "${CHROMIUM:-chromium}" chromium-browser google-chrome'
        apt=chromium dnf=chromium pacman=chromium ;;
    headless-shell)
        what="Chromium's headless shell, which makes the page's tests quicker"
        test='has "${CHROMIUM:-chromium-headless-shell}"' apt=chromium-headless-shell ;;
    firefox)
        what='Firefox, on PATH or named by FIREFOX' test='has "${FIREFOX:-firefox-esr}" firefox'
        apt=firefox-esr ;;
    webkit)
        what='WebKitWebDriver and xvfb-run' test='has WebKitWebDriver && has xvfb-run && has xauth'
        apt='webkit2gtk-driver xvfb xauth' ;;
    korean-font)
        what='a Korean font, such as Noto Sans CJK' test=has_korean_font
        apt='fontconfig fonts-noto-cjk' dnf='fontconfig google-noto-sans-cjk-fonts'
        pacman='fontconfig noto-fonts-cjk' ;;
    poppler)
        what="Poppler's pdftoppm and pdftotext" test='has pdftoppm && has pdftotext'
        apt=poppler-utils dnf=poppler-utils pacman=poppler brew=poppler ;;
    clang-format)
        what='clang-format 14 or later' test='has clang-format'
        apt=clang-format dnf=clang-tools-extra pacman=clang brew=clang-format ;;
    clang-tidy)
        what='clang-tidy 14 or later' test='has clang-tidy'
        apt=clang-tidy dnf=clang-tools-extra pacman=clang ;;
    simde)
        what='the SIMDe headers' test='links -include simde/wasm/simd128.h'
        apt=libsimde-dev dnf=simde-devel pacman=simde brew=simde ;;
    sanitizers)
        what="the ASan and UBSan libraries of ${CC:-cc}" test='links -fsanitize=address,undefined'
        apt='gcc libc6-dev' dnf='gcc libasan libubsan' pacman=gcc
        if is_clang; then apt=libclang-rt-dev dnf=compiler-rt pacman=compiler-rt; fi ;;
    libfuzzer)
        what='clang with libFuzzer, ASan and UBSan' test=has_libfuzzer
        apt="clang $(apt_clang_runtime)" dnf='clang compiler-rt' pacman='clang compiler-rt' ;;
    cpp)
        what='a C++ compiler, as c++ or named by CXX' test='has "${CXX:-c++}"'
        apt=g++ dnf=gcc-c++ pacman=gcc ;;
    jdk)
        # macOS has a javac even without a JDK, so it has to be run.
        what='a JDK, 11 or later, with javac on PATH' test='javac -version >/dev/null 2>&1'
        apt=default-jdk-headless dnf=java-devel pacman=jdk-openjdk ;;
    python)
        what='Python 3, as python3' test='has python3'
        apt=python3 dnf=python3 pacman=python brew=python ;;
    pyflakes)
        what='Pyflakes' test='has pyflakes3 pyflakes'
        apt=pyflakes3 dnf=python3-pyflakes pacman=python-pyflakes ;;
    *) stop "there is no need called $1" ;;
    esac
}

has() {
    for program; do command -v "$program" >/dev/null && return 0; done
    return 1
}

has_korean_font() {
    [ "$(uname)" = Darwin ] || [ -n "$(fc-list :lang=ko 2>/dev/null)" ]
}

is_clang() {
    ${CC:-cc} --version 2>/dev/null | grep -q clang
}

links() {
    output=$(mktemp)
    status=0
    echo 'int main(void) { return 0; }' | ${CC:-cc} "$@" -x c - -o "$output" 2>/dev/null || status=1
    rm -f "$output"
    return $status
}

has_libfuzzer() {
    # libFuzzer brings its own main.
    (CC=clang && links -fsanitize=fuzzer,address,undefined -Dmain=LLVMFuzzerTestOneInput)
}

# The runtime has to match the clang on PATH, which need not be Debian's default.
apt_clang_runtime() {
    version=$(clang -dumpversion 2>/dev/null) || version=''
    echo "libclang-rt${version:+-${version%%.*}}-dev"
}

has_node() {
    major=$(node --version 2>/dev/null) || return 1
    major=${major#v}
    [ "${major%%.*}" -ge 20 ]
}

stop() {
    printf 'setup: %s\n' "$@" >&2
    exit 1
}

run() {
    echo "setup: $*" >&2
    "$@" >&2
}

# Sets `manager` and the `install` command, which is empty if there is no manager.
find_manager() {
    manager=none install='' sudo=''
    [ "$(id -u)" = 0 ] || sudo='sudo '
    if has apt-get; then
        # Debian's emscripten depends on nodejs: --no-remove keeps apt from replacing the user's.
        manager=apt install="${sudo}apt-get install -y -q --no-install-recommends --no-remove"
    elif has dnf; then
        manager=dnf install="${sudo}dnf install -y"
    elif has pacman; then
        manager=pacman install="${sudo}pacman -S --needed --noconfirm"
    elif has brew; then
        manager=brew install='brew install' sudo=''
    fi
}

# The commands and package lists below are split into words on purpose.
# shellcheck disable=SC2086
install_needs() {
    find_manager
    packages=''
    for need; do
        describe "$need"
        names=''
        [ $manager = none ] || eval "names=\$$manager"
        [ -n "$names" ] || stop "please install $what, then try again"
        packages="$packages $names"
    done
    [ -z "$sudo" ] || has sudo || stop "please run this as root: ${install#sudo }$packages"

    node_before=$(command -v node)
    if [ $manager = apt ]; then
        export DEBIAN_FRONTEND=noninteractive
        # One unreachable source fails the update, yet the others may have all that is needed.
        run ${sudo}apt-get update -q || true
    fi
    run $install $packages || stop "that failed; please get this to work: $install$packages"

    hash -r
    has_node || stop "an older node came along and hides yours: put ${node_before%/*} first on PATH"
    for need; do
        describe "$need"
        eval "$test" || stop "still missing: $what" "a new terminal may have it on PATH"
    done
}

install_npm_packages() {
    installed=node_modules/.package-lock.json
    [ ! -f $installed ] || [ -n "$(find package-lock.json -newer $installed)" ] || return 0
    has npm || stop 'please install npm, which comes with Node.js, then try again'
    # Scripts stay off, or `prepare` would come back here. An npm that runs `prepare` hands its own
    # options down, so those that would send the packages elsewhere are undone.
    run npm ci --ignore-scripts --include=dev --no-audit --no-fund \
        --global=false --dry-run=false --prefix "$PWD"
}

has_node || stop 'please install Node.js 20 or later, then try again'
if [ "${1:-}" = --optional ]; then
    shift
    for need; do ./setup.sh "$need" || echo "setup: going on without $need" >&2; done
    exit 0
fi
missing=''
for need; do
    if [ "$need" = npm-packages ]; then
        install_npm_packages
    else
        describe "$need"
        eval "$test" || missing="$missing $need"
    fi
done
# shellcheck disable=SC2086
[ -z "$missing" ] || install_needs $missing
