#include "core/process/arguments.h"

#include <algorithm>

namespace fatline {

Strings utf8Arguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

} // namespace fatline
