#include "twist.h"

#ifndef COUNT
#define COUNT 72
#endif

extern "C" __global__ void light(float* values) {
    values[THREAD] = twist(values[0], values[1]);
}

extern "C" __global__ void BOUNDED heavy(double* values, int rounds) {
    double kept[COUNT];
#pragma unroll
    for (int i = 0; i < COUNT; ++i)
        kept[i] = values[i * 64 + THREAD];
#pragma unroll 1
    for (int round = 0; round < rounds; ++round) {
#pragma unroll
        for (int i = 0; i < COUNT; ++i)
            kept[i] = kept[i] * kept[(i + 7) % COUNT] + round;
    }
#pragma unroll
    for (int i = 0; i < COUNT; ++i)
        values[i * 64 + THREAD] = kept[i];
}

int main() {}
