# shellcheck shell=bash disable=SC2154
# Installs what ci/packages.txt lists: the system's package where it has one that is new enough, and
# else conda-forge's, into the cache. common.sh reads this.

libraries=$cache/libraries
tools=$cache/tools
python=/usr/bin/python3

use_what_was_brought() {
    if [[ -d $libraries && :${CMAKE_PREFIX_PATH:-}: != *:$libraries:* ]]; then
        export PKG_CONFIG_PATH=$libraries/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
        export CMAKE_PREFIX_PATH=$libraries${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
    fi
    [[ ! -d $tools || :$PATH: == *:$tools/bin:* ]] || PATH=$tools/bin:$PATH
    [ ! -x "$tools/bin/python3" ] || python=$tools/bin/python3
}
use_what_was_brought

# has_header FILE[:MACRO]
has_header() {
    local macro=__STDC__
    [[ $1 != *:* ]] || macro=${1#*:}
    printf '#include <%s>\n#ifndef %s\n#error\n#endif\n' "${1%:*}" "$macro" |
        cc -I "$libraries/include" -E -
}

is_present() {
    local kind=$1 name=$2
    case $kind in
        command) PATH=$PATH:/usr/sbin command -v "$name" ;;
        header) has_header "$name" ;;
        module) pkg-config --exists "${name/>=/ >= }" ;;
        library) PATH=$PATH:/usr/sbin:/sbin ldconfig -p | grep -F "$name " ;;
        python) "$python" -c "import $name" ;;
        stubs) "$python" -c "import importlib.util as u; exit(not u.find_spec('$name-stubs'))" ;;
        runtime) compgen -G "$(clang --print-runtime-dir)/$name*" ;;
        file) compgen -G "$name" ;;
        *) return 1 ;;
    esac >/dev/null 2>&1
}

# as_root COMMAND...: a package manager prints hundreds of lines, which matter only when it fails.
as_root() {
    local command=("$@") log
    if [ "$(id -u)" != 0 ]; then
        is_present command sudo || return 1
        say "using sudo for: $*"
        command=(sudo "$@")
    fi
    log=$("${command[@]}" 2>&1) || { echo "$log" >&2 && return 1; }
}

# The package list is refreshed once, before its first use. Tests start servers of their own, so
# SYSTEMD_OFFLINE and RUNLEVEL keep packages from starting theirs.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive SYSTEMD_OFFLINE=1 RUNLEVEL=1
        apt-get -qq -o DPkg::Lock::Timeout=300)
    if [ -z "${apt_is_fresh:-}" ]; then
        apt_is_fresh=yes
        as_root "${command[@]}" update || say "the package list was not refreshed; trying the old one"
    fi
    [ "$1" = update ] || as_root "${command[@]}" "$@"
}

