#include "stencil.h"

#include <stdio.h>
#include <stdlib.h>

extern "C" double exact_temperature(int point, int points, int steps, double rate);

constexpr int points = 1024;
constexpr int steps = 2000;
constexpr int blockSize = 256;
constexpr double rate = 0.25;

__global__ void advance(const double* now, double* next) {
    __shared__ double tile[blockSize + 2];
    const int point = blockIdx.x * blockSize + threadIdx.x;
    const int slot = threadIdx.x + 1;
    const bool isEnd = point == 0 || point == points - 1;

    tile[slot] = now[point];
    if (slot == 1 && !isEnd)
        tile[0] = now[point - 1];
    if (slot == blockSize && !isEnd)
        tile[slot + 1] = now[point + 1];
    __syncthreads();

    next[point] = isEnd ? 0 : diffuse(&tile[slot], rate);
}

static void check(hipError_t status) {
    if (status != hipSuccess) {
        fprintf(stderr, "HIP failed: %s\n", hipGetErrorString(status));
        exit(1);
    }
}

int main() {
    int devices = 0;
    if (hipGetDeviceCount(&devices) != hipSuccess || devices == 0) {
        fputs("No AMD GPU was found, so nothing was computed.\n", stderr);
        return 1;
    }

    static double rod[points];
    for (int point = 0; point < points; ++point)
        rod[point] = exact_temperature(point, points, 0, rate);

    double* buffers[2];
    for (double*& buffer : buffers)
        check(hipMalloc(&buffer, sizeof rod));
    check(hipMemcpy(buffers[0], rod, sizeof rod, hipMemcpyHostToDevice));
    for (int step = 0; step < steps; ++step)
        advance<<<points / blockSize, blockSize>>>(buffers[step % 2], buffers[1 - step % 2]);
    check(hipGetLastError());
    check(hipMemcpy(rod, buffers[steps % 2], sizeof rod, hipMemcpyDeviceToHost));
    for (double* buffer : buffers)
        check(hipFree(buffer));

    int wrong = 0;
    for (int point = 0; point < points; ++point)
        wrong += !(fabs(rod[point] - exact_temperature(point, points, steps, rate)) < 1e-9);
    printf("%s: %d of %d points differ from the exact solution\n", wrong ? "FAILED" : "Passed", wrong, points);
    return wrong != 0;
}
