# shellcheck shell=bash
# What the scripts in this folder share: installing packages, building, and tallying steps.
# Set-up talks on stderr, so that stdout is left to clgate.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_folder=$root/build
cache=${XDG_CACHE_HOME:-${HOME:-.}/.cache}/clgate

say() {
    echo "ci: $*" >&2
}

# Exit 3 is clgate's "no verdict": a broken set-up must not look like a regression.
give_up() {
    say "$@"
    exit 3
}

# shellcheck source=ci/fetch.sh
source "$root/ci/fetch.sh"
# shellcheck source=ci/install.sh
source "$root/ci/install.sh"

cmake_configure() {
    [ "$python" = /usr/bin/python3 ] || set -- "-DCLGATE_PYTHON=$python" "$@"
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$build_folder" --log-level=WARNING "$@" >&2
}

# build TARGET [CMAKE_OPTION...]
build() {
    local target=$1
    shift
    cmake_configure "$@" && cmake --build "$build_folder" --target "$target" --parallel "$(nproc)" >&2
}

# One clang build serves three ends: a second compiler, the sanitizers and the fuzzers.
build_sanitized() {
    install_groups build test sanitize
    build_folder=$root/build-sanitize
    build "$1" -DCMAKE_C_COMPILER=clang -DCLGATE_SANITIZE=ON -DCLGATE_TESTS=ON -DCLGATE_WERROR=ON \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -gline-tables-only"
}

failed_steps=()

# step NAME COMMAND...: a failure is noted, and the later steps still run.
step() {
    local name=$1 started=$SECONDS outcome=PASS
    shift
    echo "== $name"
    if ! "$@"; then
        outcome=FAIL
        failed_steps+=("$name")
    fi
    echo "== $outcome $name ($((SECONDS - started)) s)"
}

finish_steps() {
    [ ${#failed_steps[@]} != 0 ] || exit 0
    printf 'ci: failed: %s\n' "${failed_steps[@]}" >&2
    exit 1
}
