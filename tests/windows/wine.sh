# shellcheck shell=bash
# What the scripts that try fatline.exe share. They are given its path, and WINEPREFIX.

program=$(realpath "$1")
inputs=$(cd "$(dirname "${BASH_SOURCE[0]}")/../inputs" && pwd)
export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=d LC_ALL=C.UTF-8 inputs
export drive=$WINEPREFIX/drive_c
sdks=${FATLINE_DEV_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/fatline-dev}/sdks
REAL_CUDA=/usr/local/cuda
[[ -d $REAL_CUDA ]] || REAL_CUDA=$sdks/cuda
export REAL_CUDA LINUX_TOOL=$inputs/../windows/linux-tool PATH=$PATH:$sdks/cuda-binary-utilities/bin

# Otherwise Wine's services would start anew for each program.
mkdir -p "$WINEPREFIX"
wineserver --persistent=60 2>/dev/null || true
DISPLAY='' wineboot >/dev/null 2>&1

# stand_in_for PATH_WITHOUT_SUFFIX...
stand_in_for() {
    local tool
    ln -sfn drive_c "$WINEPREFIX/own"
    x86_64-w64-mingw32-gcc-posix -municode -O1 "$inputs/windows/forward.c" -o "$1.exe"
    for tool in "${@:2}"; do cp "$1.exe" "$tool.exe"; done
}

# expect STATUS TEXT ARGUMENT...
# It leaves what fatline printed in $output.
expect() {
    local status=0
    DISPLAY='' wine "$program" "${@:3}" >"$WINEPREFIX/output" 2>&1 </dev/null || status=$?
    output=$(<"$WINEPREFIX/output")
    [[ $status == "$1" && $output == *"$2"* ]] || {
        printf 'FAILED with %s, wanting "%s": fatline %s\n%s\n' "$status" "$2" "${*:3}" "$output"
        exit 1
    }
    echo "passed: fatline ${*:3}"
}

trap 'printf "FAILED at line %s, after:\n%s\n" "$LINENO" "${output:-}"' ERR
