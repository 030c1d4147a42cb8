#include "core/process/native.h"
#include "core/process/windows/win32.h"

#include <algorithm>

namespace fatline {

void native::narrow(MachineLimits& limits, const std::string&) {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    if (GlobalMemoryStatusEx(&memory))
        limits.memory = std::min(memory.ullAvailPhys, memory.ullAvailPageFile);

    // Containers and batch systems set their limits on the job that this process is in.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    if (QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr) &&
        (job.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_JOB_MEMORY))
        limits.memory = std::min<uint64_t>(limits.memory, job.JobMemoryLimit);
}

std::map<std::string, std::string> compilerTuning(bool /*isLlvm*/) {
    return {};
}

} // namespace fatline
