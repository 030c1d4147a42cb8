# shellcheck shell=bash
# What packaging/dev installs. Debian packages go to the system; everything else goes below $downloads.

downloads=${FATLINE_DEV_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/fatline-dev}
sdks=$downloads/sdks
debian_release=$(sed -n 's/^VERSION_ID="\?\([0-9]*\).*/\1/p' /etc/os-release)
debian_codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

say() { printf 'dev: %s\n' "$*"; }

fail() {
    say "$*" >&2
    exit 1
}

as_root() {
    if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

refresh_package_lists() {
    [[ -n ${lists_are_fresh:-} ]] || as_root apt-get update -qq
    lists_are_fresh=yes
}

install_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt: ${missing[*]}"
    refresh_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" ||
        fail "apt could not install these. If it would have to remove a package first, that decision is yours."
}

conda_program() {
    command -v micromamba || command -v mamba || command -v conda
}

# install_from_conda PREFIX PACKAGE...
install_from_conda() {
    local prefix=$1 conda
    shift
    [[ ! -f $prefix/.complete ]] || return 0
    conda=$(conda_program) || fail "$* must come from conda-forge. Install micromamba, mamba or conda, then run this again."
    say "Installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge "$@"
    touch "$prefix/.complete"
}

# private_apt KIND SUITES FOLDER
# Fetches the lists of those suites, of the kind deb or deb-src, and sets `apt` to the command that uses them. Each
# package comes from the first suite that has it. apt checks the signatures, but the system's own state is untouched.
private_apt() {
    local work=$3 suite label mirror
    refresh_package_lists
    mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"
    for suite in $2; do
        [[ $suite == *-security ]] && label=Debian-Security || label=Debian
        # shellcheck disable=SC2016 # apt expands $(REPO_URI) itself
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: $label" 'Identifier: Packages' | sed -n 1p)
        [[ -n $mirror ]] || fail "apt has no Debian source to download $suite's packages from."
        echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$work/sources/debian.list"
    apt=(apt-get -qq -oDir::Etc::SourceList=/dev/null "-oDir::Etc::SourceParts=$work/sources"
        "-oDir::State::Lists=$work/lists" "-oDir::Cache=$work/cache" -oDir::State::Status=/dev/null
        "-oAPT::Sandbox::User=$(id -un)")
    [[ -z ${architecture:-} ]] || apt+=("-oAPT::Architecture=$architecture" "-oAPT::Architectures=$architecture")
    "${apt[@]}" update
}

