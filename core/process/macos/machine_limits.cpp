#include "core/process/native.h"

#include <mach/mach.h>

namespace fatline {

void native::narrow(MachineLimits& limits, const std::string&) {
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    const mach_port_t host = mach_host_self();
    if (host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count) == KERN_SUCCESS)
        limits.memory = (uint64_t{pages.free_count} + pages.inactive_count) * vm_page_size;
    mach_port_deallocate(mach_task_self(), host);
}

std::map<std::string, std::string> compilerTuning(bool /*isLlvm*/) {
    return {};
}

} // namespace fatline
