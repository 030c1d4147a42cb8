# shellcheck shell=bash
# How packaging/dev builds on any other Linux than Debian 12 and 13: from conda-forge alone, without root.
# shellcheck disable=SC2154 # root, build, downloads and sdks are the caller's

builds_from_conda() {
    [[ -n ${FATLINE_DEV_CONDA:-} ]] || ! grep -qsx ID=debian /etc/os-release || ((${debian_release:-0} < 12))
}

# compile_with_conda TARGET...
compile_with_conda() {
    local prefix=$downloads/conda packages
    mapfile -t packages < <(sed -n '/^dependencies:/,$s/^  - //p' "$root/packaging/environment.yml")
    install_from_conda "$prefix" "${packages[@]}" clang-tools=22 qt6-main=6.9 libgl-devel fonts-conda-forge
    mkdir -p "$sdks"
    set_up_cuda
    ln -sfn "$prefix" "$sdks/conda"
    PATH=$prefix/bin:$PATH
    [[ -f $build/build.ninja ]] || cmake -S "$root" --preset release -DCMAKE_CXX_COMPILER=clang++ \
        -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_RPATH="$prefix/lib" -DFATLINE_COLOURS_CODE=OFF
    ln -sfn "$sdks" "$build/sdks"
    cmake --build "$build" --target "$@"
}

test_with_conda() {
    local areas=(support project gpu plan diagnostics process build)
    say "Only core's unit tests run here. The others need Debian's compilers and tools."
    compile_with_conda programs "${areas[@]/#/test_}"
    ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" -R "^($(IFS='|' && echo "${areas[*]}"))$" "$@"
}
