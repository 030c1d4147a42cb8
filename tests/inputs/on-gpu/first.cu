#include "shared.h"

// Only the host writes it, so a compiler that overlooks that folds it to 0.
static __device__ int given;
static __global__ void compute(int* out);

int first(int value) {
    cudaMemcpyToSymbol(given, &value, sizeof value);
    return resultOf([](int* out) { compute<<<1, 1>>>(out); });
}

static __global__ void compute(int* out) {
    *out = given * factor;
}

__device__ int twice(int value) {
    return 2 * value;
}
