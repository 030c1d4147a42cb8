# All that the command line is built from where apt is not used. conda.sh adds what the window needs.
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
