#include "core/diagnostics/pattern.h"
#include "core/diagnostics/rules.h"
#include "core/support/message.h"

namespace fatline {
namespace {

bool explainMissingFlag(const Fault& fault, const std::string& flag, std::string explanation) {
    return fault.explain("needs-nvcc-flag", std::move(explanation),
                         msg("Add \"%1\" to '%2' in %3.", flag, "flags", fault.table()),
                         fault.evidence.adding(fault.target, "flags", flag));
}

bool explainCall(const Fault& fault) {
    static const Pattern hostCode(
        R"re(^calling a __host__ function\("(.*)"\) from a (__host__ )?__(global|device)__ function|^identifier "(.*)" is undefined in device code)re");
    static const Pattern deviceCode(R"re(^calling a __device__ function\("(.*)"\) from a __host__ function)re");
    if (const auto parts = hostCode.find(fault.diagnostic.message))
        return fault.explain(
            "host-code-on-device",
            msg("'%1' exists only on the host, and this code runs on the GPU.", parts->at(1) + parts->at(4)),
            msg("If it is yours, declare it __device__ too. If it is a library's, use one that device code can call."));
    if (const auto parts = deviceCode.find(fault.diagnostic.message))
        return fault.explain("device-code-on-host",
                             msg("'%1' exists only on the GPU, and this code runs on the host.", parts->at(1)),
                             msg("Call it from a kernel. If it is yours, you can declare it __host__ __device__."));
    return false;
}

} // namespace

bool explainNvccMessage(const Fault& fault) {
    const llvm::StringRef message = fault.diagnostic.message;
    if (message.contains("'--expt-relaxed-constexpr' can be used"))
        return explainMissingFlag(fault, "--expt-relaxed-constexpr",
                                  msg("nvcc takes a constexpr function for the host's, unless it is told otherwise."));
    if (message.contains("requires --extended-lambda"))
        return explainMissingFlag(fault, "--extended-lambda",
                                  msg("nvcc allows a device lambda in host code only when it is asked to."));
    if (message.contains("requires separate compilation mode"))
        return fault.explain(
            "needs-rdc",
            msg("A kernel that launches another calls CUDA's device runtime, which only a device link can add."),
            msg("Set rdc = true in %1.", fault.table()),
            fault.evidence.setting(fault.target, "rdc", true, fault.target.rdc.origin));
    if (message.contains("unsupported GNU version") || message.contains("unsupported clang version"))
        return fault.explain("host-compiler-unsupported",
                             msg("Each CUDA toolkit accepts only the host compilers that it was tested with."),
                             msg("Name a GCC or clang that this toolkit supports in 'host_compiler'."));
    if (message.starts_with("elfLink linker library load error"))
        return fault.explain("toolkit-incomplete", msg("nvlink needs libnvvm for -dlto, and this toolkit lacks it."),
                             msg("Install the whole toolkit, or remove -dlto."));
    return explainCall(fault);
}

} // namespace fatline
