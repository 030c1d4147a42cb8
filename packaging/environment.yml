# All that the command line is built from, for a computer where one cannot use apt. docs/installing.md has the commands.
name: fatline
channels:
  - conda-forge
dependencies:
  - clang=22
  - clangxx=22
  - lld=22
  - cmake
  - ninja
  - llvmdev=22
  - tomlplusplus
  - cli11
  - libarchive
  - liblzma-devel
  - lz4-c
  - zlib
  - zstd
