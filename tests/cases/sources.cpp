#include "tests/cases/case.h"

namespace fatline::test {
namespace {

constexpr const char* standInHeader = R"(
#if !defined(STAND_IN) && defined(__HIP__)
#include <hip/hip_runtime.h>
#elif defined(STAND_IN) && (defined(__HIP__) || defined(__CUDA__))
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
struct dim3 { unsigned x, y = 1, z = 1; dim3(unsigned x) : x(x) {} };
extern "C" {
int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
int cudaLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
int __hipPushCallConfiguration(dim3, dim3, unsigned long = 0, void* = 0);
int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void* = 0);
}
#endif
)";

std::string gpu(const std::string& code) {
    return "#include \"gpu.h\"\n" + code + "\n";
}

std::string program(const std::string& declarations, const std::string& body) {
    return gpu(declarations + "\n__global__ void fill(int* out) { " + body +
               " }\nint main() { fill<<<1, 1>>>(nullptr); }");
}

std::string region(const std::string& declarations, const std::string& value) {
    return declarations + "\nint main(void) {\n    int v = 0;\n#pragma omp target map(from : v)\n    v = " + value +
           ";\n    return v != 14;\n}\n";
}

} // namespace

const std::map<std::string, std::string>& caseSources() {
    static const std::map<std::string, std::string> sources{
        {"gpu.h", standInHeader},
        {"main.cu", program("", "*out = 7;")},
        {"warp.cu", program("#ifdef WAVE\nstatic_assert(warpSize == WAVE);\n#endif", "*out = 7; __syncthreads();")},
        {"fill.cu", gpu("__global__ void fill(int* out) { *out = 7; }")},
        {"launch.cu", gpu("__global__ void fill(int* out);\nint main() { fill<<<1, 1>>>(nullptr); }")},
        {"call.cu", program("__device__ int twice(int);", "*out = twice(*out);")},
        {"twice.cu", gpu("__device__ int twice(int v) { return 2 * v; }")},
        {"both.cu", gpu("__device__ int twice(int v) { return 2 * v; }\n__global__ void other() {}")},
        {"again.cu", gpu("\n__device__ int twice(int v) { return v + v; }")},
        {"float.cu", gpu("__device__ float twice(float v) { return 2 * v; }")},
        {"guarded.cu",
         gpu("#if defined(__gfx90a__) || __CUDA_ARCH__ == 900\n__device__ int twice(int v) { return 2 * v; }\n#endif")},
        {"ocml.cu",
         program("extern \"C\" __device__ int __ocml_novelty_i32(int);", "*out = __ocml_novelty_i32(*out);")},
        {"user.cu",
         gpu("extern __device__ int gain;\nvoid* address() { return &gain; }\n__global__ void fill(int* out) { *out = 7; }")},
        {"read.cu", program("extern __device__ int gain;", "*out = gain;")},
        {"root.cu", program("extern \"C\" __device__ float __ocml_sqrt_f32(float);", "*out = __ocml_sqrt_f32(*out);")},
        {"argument.cu",
         gpu("struct Big { int v[20000]; };\n__global__ void take(Big big) { *(volatile int*)8 = big.v[1]; }")},
        {"backwards.cu", gpu("__device__ int seven() { return 7; }\nint main() { return seven(); }")},
        {"late.cu", program("static __device__ int given;", "*out = given;") + "void* place() { return &given; }\n"},
        {"early.cu", program("static __device__ int given;\nvoid* place() { return &given; }", "*out = given;")},
        {"constant.cu",
         gpu("static __constant__ int given;\n__global__ void other(int* out) { *out = given; }\nvoid* otherPlace() { return &given; }")},
        {"gain.cu", gpu("__device__ int gain = 1;")},
        {"seven.cu", program("WHERE int seven() { return 7; }", "*out = seven();")},
        {"tile.cu", program("", "__shared__ volatile int tile[COUNT]; tile[out[0]] = 7; *out = tile[out[1]];")},
        {"stack.cu", program("", "volatile int own[300000]; own[out[0]] = 7; *out = own[out[1]];")},
        {"table.cu", program("__constant__ int table[30000];", "*out = table[*out];")},
        {"matrix.cu",
         program("typedef float quad __attribute__((ext_vector_type(4)));",
                 "\n#if !defined(GUARDED) || !defined(__gfx1030__)\n"
                 "*(quad*)out = __builtin_amdgcn_mfma_f32_16x16x4f32(1, 2, *(quad*)out, 0, 0, 0);\n#endif\n")},
        {"cluster.cu", program("", "*out = __nvvm_read_ptx_sreg_clusterid_x();")},
        {"lane.cu", program("", "asm volatile(\"mov.u32 %0, %%laneid;\" : \"=r\"(*out));")},
        {"cuda-only.cu", "#include <cuda_runtime.h>\n" + program("", "*out = 7;")},
        {"hip-only.cu", "#include <hip/hip_runtime.h>\n" + program("", "*out = 7;")},
        {"bare.cu", "__global__ void fill(int* out) { *out = threadIdx.x; }\n"},
        {"kernel.c", gpu("__global__ void fill(int* out) { *out = 7; }\nint main() {}")},
        {"mixed.cpp", gpu("extern \"C\" int status();\n__global__ void fill(int* out) { *out = 7; }\n"
                          "int main() { fill<<<1, 1>>>(nullptr); return status(); }")},
        {"status.c", "int status(void) { return 0; }\n"},
        {"status.cpp", "int status();\nint main() { return status(); }\n"},
        {"include/app/config.h", "double cos(double), sin(double);\n"},
        {"wave.c",
         "#include <app/config.h>\nint main(int count, char** words) { return cos(count) + sin(count) > 2; }\n"},
        {"region.c", region("", "14")},
        {"call.c", region("int twice(int);", "twice(7)")},
        {"twice.c",
         "#ifdef DECLARED\n#pragma omp begin declare target\n#endif\nint before;\nint twice(int v) { return 2 * v; }\n"
         "#ifdef DECLARED\n#pragma omp end declare target\n#endif\n"},
        {"library.c", "#define main offload\n" + region("", "14")},
        {"caller.c", "int offload(void);\nint main(void) { return offload(); }\n"},
    };
    return sources;
}

} // namespace fatline::test
