// The little of HIP and CUDA that the probes and the test's kernels use, since Microsoft's headers are not here.
#pragma once

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __syncthreads()
#define sqrtf __builtin_sqrtf

struct dim3 {
    unsigned x, y, z;
};
#define threadIdx (dim3{})

extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long long, void*);
extern "C" int cudaLaunchKernel(const void*, dim3, dim3, void**, unsigned long long, void*);
extern "C" int registeredKernels;
