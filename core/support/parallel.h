#pragma once

#include <cstddef>
#include <functional>

namespace fatline {

/// The processors that this process may use.
unsigned availableCores();

/// Calls `work` for each index below `count`, on up to availableCores() threads, and waits for all.
void forEachInParallel(size_t count, const std::function<void(size_t)>& work);

} // namespace fatline
