# For a fork. Linux runs what .ci/run does. The other two jobs have never been run, and may fail without failing the rest.
name: CI
on: [push, pull_request]

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-26, windows-latest]
    runs-on: ${{ matrix.system }}
    continue-on-error: true
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: packaging/environment.yml
      - run: CC=clang CXX=clang++ cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$CONDA_PREFIX" -DCMAKE_BUILD_TYPE=Release -DFATLINE_GUI=OFF -DFATLINE_WARNINGS_AS_ERRORS=OFF
      - run: cmake --build build
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: fatline-${{ matrix.system }}
          path: build/packages/fatline-*
