# shellcheck shell=bash
# What the scripts share: finding or installing what is missing, and building.
# Everything here writes to standard error only, so that a script's standard output is its program's.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cache=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/comarca

say() { echo "==> $*" >&2; }

die() {
    echo "comarca: $*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints the calling script's opening comment, which is its manual.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

# Runs a command while no other script holds the lock NAME, so that scripts started together take turns.
exclusively() {
    local lock=$cache/locks/${1//\//_}
    shift
    mkdir -p "$cache/locks"
    (
        if have flock; then flock 9; fi
        "$@" 9>&-
    ) 9>"$lock"
}

# ---- Debian packages

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_get() {
    ((EUID == 0)) || have sudo || die "there is no sudo here; as root, run: apt-get $*"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Use-Pty=0 -o DPkg::Lock::Timeout=300 "$@" >&2 </dev/null
}

need_packages() {
    have apt-get || return 0
    exclusively apt install_missing_packages "$@"
}

install_missing_packages() {
    local installed package missing=()
    installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)$'\n'
    for package; do
        [[ $installed == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    if ((EUID == 0)) || have sudo; then
        # One unreachable source must not stop an install from the others.
        apt_get update || true
    fi
    apt_get install -y --no-install-recommends "${missing[@]}" || die "could not install ${missing[*]}"
}

# The version that apt would install, or nothing. Lists that were never fetched, or were cleared, are fetched first.
apt_candidate() {
    have apt-cache || return 0
    [[ -n $(apt-get indextargets 'Identifier: Packages') ]] || exclusively apt apt_get update || true
    LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
}

# The packages listed in a file, one a line, with # for comments.
need_packages_in() {
    local packages
    mapfile -t packages < <(sed 's/[[:space:]]*#.*//; /^$/d' "$1")
    need_packages "${packages[@]}"
}

need_boost() {
    # Debian 12's default Boost is 1.74, but it also has 1.81 under names of its own.
    if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        need_packages libboost1.81-dev
    else
        need_packages libboost-dev
    fi
}

# ---- What Debian 12 lacks

find_conda() {
    local tool
    for tool in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" "${HOME:-}/.local/bin/micromamba"; do
        if command -v "$tool"; then return; fi
    done
    return 1
}

# from_conda_forge NAME ARGUMENTS... installs into the cache's folder NAME.
from_conda_forge() {
    local prefix=$cache/$1
    shift
    say "Installing ${*: -1} from conda-forge into $prefix"
    rm -rf "$prefix"
    "$(find_conda)" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 </dev/null ||
        die "could not install ${*: -1} from conda-forge"
}

have_h3() {
    local prefixes prefix
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}:$cache/h3:/usr/local:/usr:/opt/homebrew"
    for prefix in "${prefixes[@]}"; do
        if grep -qsx '#define H3_VERSION_MAJOR 4' "$prefix"/include/{,h3/}h3api.h; then return; fi
    done
    return 1
}

need_h3() {
    if have_h3; then return; fi
    if [[ $(apt_candidate libh3-dev) == 4.* ]]; then
        need_packages libh3-dev
    elif find_conda >/dev/null; then
        # Its dependencies would bring a second libstdc++ into the program.
        from_conda_forge h3 --no-deps h3=4.4.1
    else
        die "H3 4 is missing: install micromamba, mamba or conda and run this again, or install H3 and set CMAKE_PREFIX_PATH to it"
    fi
}

# It is only headers. Debian 12's package would bring Boost 1.74, which cannot be installed beside 1.81, so there it is
# unpacked into the cache instead.
need_osmium() {
    local prefix=$cache/osmium
    if [[ -f $prefix/usr/include/osmium/version.hpp || -f /usr/include/osmium/version.hpp ]]; then return; fi
    if ! grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        need_packages libosmium2-dev
        return
    fi
    say "Unpacking libosmium2-dev into $prefix"
    rm -rf "$prefix"
    mkdir -p "$prefix/download"
    (
        cd "$prefix/download" || exit
        if ! apt-get -qq download libosmium2-dev; then
            exclusively apt apt_get update || true
            apt-get -qq download libosmium2-dev
        fi
        dpkg-deb -x ./*.deb unpacked && mv unpacked/usr "$prefix"
    ) >&2 </dev/null || die "could not download libosmium2-dev"
    rm -rf "$prefix/download"
}

# Vite runs on Node.js 20.19, 22.12 and later.
node_is_new_enough() {
    local major minor
    IFS=. read -r major minor _ <<<"${1#v}"
    ((major == 20 && minor >= 19 || major == 22 && minor >= 12 || major > 22))
}

have_node() { have node && have npm && node_is_new_enough "$(node --version)"; }

need_node() {
    if have_node; then return; fi
    export PATH=$cache/node/bin:$PATH
    hash -r
    if have_node; then return; fi
    if node_is_new_enough "$(apt_candidate nodejs)"; then
        need_packages nodejs
        # Debian packs npm apart. Other makers of a nodejs package put it in.
        have npm || need_packages npm
        hash -r
        if have_node; then return; fi
    fi
    find_conda >/dev/null ||
        die "Node.js 20.19 or later is missing: install it with npm, or install micromamba, mamba or conda, and run this again"
    exclusively node from_conda_forge node 'nodejs=22'
    hash -r
}

install_node_modules() {
    local stamp=$1/node_modules/.installed-lock.json
    if cmp -s "$1/package-lock.json" "$stamp"; then return; fi
    say "Installing the npm packages of ${1#"$root"/}/"
    (cd "$1" && npm ci --include=dev --no-audit --no-fund --no-update-notifier --loglevel=error) >&2 </dev/null
    cp "$1/package-lock.json" "$stamp"
}

# ---- What each job needs

need_cpp_tools() {
    need_packages_in "$root/scripts/packages/build"
    need_boost
    have cmake || die "CMake is missing: install your system's equivalents of what scripts/packages/build lists"
    exclusively h3 need_h3
    exclusively osmium need_osmium
}

need_web_tools() {
    need_node
    exclusively "$root/web" install_node_modules "$root/web"
}

need_build_tools() {
    need_cpp_tools
    need_web_tools
}

# Preset dev defines the tests and benchmarks, so it needs their libraries.
need_dev_tools() {
    need_cpp_tools
    need_packages_in "$root/scripts/packages/dev"
}

# ---- Building

# One job a core, but no more than fit in memory: the largest files take 1.5 GB to compile.
job_count() {
    local cores fit
    cores=$(getconf _NPROCESSORS_ONLN)
    fit=$(awk '/^MemTotal/ { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null || echo "$cores")
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((fit < 1 ? 1 : fit < cores ? fit : cores))}"
}

# Presets release and dev share build/ and compile alike, so that going from one to the other costs nothing.
build_folder() {
    case $1 in
    release | dev) echo "$root/build" ;;
    *) echo "$root/build-$1" ;;
    esac
}

configure() {
    local folder options=() log
    folder=$(build_folder "$1")
    if [[ ! -f $folder/build.ninja ]] || ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        # It is new, half made, made by another generator, or was moved here.
        options=(--fresh)
    elif [[ $1 == release ]]; then
        return
    fi
    log=$(cmake -S "$root" --preset "$1" "${options[@]}" 2>&1) || die "CMake failed:"$'\n'"$log"
}

configure_and_build() {
    configure "$1"
    ninja -C "$(build_folder "$1")" -j "$(job_count)" "${@:2}" </dev/null | quietly || die "the build failed"
}

# Passes on Ninja's progress, less what it prints when there is nothing to do.
quietly() { grep --line-buffered -vE '^ninja: (Entering directory|no work to do)|Re-checking globbed' >&2 || true; }

# build PRESET TARGET...
build() { exclusively "$(build_folder "$1")" configure_and_build "$@"; }

# ---- Steps that all run, whichever fail

failed_steps=()

# step TITLE COMMAND... The command stops at its first error, which it would not do to the left of ||.
step() {
    local started=$SECONDS status
    say "$1"
    set +e
    (
        set -e
        "${@:2}"
    )
    status=$?
    set -e
    ((status == 0)) || failed_steps+=("$1")
    say "$1: $( ((status == 0)) && echo passed || echo FAILED) in $((SECONDS - started)) s"
}

finish() {
    ((${#failed_steps[@]} == 0)) || die "failed:$(printf ' [%s]' "${failed_steps[@]}")"
}
