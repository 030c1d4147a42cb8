#include "core/process/jobserver.h"

#include "core/process/environment.h"
#include "core/process/native.h"

namespace fatline {

bool jobserverIsReachable() {
    static const bool isReachable = [] {
        std::string address;
        for (const std::string& flag : split(environmentVariable("MAKEFLAGS"), ' '))
            if (flag.starts_with("--jobserver-auth=") || flag.starts_with("--jobserver-fds="))
                address = flag.substr(flag.find('=') + 1);
        return !address.empty() && native::isJobserver(address);
    }();
    return isReachable;
}

} // namespace fatline
