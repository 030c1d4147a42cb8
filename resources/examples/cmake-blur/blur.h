#pragma once

#include "radius.h"

// Each value becomes the average of itself and its neighbours. The ends wrap around.
void blurOnCpu(const float* in, float* out, int count);

// False if there is no GPU, or if it failed.
bool blurOnGpu(const float* in, float* out, int count);
