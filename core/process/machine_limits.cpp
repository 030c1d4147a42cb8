#include "core/process/machine_limits.h"

#include "core/process/native.h"
#include "core/support/parallel.h"

namespace fatline {

MachineLimits machineLimits(const std::string& root) {
    MachineLimits limits{availableCores()};
    native::narrow(limits, root);
    return limits;
}

} // namespace fatline