# Sets `of_apt`, `of_dnf`, `of_conda`, `libraries_of_conda` and `wishes` to what the named groups lack.
# `beyond_conda` says whether something is lacking that conda-forge cannot give.
find_lacking() {
    local group kind name apt dnf conda
    of_apt=() of_dnf=() of_conda=() libraries_of_conda=() wishes=() beyond_conda=''
    while read -r group kind name apt dnf conda; do
        if [[ " $* " != *" $group "* ]] || is_present "$kind" "$name"; then
            continue
        fi
        # The system has nothing newer than what it has installed.
        if [[ $name != *[:\>]* ]] || ! is_present "$kind" "${name%%[:>]*}"; then
            [ "$apt" = - ] || of_apt+=("$apt")
            [ "${dnf:--}" = - ] || of_dnf+=("$dnf")
        fi
        case $kind/${conda:--} in
            */-) beyond_conda=yes ;;
            */*\?) wishes+=("${conda%\?}") ;;
            module/* | header/*) libraries_of_conda+=("$conda") ;;
            *) of_conda+=("$conda") ;;
        esac
    done <"$root/ci/packages.txt"
}

install_from_system() {
    local advice
    if is_present command apt-get; then
        [ ${#of_apt[@]} != 0 ] || return 0
        say "installing ${of_apt[*]}"
        apt_get install -y --no-install-recommends "${of_apt[@]}" && return
        advice="could not install them; as root, run: apt-get install ${of_apt[*]}"
    elif is_present command dnf; then
        [ ${#of_dnf[@]} != 0 ] || return 0
        say "installing ${of_dnf[*]}"
        # Some are in repositories that may be off, such as CRB and EPEL.
        as_root dnf install -y --setopt=strict=0 --setopt=install_weak_deps=0 "${of_dnf[@]}" && return
        advice="could not install them; as root, run: dnf install ${of_dnf[*]}"
    else
        [ ${#of_apt[@]} != 0 ] || return 0
        advice="install this system's packages for what Debian calls: ${of_apt[*]}"
    fi
    if [ -n "$beyond_conda" ] || ! is_present command micromamba; then
        give_up "$advice"
    fi
}

# It is all that Ubuntu 22.04 lacks, and runs on any glibc. That system does not know Debian 12's
# keys, so the files are held to their hashes.
install_mpfr_of_debian() {
    local file hash
    mkdir -p "$libraries"
    while read -r file hash; do
        [[ $file == *_$(dpkg --print-architecture).deb ]] || continue
        /usr/lib/apt/apt-helper -qq -o "APT::Sandbox::User=$(id -un)" download-file \
            "$debian_mirror/pool/main/m/mpfr4/$file" "$libraries/$file" "SHA256:$hash" >&2 &&
            dpkg-deb --extract "$libraries/$file" "$libraries" || return
    done <<END
libmpfr-dev_4.2.0-1_amd64.deb 9831a86897b68d401ff371a3af5ac2c29b4f9447e0228731ec9f2e571fef3fe5
libmpfr6_4.2.0-1_amd64.deb 37b7a2b4e78890b6a074777f27b96c84f58e81558ba08410c2b6c0ca4a4ad77b
libmpfr-dev_4.2.0-1_arm64.deb 9bd8d5991f5e7d352ae6dcf8f23c40857adbab894e383c1a5f87d663ae4b49ec
libmpfr6_4.2.0-1_arm64.deb d818fbfb555561bff56694cc628dc9939f393a07026aefd237e9c818b9f2cb77
END
    rm "$libraries"/*.deb &&
        mv "$libraries/usr/include" "$libraries/include" &&
        mv "$libraries"/usr/lib/*-linux-gnu "$libraries/lib" &&
        sed -i -e "s|^prefix=.*|prefix=$libraries|" -e "s|^libdir=.*|libdir=$libraries/lib|" \
            "$libraries/lib/pkgconfig/mpfr.pc"
}

install_from_elsewhere() {
    if is_present command micromamba; then
        [[ " ${libraries_of_conda[*]} " == *" ${wishes[*]} "* ]] || libraries_of_conda+=("${wishes[@]}")
    elif [ "${libraries_of_conda[*]}" = mpfr ] && is_present command apt-get; then
        libraries_of_conda=()
        (keep_once "$libraries" install_mpfr_of_debian) || give_up "could not install MPFR 4.2"
    fi
    if [ ${#libraries_of_conda[@]} != 0 ]; then
        say "bringing ${libraries_of_conda[*]} from conda-forge"
        [ -d "$libraries/conda-meta" ] || ! is_present command micromamba || rm -rf "$libraries"
        conda_install "$libraries" "${libraries_of_conda[@]}" || give_up "could not install them"
        conda_prepare_libraries "$libraries"
    fi
    if [ ${#of_conda[@]} != 0 ]; then
        say "bringing ${of_conda[*]} from conda-forge"
        conda_install "$tools" "${of_conda[@]}" || give_up "could not install them"
    fi
    use_what_was_brought
}

# Installs what is missing of the named groups.
install_groups() {
    local of_apt of_dnf of_conda libraries_of_conda wishes beyond_conda
    find_lacking "$@"
    [[ -n $beyond_conda${of_conda[*]}${libraries_of_conda[*]}${wishes[*]} ]] || return 0
    install_from_system
    # Twice, since another Python lacks the modules that the system's had.
    for _ in 1 2; do
        find_lacking "$@"
        install_from_elsewhere
    done
}

# Before 3.1, it builds nothing on recent CPUs, and no baseline knows its faults.
system_offers_recent_pocl() {
    is_present command apt-cache || return 1
    apt-cache show pocl-opencl-icd >/dev/null 2>&1 || apt_get update
    [[ $(apt-cache show pocl-opencl-icd 2>/dev/null) =~ Version:\ ([3-9]|[1-9][0-9]) ]]
}

# Sets `pocl` to the .icd file of a PoCL, which it installs.
# shellcheck disable=SC2034 # The scripts read it.
install_pocl() {
    pocl=/etc/OpenCL/vendors/pocl.icd
    if is_present command micromamba && ! system_offers_recent_pocl; then
        pocl=$("$root/ci/drivers" pocl-7.1)$pocl || exit
    else
        install_groups pocl
    fi
}
