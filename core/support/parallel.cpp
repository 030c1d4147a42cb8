#include "core/support/parallel.h"

#include <llvm/Support/Threading.h>

#include <atomic>
#include <thread>
#include <vector>

namespace fatline {

unsigned availableCores() {
    return llvm::hardware_concurrency().compute_thread_count();
}

void forEachInParallel(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::jthread> threads;
    for (size_t started = 1; started < std::min<size_t>(count, availableCores()); ++started)
        threads.emplace_back(drain);
    drain();
}

} // namespace fatline
