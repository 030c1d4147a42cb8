#pragma once

#include <hip/hip_runtime.h>

// The temperature of the point `at` one time step later. It reads both neighbours.
__device__ double diffuse(const double* at, double rate);
