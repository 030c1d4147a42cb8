#include "blur.h"

#include <cmath>
#include <cstdio>
#include <vector>

int main(int argc, char**) {
    constexpr int count = 1000;
    std::vector<float> in(count), out(count);
    in[count / 2] = 1;

    if (argc > 1) {
        blurOnCpu(in.data(), out.data(), count);
    } else if (!blurOnGpu(in.data(), out.data(), count)) {
        std::fprintf(stderr, "No GPU was found that can run this, so nothing was computed.\n");
        return 1;
    }

    int wrong = 0;
    for (int at = 0; at < count; ++at) {
        const float expected = std::abs(at - count / 2) <= radius ? 1.0f / (2 * radius + 1) : 0;
        wrong += std::abs(out[at] - expected) > 1e-6f;
    }
    std::printf("%s: %d of %d values are wrong\n", wrong ? "FAILED" : "Passed", wrong, count);
    return wrong != 0;
}
