#pragma once

#include <string_view>

namespace fatline {

/// Ask before parsing what someone else wrote: LLVM's parser recurses without a limit.
bool nestsDeeperThan(size_t limit, std::string_view json);

} // namespace fatline