# unpack_packages SUITES PREFIX PACKAGE...
# Set architecture for another than this computer's, and with_needs to unpack all that they depend on too.
unpack_packages() {
    local suites=$1 prefix=$2 work apt archive
    shift 2
    [[ ! -f $prefix/.complete ]] || return 0
    say "Unpacking from Debian ${suites// / or } into $prefix: $*"
    work=$(mktemp -d)
    mkdir -p "$prefix"
    private_apt deb "$suites" "$work"
    apt+=(--target-release "${suites%% *}")
    if [[ -n ${with_needs:-} ]]; then
        "${apt[@]}" "-oDir::Cache::Archives=$work" -oDebug::NoLocking=1 install -y --download-only --no-install-recommends "$@"
    else
        (cd "$work" && "${apt[@]}" download "$@")
    fi
    for archive in "$work"/*.deb; do
        dpkg -x "$archive" "$prefix"
    done
    rm -rf "$work"
    touch "$prefix/.complete"
}

set_up_qt() {
    if ((debian_release >= 13)); then
        install_packages qt6-base-dev qt6-svg-dev qt6-svg-plugins qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins \
            libkf6syntaxhighlighting-dev
    else
        # Debian 12 has Qt 6.4, and its KSyntaxHighlighting links Qt 5.
        install_from_conda "$downloads/qt" qt6-main=6.9
        unpack_packages trixie "$downloads/kf6" libkf6syntaxhighlighting6 libkf6syntaxhighlighting-dev
        # An installed Fatline carries that Qt, and uses it with the system's desktop libraries.
        install_packages patchelf libegl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libsm6 libx11-xcb1 libxkbcommon-x11-0 \
            libxcb-{cursor0,icccm4,keysyms1,randr0,shape0,sync1,xfixes0}
    fi
}

qt_prefixes() {
    ((debian_release >= 13)) || echo "$downloads/qt;$downloads/kf6/usr"
}

# Debian allows one version of the OpenMP runtime at a time. Where another is installed, it stays, and
# version 19 is unpacked where the built programs look for SDKs.
set_up_openmp() {
    ! is_installed libomp-19-dev && [[ ! -d $sdks/openmp-19 ]] || return 0
    refresh_package_lists
    if apt-get install -s -qq --no-remove libomp-19-dev >/dev/null 2>&1; then
        install_packages libomp-19-dev
    else
        say "libomp-19-dev would replace the OpenMP runtime that is installed, so it is kept apart."
        unpack_packages "$debian_codename" "$downloads/openmp-19" libomp-19-dev libomp5-19
        ln -sfn "$downloads/openmp-19/usr/lib/llvm-19" "$sdks/openmp-19"
    fi
}

set_up_build() {
    local device_libs=rocm-device-libs
    ((debian_release < 13)) || device_libs=rocm-device-libs-17
    mkdir -p "$sdks"
    install_packages g++ cmake ninja-build ccache clang-22 clang-tools-22 lld-22 llvm-22 llvm-22-dev \
        libtomlplusplus-dev libcli11-dev liblz4-dev libzstd-dev zlib1g-dev libarchive-dev libgl-dev \
        fonts-dejavu-core bzip2 xz-utils zstd \
        clang-19 clang-tools-19 lld-19 llvm-19 libamdhip64-dev "$device_libs"
    set_up_openmp
    set_up_qt
}

# cuda_from_conda VERSION PREFIX TOOLKIT
# conda spreads a toolkit over three folders; clang wants them under one, and nvcc as they are.
cuda_from_conda() {
    install_from_conda "$2" cuda-version="$1" cuda-nvcc-impl cuda-cudart-dev cuda-cccl libcurand-dev
    mkdir -p "$3"
    ln -sfn -t "$3" "$2"/{bin,nvvm,targets} "$2"/targets/*/include "$2"/targets/*/lib
    ln -sfn lib "$3/lib64"
}

set_up_cuda() {
    command -v ptxas >/dev/null || [[ -x /usr/local/cuda/bin/ptxas ]] || cuda_from_conda 13.0 "$downloads/cuda" "$sdks/cuda"
}

old_linux() { echo "$downloads/old-linux-$1"; }

# set_up_old_linux PROCESSOR
# glibc 2.28, and a C++ library that was built for it.
set_up_old_linux() {
    local platform=linux-${1#x86_}
    install_from_conda "$(old_linux "$1")" "sysroot_$platform=2.28" "libstdcxx-devel_$platform=14" "libgcc-devel_$platform=14"
}

set_up_arm() {
    install_packages g++-aarch64-linux-gnu qemu-user
    set_up_old_linux aarch64
    architecture=arm64 unpack_packages "$debian_codename-security $debian_codename" "$downloads/arm" llvm-22-dev \
        zlib1g-dev libzstd-dev liblz4-dev libarchive-dev liblzma-dev libbz2-dev nettle-dev
    # The tests are compiled with this computer's Qt headers, so they need a Qt that is no older.
    architecture=arm64 with_needs=yes unpack_packages sid "$downloads/arm-qt" libqt6test6
    ln -sfn usr/lib "$downloads/arm-qt/lib"
}

set_up_packages() {
    install_packages dpkg-dev file patchelf liblzma-dev libbz2-dev nettle-dev
    if conda_program >/dev/null; then
        set_up_old_linux "$(uname -m)"
    else
        say "There is no micromamba, mamba or conda to install an old glibc, so the tarball will need this computer's."
    fi
    ((debian_release < 13)) || install_packages qt6-wayland qt6-translations-l10n
}

# The tests start a Slurm of their own, so the services that apt has just started are turned off again.
set_up_slurm() {
    local service new=()
    for service in munge slurmctld slurmd; do
        is_installed "$service" || new+=("$service")
    done
    install_packages munge slurmctld slurmd slurm-client iproute2
    if ((${#new[@]})) && [[ -d /run/systemd/system ]]; then
        as_root systemctl disable --now "${new[@]}"
    fi
}

# The same goes for OpenSSH's server, which the tests start on loopback.
set_up_ssh() {
    ! is_installed openssh-server || return 0
    install_packages openssh-server
    [[ ! -d /run/systemd/system ]] || as_root systemctl disable --now ssh
}

set_up_tests() {
    set_up_packages
    install_packages libclang-rt-22-dev xvfb xauth xdotool procps appstream desktop-file-utils mandoc python3-jsonschema zsh \
        llvm strace make bear graphviz clangd-19 clangd-22 environment-modules pkg-config openssh-client
    # These are large, and their tests skip without them.
    if [[ -n ${CI:-} ]]; then
        install_packages g++-mingw-w64-x86-64-posix wine wine64 libopenmpi-dev libmpich-dev
        set_up_slurm
        set_up_ssh
        set_up_newer_compilers
    fi
    if conda_program >/dev/null; then
        set_up_cuda
        install_from_conda "$sdks/cuda-binary-utilities" cuda-cuobjdump cuda-nvdisasm
    else
        say "There is no micromamba, mamba or conda to install NVIDIA's tools, so tests that need them will skip."
    fi
}
