# shellcheck shell=bash
# Writes the benchmark's projects into the current folder: the sources, and the same build for Fatline and for Ninja.
# The caller sets model, compiler, files, kernels, rdc and archs; and may set unrolled, incremental, flag and hip.
# shellcheck disable=SC2154

write_header() {
    {
        echo '#pragma once'
        [[ $model == hip ]] && echo '#include <hip/hip_runtime.h>'
        printf '#include <%s>\n' algorithm cmath cstdio string vector
        [[ $model == openmp ]] && echo '#define DEVICE' || echo '#define DEVICE __host__ __device__'
        cat <<'END'

struct Grid {
    int width, height;
    DEVICE int at(int x, int y) const { return y * width + x; }
};

template <typename T>
DEVICE inline T limited(T slope, T other) {
    return slope * other <= 0 ? T(0) : (fabs(slope) < fabs(other) ? slope : other);
}

inline void report(const std::string& name, const std::vector<float>& values) {
    std::printf("%s %g\n", name.c_str(), *std::max_element(values.begin(), values.end()));
}
END
    } >src/common.h
}

# cell_update WEIGHT
cell_update() {
    cat <<END
    const int x = cell % grid.width, y = cell / grid.width;
    float sum = 0;${unrolled:+ _Pragma(\"unroll\")}
    for (int step = 1; step <= ${unrolled:-reach}; ++step) {
        const float left = in[grid.at((x + grid.width - step) % grid.width, y)] - in[cell];
        const float up = in[grid.at(x, (y + step) % grid.height)] - in[cell];
        sum += limited(left, up) * expf(-$1 * step);
    }
    out[cell] = in[cell] + sum * 0.25f; // KERNEL
END
}

# write_kernel NAME WEIGHT
write_kernel() {
    local parameters='Grid grid, int reach, const float* in, float* out'
    if [[ $model == openmp ]]; then
        echo "void $1($parameters) {"
        echo '    const int cells = grid.width * grid.height;'
        echo '#pragma omp target teams distribute parallel for map(to: in[:cells]) map(from: out[:cells])'
        echo '    for (int cell = 0; cell < cells; ++cell) {'
        cell_update "$2"
        echo '}}'
    else
        echo "__global__ void $1($parameters) {"
        echo '    const int cell = blockIdx.x * blockDim.x + threadIdx.x;'
        cell_update "$2"
        echo '}'
    fi
}

write_sources() {
    mkdir -p src
    if [[ $model == host ]]; then
        printf '#include <stdio.h>\n#define SCALE 2\n' >src/common.h
        for ((file = 1; file <= files; ++file)); do
            printf '#include "common.h"\nint part%d(void) { return printf("%%d", %d * SCALE); }\n' "$file" "$file" >"src/part$file.c"
        done
        echo 'int main(void) { return 0; }' >>src/part1.c
        return
    fi
    write_header
    local launch='<<<64, 64>>>'
    [[ $model == openmp ]] && launch=
    for ((file = 1; file <= files; ++file)); do
        {
            echo '#include "common.h"'
            for ((kernel = 1; kernel <= kernels; ++kernel)); do write_kernel "smooth${file}_$kernel" "$file.${kernel}5f"; done
            echo "void run$file(const float* in, float* out) {"
            for ((kernel = 1; kernel <= kernels; ++kernel)); do echo "    smooth${file}_$kernel$launch(Grid{64, 64}, 3, in, out);"; done
            echo "    report(\"part$file\", std::vector<float>(out, out + 4096)); // HOST"
            echo '}'
            ((file > 1)) || echo 'int main() {}'
        } >"src/part$file.cpp"
    done
}

copy_sources() {
    local source
    cp -r "$1" src
    for source in src/*.{cpp,hip}; do
        [[ ! -f $source ]] || mv "$source" "src/part-$(basename "${source%.*}").cpp"
    done
}

write_fatline_project() {
    {
        printf 'version = 1\n[targets.app]\nmodel = "%s"\ntoolchain = "%s"\nopt = "2"\n' "$model" "$compiler"
        echo 'sources = ["src/part*"]'
        [[ $model == host ]] || echo "archs = [$(printf '"%s",' "${archs[@]}")]"
        [[ $rdc == true ]] && echo 'rdc = true'
        [[ -n ${incremental:-} ]] && echo 'incremental = true'
        [[ -n ${flag:-} ]] && echo "flags = [\"$flag\"]"
        [[ -n ${hip:-} ]] && echo "hip_path = \"$hip\""
    } >fatline.toml || true
}

# write_ninja_project FOLDER LAUNCHER [FLAGS_FOR_NVCC]
write_ninja_project() {
    local gpus=("${archs[@]/#/--offload-arch=}") compile link arch newest
    case $model in
    hip)
        compile="--driver-mode=g++ -x hip ${gpus[*]} --rocm-device-lib-path=$device_libraries"
        link="--driver-mode=g++ -lamdhip64"
        if [[ -n ${hip:-} ]]; then
            compile="--driver-mode=g++ -x hip ${gpus[*]} --rocm-path=$hip -isystem $hip/include --offload-jobs=$(nproc)"
            link+=" -L$hip/lib --offload-jobs=$(nproc)"
        fi
        compile+=" ${flag:-}"
        [[ $rdc == true ]] && compile+=" -fgpu-rdc" link+=" -O2 -fgpu-rdc --hip-link ${gpus[*]}"
        ;;
    cuda)
        compile="--driver-mode=g++ -x cuda ${gpus[*]} -Wno-unknown-cuda-version"
        link="--driver-mode=g++ -L$cuda/lib64 -lcudart"
        if [[ $compiler == nvcc ]]; then
            # With PTX for the newest, as Fatline embeds it.
            newest=$(printf '%s\n' "${archs[@]#sm_}" | sort -n | tail -n 1)
            compile="-x cu -gencode=arch=compute_$newest,code=compute_$newest ${3:-}" link=-nodlink
            for arch in "${archs[@]}"; do compile+=" -gencode=arch=compute_${arch#sm_},code=$arch"; done
        fi
        ;;
    openmp)
        compile="--driver-mode=g++ -fopenmp ${gpus[*]} -idirafter $openmp_libraries/clang/19/include --rocm-device-lib-path=$device_libraries"
        link="$compile -O2 -L$openmp_libraries"
        ;;
    host) compile='' link='' ;;
    esac
    mkdir -p "$1"
    local source objects=()
    {
        echo "builddir = $1"
        # shellcheck disable=SC2016
        printf 'rule compile\n  command = %s %s -O2 %s -MD -MF $out.d -c $in -o $out\n  depfile = $out.d\n  deps = gcc\n' "$2" "$compiler" "$compile"
        # shellcheck disable=SC2016
        printf 'rule link\n  command = %s $in %s -o $out\n' "$compiler" "$link"
        for source in src/part*; do
            objects+=("$1/${source#src/}.o")
            echo "build ${objects[-1]}: compile $source"
        done
        echo "build $1/app: link ${objects[*]}"
    } >"$1/build.ninja"
}
