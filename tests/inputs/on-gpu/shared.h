#pragma once

#include <cstdio>
#include <cuda_runtime.h>

constexpr int factor = 3;

int first(int value);
int second(int value);

template <typename Launch>
int resultOf(Launch launch) {
    int* place = nullptr;
    int result = -1;
    cudaMalloc(&place, sizeof result);
    launch(place);
    cudaMemcpy(&result, place, sizeof result, cudaMemcpyDeviceToHost);
    if (const cudaError_t status = cudaGetLastError(); status != cudaSuccess)
        std::printf("%s\n", cudaGetErrorName(status));
    return result;
}
