// Prints NVIDIA's own answer for a grid of cases: SM, block size, registers, shared bytes, resident blocks.
#include <cuda_occupancy.h>

#include <cstdio>
#include <initializer_list>

int main() {
    // From the programming guide's table of compute capabilities.
    const struct {
        int sm, threads, sharedKib;
    } devices[] = {{70, 2048, 96},   {75, 1024, 64},   {80, 2048, 164},  {86, 1536, 100},
                   {87, 1536, 164},  {89, 1536, 100},  {90, 2048, 228},  {100, 2048, 228},
                   {103, 2048, 228}, {110, 1536, 228}, {120, 1536, 100}, {121, 1536, 100}};
    for (const auto& [sm, threads, sharedKib] : devices) {
        cudaOccDeviceProp device;
        device.computeMajor = sm / 10;
        device.computeMinor = sm % 10;
        device.maxThreadsPerBlock = 1024;
        device.maxThreadsPerMultiprocessor = threads;
        device.regsPerBlock = device.regsPerMultiprocessor = 65536;
        device.warpSize = 32;
        device.numSms = 1;
        device.sharedMemPerBlock = 48 * 1024;
        device.sharedMemPerMultiprocessor = sharedKib * 1024;
        device.reservedSharedMemPerBlock = sm >= 80 ? 1024 : 0;
        device.sharedMemPerBlockOptin = device.sharedMemPerMultiprocessor - device.reservedSharedMemPerBlock;
        for (const int blockSize : {32, 96, 128, 200, 256, 640, 1024}) {
            for (const int registers : {8, 32, 33, 41, 64, 72, 128, 168, 255}) {
                for (const int shared : {0, 100, 4000, 16384, 33000, 49152}) {
                    cudaOccFuncAttributes kernel;
                    kernel.maxThreadsPerBlock = 1024;
                    kernel.numRegs = registers;
                    kernel.sharedSizeBytes = shared;
                    kernel.numBlockBarriers = 1;
                    const cudaOccDeviceState state;
                    cudaOccResult result;
                    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, blockSize, 0) ==
                        CUDA_OCC_SUCCESS)
                        std::printf("%d %d %d %d %d\n", sm, blockSize, registers, shared,
                                    result.activeBlocksPerMultiprocessor);
                }
            }
        }
    }
}
