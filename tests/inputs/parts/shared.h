#pragma once

#include <hip/hip_runtime.h>

struct Pair {
    int count;
    float weights[3];
    __device__ Pair(int start);
};

template <int N>
struct Tally {
    static __device__ inline int& value() {
        static __device__ int own = N;
        return own;
    }
};

__device__ inline float tiled(float x) {
    __shared__ float tile[64];
    tile[threadIdx.x % 64] = x;
    __syncthreads();
    return tile[(threadIdx.x + 1) % 64];
}

// Enough work for several parts.
#define STEP(n) sum = sum * in[n] + in[(n) + threadIdx.x];
#define STEPS(n) STEP(n) STEP(n + 1) STEP(n + 2) STEP(n + 3) STEP(n + 4) STEP(n + 5) STEP(n + 6) STEP(n + 7)
#define KERNEL(name, extra)                                                                                            \
    __global__ void name(const float* in, float* out) {                                                                \
        float sum = 0;                                                                                                 \
        STEPS(0)                                                                                                       \
        STEPS(8) STEPS(16) STEPS(24) STEPS(32) STEPS(40) STEPS(48) STEPS(56) out[threadIdx.x] = sum + (extra);         \
    }
