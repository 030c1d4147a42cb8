#ifdef __HIP__
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
#else
#define GPU(name) cuda##name
#endif

#include "blur.h"

__host__ __device__ static float averageAround(const float* in, int at, int count) {
    float sum = 0;
    for (int offset = -radius; offset <= radius; ++offset)
        sum += in[(at + offset + count) % count];
    return sum / (2 * radius + 1);
}

__global__ void blur(const float* in, float* out, int count) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at < count)
        out[at] = averageAround(in, at, count);
}

void blurOnCpu(const float* in, float* out, int count) {
    for (int at = 0; at < count; ++at)
        out[at] = averageAround(in, at, count);
}

bool blurOnGpu(const float* in, float* out, int count) {
    const size_t bytes = count * sizeof(float);
    float* both = nullptr;
    if (GPU(Malloc)(&both, 2 * bytes) != GPU(Success))
        return false;
    bool ok = GPU(Memcpy)(both, in, bytes, GPU(MemcpyHostToDevice)) == GPU(Success);
    blur<<<(count + 255) / 256, 256>>>(both, both + count, count);
    ok = ok && GPU(GetLastError)() == GPU(Success);
    ok = ok && GPU(Memcpy)(out, both + count, bytes, GPU(MemcpyDeviceToHost)) == GPU(Success);
    return GPU(Free)(both) == GPU(Success) && ok;
}
