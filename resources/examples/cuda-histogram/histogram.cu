#include <stdio.h>
#include <stdlib.h>

extern "C" void make_samples(unsigned char* samples, int count, unsigned* bins);

constexpr int sampleCount = 1 << 22;
constexpr int binCount = 256;

// One thread for each bin. Blocks count privately, so that few additions reach global memory.
__global__ void countBytes(const unsigned char* samples, unsigned* bins) {
    __shared__ unsigned own[binCount];
    own[threadIdx.x] = 0;
    __syncthreads();

    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < sampleCount; i += gridDim.x * blockDim.x)
        atomicAdd(&own[samples[i]], 1);
    __syncthreads();

    atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

static void check(cudaError_t status) {
    if (status != cudaSuccess) {
        fprintf(stderr, "CUDA failed: %s\n", cudaGetErrorString(status));
        exit(1);
    }
}

int main() {
    int devices = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&devices); status != cudaSuccess || devices == 0) {
        fprintf(stderr, "No NVIDIA GPU was found, so nothing was computed (%s).\n", cudaGetErrorString(status));
        return 1;
    }

    unsigned char* samples = nullptr;
    unsigned* bins = nullptr;
    unsigned expected[binCount] = {};
    check(cudaMallocManaged(&samples, sampleCount));
    check(cudaMallocManaged(&bins, sizeof expected));
    make_samples(samples, sampleCount, expected);
    check(cudaMemset(bins, 0, sizeof expected));

    countBytes<<<128, binCount>>>(samples, bins);
    check(cudaGetLastError());
    check(cudaDeviceSynchronize());

    int wrong = 0;
    for (int bin = 0; bin < binCount; ++bin)
        wrong += bins[bin] != expected[bin];
    check(cudaFree(samples));
    check(cudaFree(bins));
    printf("%s: %d of %d bins differ from the CPU's count\n", wrong ? "FAILED" : "Passed", wrong, binCount);
    return wrong != 0;
}
