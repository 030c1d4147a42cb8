#include "shared.h"

template <int Unused>
__global__ void tellArch(int* out) {
#ifdef __CUDA_ARCH__
    *out = __CUDA_ARCH__ / 10;
#endif
}

int main() {
    const int arch = resultOf([](int* out) { tellArch<0><<<1, 1>>>(out); });
    const bool isRight = arch > 0 && first(7) == 7 * factor && second(5) == 10 + factor;
    std::printf("%s with the code for sm_%d and the factor %d\n", isRight ? "Passed" : "FAILED", arch, factor);
    return !isRight;
}
