// All that a HIP or CUDA kernel needs under -nogpuinc, which makes a compile ten times quicker.
#pragma once

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))

struct dim3 {
    unsigned x, y, z;
};

extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
extern "C" int cudaLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

#define KERNEL(name) extern "C" __global__ void name(int* out)
