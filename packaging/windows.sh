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
        -DCMAKE_INSTALL_PREFIX="$windows" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_INSTALL_MESSAGE=NEVER "${@:3}"
}

# finish_library PACKAGE LICENCE
finish_library() {
    mkdir -p "$windows/licenses/$1"
    cp -r "$windows/work/$1/$2" "$windows/licenses/$1"
    rm -rf "$windows/work/$1"
}

# build_library PACKAGE LICENCE FOLDER [CMAKE_OPTION...]
build_library() {
    [[ ! -d $windows/licenses/$1 ]] || return 0
    unpack_source "$1"
    configure_library "$1" "${@:3}"
    cmake --build "$windows/work/$1/built" --target install -- --quiet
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

# Qt's tools, such as moc, run on this computer, and must be of the version that is built.
build_qt() {
    local host=$windows/host-qt headers=$windows/work/mingw feature off=()
    # MinGW and clang would each define __cpuidex.
    local flags="-O1 -DNDEBUG -w -D__INTRINSIC_DEFINED___cpuidex -isystem $windows/include/automation"
    local qt=(-DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS_RELEASE="$flags")
    install_from_conda "$host" qt6-main=6.8.2
    if [[ ! -d $windows/licenses/qt6-base ]]; then
        # Debian 12's headers for screen readers are too old for Qt.
        unpack_packages trixie "$headers" mingw-w64-common
        install -Dm644 -t "$windows/include/automation" "$headers"/usr/share/mingw-w64/include/uiautomation*.h
    fi
    # Debian strips the header that tablets need. The others are not used.
    for feature in tabletevent sql dbus printsupport vulkan pkg_config concurrent xml pdf jpeg gif schannel zstd \
        networklistmanager textodfwriter mdiarea; do
        off+=("-DFEATURE_$feature=OFF")
    done
    build_library qt6-base LICENSES . "${qt[@]}" "${off[@]}" \
        -DCMAKE_C_FLAGS_RELEASE="$flags" -DINPUT_opengl=no -DQT_QMAKE_TARGET_MKSPEC=win32-clang-g++
    build_library qt6-svg LICENSES . "${qt[@]}"
    # This names the authors of the libraries that Qt has built in.
    unpack_packages trixie "$windows/work/notice" libqt6xml6
    install -Cm644 -t "$windows/licenses/qt6-base" "$windows/work/notice/usr/share/doc/libqt6xml6/copyright"
}

build_syntax_highlighting() {
    local package=kf6-syntax-highlighting host=$windows/host-qt
    local sources=$windows/work/$package/src
    [[ ! -d $windows/licenses/$package ]] || return 0
    build_library kf6-extra-cmake-modules COPYING-CMAKE-SCRIPTS . -DBUILD_DOC=OFF -DBUILD_{HTML,MAN,QTHELP}_DOCS=OFF
    unpack_source $package
    clang++-22 -std=c++20 -fPIC -w -DQT_USE_QSTRINGBUILDER -I"$host"/include/qt6{,/QtCore} "$sources"/{indexer/katehighlightingindexer,lib/worddelimiters}.cpp \
        -L"$host/lib" -Wl,-rpath,"$host/lib" -lQt6Core -o "$sources/index"
    sed -i '/add_subdirectory(\(examples\|cli\))/d; /^ecm_install_po_files\|ECMQmlModule/d' "$sources"/{,../}CMakeLists.txt
    # The definitions of languages have other licences than the library, so they stay files.
    build_library $package LICENSES . -DKATEHIGHLIGHTINGINDEXER_EXECUTABLE="$sources/index" \
        -DQRC_SYNTAX=OFF -DCMAKE_AUTORCC_OPTIONS=--no-zstd -DKDE_INSTALL_DATADIR=share -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w"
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
    build_qt
    build_syntax_highlighting
}
