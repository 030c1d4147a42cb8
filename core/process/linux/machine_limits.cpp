#include "core/process/environment.h"
#include "core/process/native.h"
#include "core/process/system_text.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MathExtras.h>

namespace fatline {
namespace {

/// None for "max" and "-1", which mean no limit.
std::optional<uint64_t> numberAfter(llvm::StringRef text, llvm::StringRef label = "") {
    llvm::StringRef rest = label.empty() ? text : text.split(label).second.ltrim();
    uint64_t number = 0;
    return rest.consumeInteger(10, number) ? std::nullopt : std::optional(number);
}

void applyGroup(MachineLimits& limits, const std::string& folder, bool isVersion2) {
    const auto read = [&](const char* version2, const char* version1) {
        return systemText(joinPath(folder, isVersion2 ? version2 : version1));
    };
    const std::string quotaText = read("cpu.max", "cpu.cfs_quota_us");
    if (const auto quota = numberAfter(quotaText)) {
        const auto period = numberAfter(read("cpu.max", "cpu.cfs_period_us"), isVersion2 ? " " : "");
        if (period.value_or(0) > 0)
            limits.cores = std::clamp<uint64_t>(llvm::divideCeil(*quota, *period), 1, limits.cores);
    }
    if (const auto most = numberAfter(read("memory.max", "memory.limit_in_bytes"))) {
        const uint64_t used = numberAfter(read("memory.current", "memory.usage_in_bytes")).value_or(0);
        const uint64_t reclaimable =
            numberAfter(read("memory.stat", "memory.stat"), isVersion2 ? "inactive_file" : "total_inactive_file")
                .value_or(0);
        limits.memory = std::min(limits.memory, *most - std::min(*most, used - std::min(used, reclaimable)));
    }
}

} // namespace

void native::narrow(MachineLimits& limits, const std::string& root) {
    if (const auto kibibytes = numberAfter(systemText(root + "/proc/meminfo"), "MemAvailable:"))
        limits.memory = *kibibytes * 1024;

    for (const llvm::StringRef line : split(systemText(root + "/proc/self/cgroup"), '\n')) {
        const auto [controllers, group] = line.split(':').second.split(':');
        const Strings names = fatline::split(controllers, ',');
        if (!names.empty() && !llvm::is_contained(names, "cpu") && !llvm::is_contained(names, "memory"))
            continue;
        // A limit on any enclosing group binds too, as a batch system's does.
        std::string folder = root + "/sys/fs/cgroup/" + controllers.str();
        applyGroup(limits, folder, names.empty());
        for (const std::string& part : fatline::split(group, '/')) {
            folder = joinPath(folder, part);
            applyGroup(limits, folder, names.empty());
        }
    }
}

std::map<std::string, std::string> compilerTuning(bool isLlvm) {
    if (!environmentVariable("GLIBC_TUNABLES").empty())
        return {};
    // A heap that grows in huge pages saves a short job of clang's a third of its page faults. nvcc's tools lose by it.
    return {{"GLIBC_TUNABLES", std::string(isLlvm ? "glibc.malloc.hugetlb=1:" : "") +
                                   "glibc.malloc.top_pad=4194304:glibc.malloc.tcache_count=1000"}};
}

} // namespace fatline
