#include "shared.h"

__device__ Pair::Pair(int start) : count(start) {}

__device__ int counter = 3;
__device__ int* pointerToCounter = &counter;
static __device__ float hidden[4];
__constant__ float coefficients[4];
static __device__ const float table[] = {1, 2, 3, 5, 8};
extern __shared__ float dynamic[];

KERNEL(counts, atomicAdd(&counter, 1))
KERNEL(countsToo, atomicAdd(pointerToCounter, 2))
KERNEL(writesHidden, hidden[threadIdx.x % 4] = sum)
KERNEL(readsHidden, hidden[threadIdx.x % 4] + coefficients[1])
KERNEL(looksUp, table[threadIdx.x % 5] + table[2])
KERNEL(tiles, tiled(sum) + dynamic[threadIdx.x])
KERNEL(tilesToo, tiled(-sum) + Pair(4).count)
KERNEL(tallies, ++Tally<1>::value() + sinf(sum))
KERNEL(talliesToo, --Tally<1>::value() + sinf(-sum))
KERNEL(edited, 1.25f)

template <int N>
KERNEL(instance, N)

int main() {
    instance<1><<<1, 1>>>(nullptr, nullptr);
    instance<2><<<1, 1>>>(nullptr, nullptr);
    return hipMemcpyToSymbol(coefficients, "", 1);
}
