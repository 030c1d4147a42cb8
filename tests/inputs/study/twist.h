#pragma once

#ifndef __global__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#endif

#ifdef __HIP__
#define THREAD __builtin_amdgcn_workitem_id_x()
#define BOUNDED
#elif defined(__NVCC__)
#define THREAD threadIdx.x
#define BOUNDED __launch_bounds__(1024, 2)
#else
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define BOUNDED __attribute__((launch_bounds(1024, 2)))
#endif

__device__ inline float twist(float x, float y) {
    return x * y + 1.5f;
}

#if defined(__HIP__) && !defined(HIP_VERSION)
struct dim3 {
    unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
#endif
