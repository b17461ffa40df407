# shellcheck shell=bash
# Puts packages of conda-forge or Debian into a folder of ours, without root. common.sh reads this.

debian_mirror=${CLGATE_DEBIAN_MIRROR:-http://deb.debian.org/debian}

# keep_once FOLDER COMMAND...: runs the command, which fills the folder, unless that has been done.
# Such a folder cannot be moved into place, so a marker tells one that was left half made.
keep_once() {
    local folder=$1
    [[ -e $folder.partial || ! -d $folder ]] || return 0
    say "installing ${folder##*/} into ${folder%/*}"
    mkdir -p "${folder%/*}" && touch "$folder.partial" && rm -rf "$folder" &&
        "${@:2}" && rm "$folder.partial"
}

# conda_install PREFIX ARGUMENT...
conda_install() {
    is_present command micromamba ||
        give_up "this needs conda-forge's ${*:2}; put micromamba on PATH, and run it again"
    local verb=create
    [ ! -d "$1/conda-meta" ] || verb=install
    micromamba "$verb" -q -y -p "$1" --override-channels -c conda-forge "${@:2}" >&2
}

# conda_prepare_libraries PREFIX: libiconv's header would hide glibc's, and pkg-config would ask for
# the headers of each library's own needs.
conda_prepare_libraries() {
    rm -f "$1/include/iconv.h" &&
        find "$1" -path '*/pkgconfig/*.pc' -type f -exec sed -i '/^Requires.private:/d' {} +
}

# debian_unpack FOLDER RELEASE ARCHITECTURE [--with-dependencies] PACKAGE...
# Leaves the system and its apt alone.
debian_unpack() (
    local folder=$1 release=$2 architecture=$3 state package
    shift 3
    is_present command apt-get || give_up "$* come from Debian, and this system has no apt-get"
    install_groups debian
    state=$(mktemp -d)
    trap 'rm -rf "$state"' EXIT
    mkdir -p "$state"/{lists,archives}/partial "$folder"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
        "$debian_mirror $release main" >"$state/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o Dir::State::status=/dev/null
        -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none -o Debug::NoLocking=1)
    "${apt[@]}" update >&2 || exit
    if [ "$1" = --with-dependencies ]; then
        "${apt[@]}" install -y --download-only --no-install-recommends "${@:2}" >&2
    else
        env -C "$state/archives" "${apt[@]}" download "$@" >&2
    fi || exit
    for package in "$state"/archives/*.deb; do
        dpkg-deb --extract "$package" "$folder" || exit
    done
)
