# shellcheck shell=bash
# The compilers and SDKs that tests/compilers tries beside the system's. Each goes into a folder of its own below
# $compilers, where Fatline does not look by itself.

# shellcheck disable=SC2154 # setup.sh sets it
compilers=$downloads/compilers
multiarch=usr/lib/x86_64-linux-gnu

# Debian's newest programs need its newest C library, so each is pointed at a copy of that.
debian_clang() {
    local version=$1 suites=$2 home=$compilers/clang-$1.unpacked
    local llvm=$home/usr/lib/llvm-$version libraries=$home/$multiarch file
    [[ ! -e $compilers/clang-$version ]] || return 0
    unpack_packages "$suites" "$home" {clang,clang-tools,lld,llvm,liboffload}-"$version" \
        lib{clang-common,omp,offload}-"$version"-dev lib{llvm,clang-cpp}"$version" \
        lib{c6,stdc++6,gcc-s1,omp5,edit2,ffi8,xml2-16,z3-4,zstd1,tinfo6,bsd0,md0} zlib1g
    while read -r file; do
        patchelf --print-interpreter "$file" &>/dev/null || continue
        patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" --force-rpath --set-rpath "$libraries:$llvm/lib" "$file"
    done < <(find "$llvm/bin" -type f)
    # A library's own search path would hide the program's.
    find "$home" -type f \( -name 'libLLVM.so.*' -o -name 'libclang-cpp.so.*' \) -exec patchelf --remove-rpath {} +
    # Its OpenMP runtime needs that C library too, but programs are linked with the system's.
    echo '-Wl,--allow-shlib-undefined' >"$llvm/bin/x86_64-pc-linux-gnu.cfg"
    ln -s "$llvm" "$compilers/clang-$version"
}

conda_clang() {
    local version=$1 older=()
    ((version > 18)) || older=(libstdcxx-devel_linux-64=12 libgcc-devel_linux-64=12)
    install_from_conda "$compilers/clang-$version" {clangxx,lld,llvm-tools,clang-tools}="$version" "${older[@]}"
}

# debian_hip MAJOR SUITES LLVM
# HIP's headers and device libraries, laid out as ROCm is. The runtime library would not load on Debian 12, so an empty
# one with the same functions takes its place: programs link, and do not run.
debian_hip() {
    local home=$compilers/hip-$1 unpacked=$compilers/hip-$1.unpacked
    [[ ! -f $home/lib/libamdhip64.so ]] || return 0
    unpack_packages "$2" "$unpacked" libamdhip64-dev "libamdhip64-$1" "rocm-device-libs-$3"
    rm -rf "$home"
    mkdir -p "$home"/{include,share,lib}
    cp -r "$unpacked/usr/include/hip" "$home/include"
    cp -r "$unpacked/usr/share/hip" "$home/share"
    cp -r "$unpacked/usr/lib/llvm-$3/lib/clang/$3/amdgcn" "$home"
    llvm-nm-22 --dynamic --defined-only --format=just-symbols "$unpacked/$multiarch/libamdhip64.so" |
        sed -n 's/^\(\(__\)\?hip[A-Za-z0-9_]*\)@@.*/void \1(void) {}/p' |
        clang-22 -shared -x c - -o "$home/lib/libamdhip64.so"
}

# HIP 7 once more, with its hipcc, which takes its C library from clang 23's folder and starts the system's clang 22.
debian_hipcc() {
    local home=$compilers/rocm-7 libraries=$compilers/clang-23.unpacked/$multiarch
    [[ ! -x $home/bin/hipcc ]] || return 0
    unpack_packages "experimental sid" "$home.unpacked" hipcc
    rm -rf "$home"
    cp -r "$compilers/hip-7" "$home"
    ln -s /usr/lib/llvm-22 "$home/lib/llvm-22"
    patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" --force-rpath --set-rpath "$libraries" "$home.unpacked/usr/bin/hipcc"
    install -D "$home.unpacked/usr/bin/hipcc" "$home/bin/hipcc"
}

# It takes its C library from clang 23's folder, and LLVM from the system.
spirv_translator() {
    local home=$compilers/spirv libraries=$compilers/clang-23.unpacked/$multiarch
    unpack_packages sid "$home" llvm-spirv-22 libllvmspirvlib22.1
    patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" --force-rpath \
        --set-rpath "$libraries:$home/$multiarch:/$multiarch" "$home/usr/bin/llvm-spirv-22"
    ln -sfn llvm-spirv-22 "$home/usr/bin/llvm-spirv"
}

set_up_newer_compilers() {
    [[ $(dpkg --print-architecture) == amd64 ]] || return 0
    mkdir -p "$compilers"
    debian_hip 7 "experimental sid" 22
    debian_clang 23 sid
    debian_hipcc
    cuda_from_conda 12.9 "$compilers/cuda-12.9.unpacked" "$compilers/cuda-12.9"
    install_from_conda "$compilers/cmake-4" cmake=4
    # Those of HIP 7 are bitcode that only clang 22 and later can read.
    install_from_conda "$compilers/device-libs-6" --no-deps rocm-device-libs=6.4
}

set_up_all_compilers() {
    set_up_newer_compilers
    local version
    for version in 17 18 20 21; do conda_clang "$version"; done
    debian_clang 24 "experimental sid"
    debian_hip 5 trixie 17
    spirv_translator
    # CUDA 13 needs clang 22.
    cuda_from_conda 12.4 "$compilers/cuda-12.unpacked" "$compilers/cuda-12"
}
