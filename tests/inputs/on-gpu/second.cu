#include "shared.h"

static __constant__ int given;
static __global__ void compute(int* out);

int second(int value) {
    cudaMemcpyToSymbol(given, &value, sizeof value);
    return resultOf([](int* out) { compute<<<1, 1>>>(out); });
}

#ifdef LINKED
__device__ int twice(int value);
#else
static __device__ int twice(int value) {
    return 2 * value;
}
#endif

static __global__ void compute(int* out) {
    *out = twice(given) + factor;
}
