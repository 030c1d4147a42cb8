#include "stencil.h"

__device__ double diffuse(const double* at, double rate) {
    return at[0] + rate * (at[-1] - 2 * at[0] + at[1]);
}
