#include "core/process/native.h"

namespace fatline::native {

std::error_code runObservedChild(const Command& command, const ProcessOptions& options, ProcessResult& result) {
    return runChild(command, options, result);
}

} // namespace fatline::native
