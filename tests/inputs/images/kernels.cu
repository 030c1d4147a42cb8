// Compiles as HIP and as CUDA without any SDK header, which makes it quick.
#ifndef __NVCC__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __launch_bounds__(size) __attribute__((launch_bounds(size)))
struct dim3 {
    unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
extern "C" int cudaLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
#endif

#ifdef __HIP__
#undef __launch_bounds__
#define __launch_bounds__(size) __attribute__((amdgpu_flat_work_group_size(size, size)))
#define THREAD __builtin_amdgcn_workitem_id_x()
#define BARRIER() __builtin_amdgcn_s_barrier()
#elif defined(__NVCC__)
#define THREAD threadIdx.x
#define BARRIER() __syncthreads()
#else
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define BARRIER() __syncthreads()
#endif

#ifndef TILE
#define TILE 1000
#endif
#ifndef LIVE
#define LIVE 8
#endif

template <typename T>
__global__ void scale(T* values, T factor) {
    values[THREAD] *= factor;
}
template __global__ void scale<float>(float*, float);

#ifndef ONLY_TEMPLATE
__global__ void __launch_bounds__(256) mirror(float* values) {
    __shared__ volatile float tile[TILE];
    tile[THREAD] = values[THREAD];
    BARRIER();
    values[THREAD] = tile[TILE - 1 - THREAD];
}

// LIVE values are in registers at once.
extern "C" __global__ void __launch_bounds__(1024) crowded(volatile float* values) {
    float live[LIVE];
#pragma unroll
    for (int i = 0; i < LIVE; ++i)
        live[i] = values[THREAD + i];
#pragma unroll
    for (int i = 0; i < LIVE; ++i)
        values[THREAD + i] = live[LIVE - 1 - i];
}
#endif

#if defined(NOT_ON_RDNA) && !defined(__gfx1030__)
__global__ void wide(double* values) {
    values[THREAD] = 1;
}
#endif

#ifdef LINKED
extern __device__ float elsewhere(float);
__device__ float offered(float value) {
    return value + 1;
}
__attribute__((weak)) __device__ float replaceable(float value) {
    return value + 2;
}
__global__ void calling(float* values) {
    values[THREAD] = elsewhere(replaceable(values[0]));
}
#endif

#ifdef STATIC_KERNEL
static __global__ void hidden(int* values) {
    values[THREAD] = 1;
}
void* hiddenKernel = (void*)hidden;
#endif
