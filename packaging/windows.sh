# shellcheck shell=bash
# Builds the libraries that the Windows program needs from Debian's source packages, once. It needs setup.sh.
# shellcheck disable=SC2154 # root and downloads are the caller's

windows=$downloads/windows

# unpack_source PACKAGE [TAR_OPTION...]
unpack_source() {
    local folder=$windows/work/$1 apt
    [[ ! -f $folder/.complete ]] || return 0
    mkdir -p "$folder"
    private_apt deb-src trixie "$windows/work/apt"
    (cd "$folder" && "${apt[@]}" source --download-only --tar-only "$1" && tar -xf ./*.orig.tar.?z --strip-components=1 "${@:2}")
    touch "$folder/.complete"
}

# configure_library PACKAGE FOLDER [CMAKE_OPTION...]
configure_library() {
    say "Building $1 for Windows"
    cmake -G Ninja -S "$windows/work/$1/$2" -B "$windows/work/$1/built" --log-level=ERROR -Wno-dev --no-warn-unused-cli \
        --toolchain "$root/packaging/cmake/WindowsToolchain.cmake" -DFATLINE_WINDOWS_LIBRARIES="$windows" \
        -DCMAKE_INSTALL_PREFIX="$windows" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:3}"
}

# finish_library PACKAGE LICENCE
finish_library() {
    install -Dm644 -t "$windows/licenses/$1" "$windows/work/$1/$2"
    rm -rf "$windows/work/$1"
}

# build_library PACKAGE LICENCE FOLDER [CMAKE_OPTION...]
build_library() {
    [[ ! -d $windows/licenses/$1 ]] || return 0
    unpack_source "$1"
    configure_library "$1" "${@:3}"
    cmake --build "$windows/work/$1/built" --target install >/dev/null
    finish_library "$1" "$2"
}

# Only the parts that core links, with this computer's llvm-tblgen.
build_llvm() {
    local package=llvm-toolchain-22 tablegen=/usr/lib/llvm-22/bin/llvm-tblgen
    local parts=(LLVM{Demangle,Support,TargetParser,BinaryFormat,BitstreamReader,Remarks,Core,BitReader,AsmParser,IRReader}
        LLVM{MC,MCParser,MCDisassembler,TextAPI,Object,DebugInfoDWARF,DebugInfoDWARFLowLevel,CodeGenTypes}
        LLVMAMDGPU{Info,Utils,Desc,Disassembler})
    [[ ! -d $windows/licenses/$package ]] || return 0
    unpack_source $package --wildcards --no-wildcards-match-slash '*/llvm' '*/cmake' '*/third-party' --exclude='*/llvm/test'
    # The disassembler calls nothing of this large part.
    sed -i '/^ *Analysis$/d' "$windows/work/$package/llvm/lib/Target/AMDGPU/Utils/CMakeLists.txt"
    configure_library $package llvm -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" -DCMAKE_OPTIMIZE_DEPENDENCIES=ON \
        -DLLVM_TARGETS_TO_BUILD=AMDGPU -DLLVM_HOST_TRIPLE=x86_64-w64-windows-gnu -DLLVM_ENABLE_{ZLIB,ZSTD}=FORCE_ON \
        -DLLVM_TABLEGEN=$tablegen -DLLVM_HEADERS_TABLEGEN=$tablegen -DLLVM_ENABLE_WARNINGS=OFF \
        -DLLVM_INCLUDE_{TESTS,BENCHMARKS,EXAMPLES,DOCS,TOOLS,UTILS}=OFF -DLLVM_ENABLE_{LIBXML2,LIBEDIT,BINDINGS}=OFF \
        -DLLVM_DISTRIBUTION_COMPONENTS="llvm-headers;cmake-exports;$(IFS=';' && echo "${parts[*]}")"
    cmake --build "$windows/work/$package/built" --target install-distribution
    finish_library $package llvm/LICENSE.TXT
}

set_up_windows() {
    install_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev wine wine64 nsis dpkg-dev
    install -CDm644 -t "$windows/include" /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h
    install -CDm644 -t "$windows/lib" /usr/x86_64-w64-mingw32/lib/libz.a
    install -CDm644 -t "$windows/licenses/zlib" /usr/share/doc/zlib1g/copyright
    install -CDm644 -t "$windows/licenses/libstdc++" /usr/share/doc/gcc-mingw-w64-base/copyright
    install -CDm644 -t "$windows/licenses/mingw-w64" /usr/share/doc/mingw-w64-common/copyright
    build_library libzstd LICENSE build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
    build_library lz4 lib/LICENSE build/cmake -DLZ4_BUILD_CLI=OFF
    build_library xz-utils COPYING . -DXZ_{NLS,DOC,TOOL_XZ,TOOL_XZDEC,TOOL_LZMADEC,TOOL_LZMAINFO}=OFF
    build_library libarchive COPYING . -DENABLE_{TEST,TAR,CPIO,CAT,UNZIP,OPENSSL,CNG,ICONV,WERROR}=OFF
    build_library tomlplusplus LICENSE .
    build_library cli11 LICENSE . -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
    build_llvm
}
