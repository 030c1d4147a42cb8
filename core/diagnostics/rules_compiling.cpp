#include "core/diagnostics/pattern.h"
#include "core/diagnostics/rules.h"
#include "core/project/glob.h"
#include "core/project/text_edit.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/diagnostics/tool_output.h"
#include "core/driver/clang/capability.h"
#include "core/options/option.h"
#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

struct ResourceLimit {
    const char* code;
    const char* pattern; ///< its groups are the need and the limit
    const char* explanation;
    const char* fix;
};

constexpr std::array<ResourceLimit, 7> resourceLimits{{
    {"shared-memory-limit", R"(local memory \(([0-9]+)\) exceeds limit \(([0-9]+)\))",
     msgLater(
         "\"Local memory\" is AMD's name for __shared__ memory (LDS). The kernel declares %1 bytes of it, and a block on this GPU can have %2."),
     msgLater(
         "Shrink the __shared__ arrays to %2 bytes or less in all. A define in a device table can give each GPU its own tile size.")},
    {"shared-memory-limit", R"(too much shared data \((0x[0-9a-f]+) bytes, (0x[0-9a-f]+) max)",
     msgLater("The kernel declares %1 bytes of __shared__ memory, and NVIDIA GPUs allow %2 in arrays of a fixed size."),
     msgLater(
         "Shrink the __shared__ arrays to %2 bytes or less in all, or use extern __shared__ memory and raise its limit with cudaFuncSetAttribute.")},
    {"stack-limit", R"(stack frame size \(([0-9]+)\) exceeds limit \(([0-9]+)\))",
     msgLater("The function's local variables take %1 bytes in each thread, and this GPU allows %2."),
     msgLater("Move the large local arrays to memory that the host allocates.")},
    {"stack-limit", R"(too much local data \((0x[0-9a-f]+) bytes, (0x[0-9a-f]+) max)",
     msgLater("The function's local variables take %1 bytes in each thread, and this GPU allows %2."),
     msgLater("Move the large local arrays to memory that the host allocates.")},
    {"argument-limit", R"(too much parameter space \((0x[0-9a-f]+) bytes, (0x[0-9a-f]+) max)",
     msgLater("The kernel's arguments take %1 bytes, and a launch can pass %2."),
     msgLater("Copy the large argument to device memory, and pass a pointer to it.")},
    {"constant-memory-limit", R"(too much global constant data \((0x[0-9a-f]+) bytes, (0x[0-9a-f]+) max)",
     msgLater("The __constant__ variables take %1 bytes together, and NVIDIA GPUs have %2."),
     msgLater("Declare the largest of them __device__ instead.")},
    {"register-limit", R"(registers \(([0-9]+)\) exceeds limit \(([0-9]+)\))",
     msgLater("The function needs %1 registers, and may have %2."),
     msgLater("Lower the kernel's __launch_bounds__, or split the kernel.")},
}};

std::string inDecimal(StringRef number) {
    uint64_t value = 0;
    return number.getAsInteger(0, value) ? number.str() : std::to_string(value);
}

std::optional<TargetId> firstArch(const Diagnostic& diagnostic) {
    const Result<TargetId> arch = parseTargetId(diagnostic.archs.empty() ? "" : diagnostic.archs.front());
    return arch ? std::optional(*arch) : std::nullopt;
}

/// The condition under which code is compiled for none of the archs that refused it.
std::string guardAgainst(const Diagnostic& diagnostic) {
    static const Pattern firstCapable("(requires \\.target|needs target feature) \\(*sm_([0-9]+)");
    const auto capable = firstCapable.find(diagnostic.message);
    if (capable && llvm::all_of(diagnostic.archs, [&](const std::string& arch) {
            const auto capability = computeCapability(arch);
            return capability && capability->major * 10 + capability->minor < std::stoi(capable->at(2).substr(0, 4));
        }))
        return "#if __CUDA_ARCH__ >= " + capable->at(2) + "0";
    Strings terms;
    for (const std::string& arch : diagnostic.archs) {
        std::string processor = StringRef(arch).split(':').first.str();
        std::ranges::replace(processor, '-', '_');
        const auto capability = computeCapability(processor);
        const std::string term =
            capability ? "__CUDA_ARCH__ != " + std::to_string(capability->major * 100 + capability->minor * 10)
                       : "!defined(__" + processor + "__)";
        if (!llvm::is_contained(terms, term))
            terms.push_back(term);
    }
    return "#if " + join(terms, " && ");
}

/// The name that a "not found" or "undeclared" error is about.
std::string unknownNameIn(const std::string& message) {
    static const Pattern unknown(
        "^(use of undeclared identifier|unknown type name|call to undeclared function|use of unknown builtin) '?([^' ]+)|^'([^']+)' file not found");
    const auto parts = unknown.find(message);
    return parts ? parts->at(2) + parts->at(3) : "";
}

/// "-fcf-protection=full" and "cf-protection=return" have the same stem.
StringRef stemOf(StringRef option) {
    option = option.ltrim('-').split('=').first;
    option.consume_front("f");
    return option;
}

} // namespace

bool explainResourceLimit(const Fault& fault) {
    static const Pattern function("(in|function) '(.+)'");
    for (const ResourceLimit& limit : resourceLimits) {
        const auto parts = Pattern(limit.pattern).find(fault.diagnostic.message);
        if (!parts)
            continue;
        if (const auto name = function.find(fault.diagnostic.message); name && fault.diagnostic.location.line == 0)
            for (const SourceDefinition& definition : fault.evidence.definitionsOf(name->at(2)))
                if (!fault.source() || definition.source == fault.source())
                    fault.diagnostic.location = definition.location;
        const std::string need = inDecimal(parts->at(1));
        const std::string most = inDecimal(parts->at(2));
        return fault.explain(limit.code, msg(limit.explanation, need, most), msg(limit.fix, need, most));
    }
    return false;
}

bool explainMissingInstruction(const Fault& fault) {
    static const Pattern lacking(
        "needs target feature|requires \\.target sm_|not supported on (this GPU|\\.target|subtarget)|Cannot select: intrinsic");
    static const Pattern inAssembly(
        "^(invalid operand for instruction|instruction requires|operands are not valid for this GPU)");
    if (!fault.diagnostic.archs.empty() && inAssembly.isIn(fault.diagnostic.message) &&
        fault.diagnostic.archs.size() < fault.target.archs.size())
        return fault.explain(
            "instruction-not-on-arch",
            msg("This assembly does not fit %1. GPUs differ in their instructions, and a wave's mask has 32 bits on some and 64 on others.",
                join(fault.diagnostic.archs)),
            msg("Guard it with '%1' and give the others another path.", guardAgainst(fault.diagnostic)));
    if (fault.diagnostic.archs.empty() || !lacking.isIn(fault.diagnostic.message))
        return false;
    const std::string archs = join(fault.diagnostic.archs);
    static const Pattern ofOneGeneration("wgmma|setmaxnreg|tcgen05|sm_[0-9]+[af]");
    if (const std::string form = fault.diagnostic.archs.front() + "a";
        fault.diagnostic.archs.size() == 1 && ofOneGeneration.isIn(fault.diagnostic.message) && parseTargetId(form) &&
        (form == "sm_90a") != StringRef(fault.diagnostic.message).contains("tcgen05")) {
        Strings all;
        for (const TargetId& arch : fault.target.archIds())
            all.push_back(toString(arch) == archs ? form : toString(arch));
        return fault.explain(
            "instruction-not-on-arch",
            msg("Instructions that only one generation has need the 'a' form of its arch, and %1 is the plain form.",
                archs),
            msg("Write %1 in place of %2 in 'archs'. That code does not run on later GPUs.", form, archs),
            fault.target.archs.empty()
                ? std::vector<SettingEdit>()
                : fault.evidence.setting(fault.target, "archs", all, fault.target.archs.front().origin));
    }
    return fault.explain(
        "instruction-not-on-arch",
        msg("This builtin or instruction exists on some GPUs only, and not on %1. The file is compiled for every GPU in 'archs'.",
            archs),
        msg("Guard it with '%1' and give the others another path, or remove %2 from 'archs'.",
            guardAgainst(fault.diagnostic), archs));
}

bool explainCallAcrossSides(const Fault& fault) {
    static const Pattern hostFromDevice(
        "(call|reference) to __host__ (function|variable)( '.*')? (from|in) __(global|device|host__ __device)__ function");
    static const Pattern deviceFromHost(
        "(call|reference) to __device__ function( '.*')? (from|in) __host__ (__device__ )?function");
    std::vector<DiagnosticNote> lines{{fault.diagnostic.message}};
    llvm::append_range(lines, fault.diagnostic.notes);
    for (const DiagnosticNote& line : lines) {
        const auto parts = hostFromDevice.find(line.message);
        if (parts && fault.evidence.isInstalled(fault.diagnostic.location.file))
            return fault.explain(
                "host-code-on-device",
                msg("Device code uses a function of a library, which in turn uses something that only the host has."),
                msg("Do this in host code, or use a library that is written for GPUs, such as libcu++ or rocThrust."));
        const bool isOwn = llvm::none_of(lines, [&](const DiagnosticNote& each) {
            return fault.evidence.isInstalled(each.location.file) && !StringRef(each.message).contains("included");
        });
        if (parts && isOwn && fault.diagnostic.archs.empty() && parts->at(2) == "function" && fault.job &&
            fault.job->arch.empty() && !fault.job->runsWhole)
            return fault.explain(
                "host-code-on-device",
                msg("The host's pass reads kernels too, and there this function lacks __device__. A macro that depends on __CUDA_ARCH__ or __HIP_DEVICE_COMPILE__ does that."),
                msg("Give it __device__ in both passes: test __CUDACC__ or __HIPCC__."));
        if (parts && parts->at(2) == "variable")
            return fault.explain(
                "host-code-on-device",
                msg("A variable without __device__ lives in the host's memory, which device code cannot name."),
                msg("Pass its value to the kernel, or declare it constexpr, __constant__ or __device__."));
        if (parts)
            return fault.explain(
                "host-code-on-device",
                msg("A function without __device__ is compiled for the host only, so device code cannot call it."),
                !isOwn
                    ? msg("The function belongs to a host library: call it from host code, and pass its result to the kernel.")
                    : msg("Mark the function __host__ __device__."));
        if (deviceFromHost.isIn(line.message))
            return fault.explain(
                "device-code-on-host",
                msg("A __device__ function is compiled for the GPU only, so host code cannot call it."),
                isOwn
                    ? msg("Mark the function __host__ __device__.")
                    : msg("The function belongs to the SDK: call it from device code, and use the C++ library's on the host."));
    }
    return false;
}

bool explainHostFlag(const Fault& fault) {
    static const Pattern refusal(
        "option '([^']+)' (cannot be specified on this target|for target '(amdgcn|amdgpu|nvptx))");
    static const Pattern unknownValue("^unknown (FP unit|target CPU|target ABI) '([^']+)'");
    const auto option = refusal.find(fault.diagnostic.message);
    const auto value = unknownValue.find(fault.diagnostic.message);
    const bool isOnDevice = !fault.diagnostic.archs.empty() || (option && !option->at(3).empty());
    if (!isOnDevice || (!option && !value))
        return false;
    const auto isRefused = [&](const std::string& flag) {
        return option ? stemOf(flag) == stemOf(option->at(1))
                      : flag.starts_with("-m") && flag.ends_with("=" + value->at(2));
    };
    for (const SourceSettings& source : fault.target.sources) {
        for (const SourcedText& flag : source.host.flags) {
            if (source.devices.empty() || !isRefused(flag.value))
                continue;
            const Project& project = fault.evidence.project();
            std::vector<SettingEdit> edits = project.replacementOf(flag, {});
            if (!edits.empty())
                edits.push_back(project.additionTo(edits.front().table, "host_flags", flag.value));
            fault.diagnostic.location = flag.origin.location;
            return fault.explain(
                "host-flag-on-device",
                msg("%1 is an option for the CPU, and 'flags' go to the GPU's compile too.", flag.value),
                msg("Move \"%1\" from 'flags' to 'host_flags'.", flag.value), edits);
        }
    }
    return false;
}

bool explainOtherVendorsCode(const Fault& fault) {
    static const Pattern ofNvidia(
        "^(cuda[A-Z_./]|cu(blas|fft|rand|sparse|solver)|cooperative_groups\\.h|cub/|mma\\.h|__nvvm_|__nv_)");
    static const Pattern ofAmd("^(hip[A-Z_/]|hip(blas|fft|rand|sparse|cub)|roc(blas|fft|prim)|__builtin_amdgcn_|HIP_)");
    static const Pattern nvidiaHeader(
        "^/(.*/)?(cuda[^/_]*/(.*/)?include/|include/(crt/|cuda_|vector_types|driver_types))");
    static const Pattern amdHeader("^/(.*/)?include/hip/");
    Diagnostic& diagnostic = fault.diagnostic;
    const std::string name = unknownNameIn(diagnostic.message);
    const std::optional<TargetId> arch = firstArch(diagnostic);
    const auto isFor = [&](Model model, Vendor vendor) {
        return fault.target.model.value == model || (arch && arch->vendor == vendor && name.starts_with("__"));
    };
    const bool isForAmd = isFor(Model::Hip, Vendor::Amd);
    if (!isForAmd && !isFor(Model::Cuda, Vendor::Nvidia))
        return false;
    const std::string fix =
        isForAmd
            ? msg("Port it to HIP (hipify does most of that), keep it under '#ifdef __CUDA__', or set model = \"cuda\" and NVIDIA 'archs' in %1.",
                  fault.table())
            : msg("Use CUDA's counterpart, keep it under '#ifdef __HIP__', or set model = \"hip\" and AMD 'archs' in %1.",
                  fault.table());
    if ((isForAmd ? nvidiaHeader : amdHeader).isIn(diagnostic.location.file)) {
        // The header has many errors, and what must change is the source that includes it.
        diagnostic.notes.insert(diagnostic.notes.begin(), {msg("the error is here"), diagnostic.location});
        diagnostic.location = {fault.job ? fault.job->source : ""};
        return fault.explain(
            "other-vendors-code",
            isForAmd
                ? msg("This file includes a header of NVIDIA's CUDA, and is compiled for AMD GPUs.")
                : msg("This file includes a header of AMD's HIP, and is compiled for NVIDIA GPUs. There those headers only wrap CUDA, and they do not fit this CUDA release."),
            fix);
    }
    return (isForAmd ? ofNvidia : ofAmd).isIn(name) &&
           fault.explain("other-vendors-code",
                         isForAmd ? msg("'%1' belongs to NVIDIA's CUDA, and this file is compiled for AMD GPUs.", name)
                                  : msg("'%1' belongs to AMD's HIP, and this file is compiled for NVIDIA GPUs.", name),
                         fix);
}

bool explainOtherVendorsAssembly(const Fault& fault) {
    static const Pattern ptxOnAmd(
        "invalid instruction.*instantiated into assembly.*\\.[subf](16|32|64)|invalid (in|out)put constraint '=?[lfdh]' in asm");
    static const Pattern amdOnNvidia(
        "invalid (in|out)put constraint '=?[vs]' in asm|(known instruction:|error near) '(v|s|ds)_");
    const std::optional<TargetId> arch = firstArch(fault.diagnostic);
    if (!arch || arch->vendor == Vendor::Cpu ||
        !(arch->vendor == Vendor::Amd ? ptxOnAmd : amdOnNvidia).isIn(fault.diagnostic.toolText))
        return false;
    return fault.explain(
        "other-vendors-code",
        msg("This inline assembly is for the other vendor's GPUs, and the file is compiled for %1.", toString(*arch)),
        msg("Keep it under '#ifdef %1', and give this GPU another path.",
            arch->vendor == Vendor::Amd ? "__NVPTX__" : "__AMDGCN__"));
}

bool explainUnknownGpuKeyword(const Fault& fault) {
    static const Pattern keyword(
        "^(__(global|device|host|shared|constant|syncthreads)(__)?|(thread|block)Idx|(block|grid)Dim|dim3|(__)?hip[A-Z][A-Za-z]+)$");
    const std::string name = unknownNameIn(fault.diagnostic.message);
    const SourceSettings* source = fault.source();
    if (!source || !keyword.isIn(name))
        return false;
    const std::string& path = source->path.value;
    if (source->model.value == Model::Hip) {
        const Result<std::string> text = readFile(joinPath(fault.evidence.plan().folder, path));
        return text && !StringRef(*text).contains("hip_runtime.h") &&
               fault.explain(
                   "missing-hip-header",
                   msg("Unlike CUDA's, HIP's keywords and functions come from a header that each file must include."),
                   msg("Add '#include <hip/hip_runtime.h>' at the top of %1.", path));
    }
    if (source->model.value == Model::Cuda || name.find("hip") != std::string::npos)
        return false;
    const Model model = fault.target.model.value.value_or(Model::Host);
    const std::string explanation =
        msg("%1 holds HIP or CUDA code, but its model is '%2'.", path, fatline::name(source->model.value));
    if (model != Model::Hip && model != Model::Cuda)
        return fault.explain("kernel-in-host-file", explanation,
                             msg("Set model = \"hip\" or \"cuda\", and 'archs', in %1.", fault.table()));
    const SettingEdit edit{{"targets", fault.target.name, "file", path}, "model", std::string(fatline::name(model))};
    return fault.explain("kernel-in-host-file", explanation,
                         msg("Set model = \"%1\" in %2.", fatline::name(model), tomlHeader(edit.table)), {edit});
}

bool explainBrokenSystemHeaders(const Fault& fault) {
    static const Pattern standard(
        "^(c?(math|stdlib|stdint|stddef|stdio|string|limits|assert)(\\.h)?|new|algorithm|type_traits|utility|vector|iostream|complex|memory)$");
    const std::string header = missingHeaderIn(fault.diagnostic.message);
    const SourceSettings* source = fault.source();
    if (!standard.isIn(header) || !source)
        return false;
    const Project& project = fault.evidence.project();
    for (const SourcedList* list : {&source->host.flags, &source->host.sideFlags}) {
        const Strings words = Arguments(*list).texts();
        for (const ParsedOption& option : readOptions(words, Dialect::Driver)) {
            const SourcedText& flag = (*list)[option.position];
            const std::string whole =
                join({words.begin() + option.position, words.begin() + option.position + option.length}, " ");
            if (option.kind == OptionKind::SystemFolder && option.value.rtrim('/') == "/usr/include")
                return fault.explain(
                    "system-headers-hidden",
                    msg("%1 puts that folder before the C++ library's, whose headers then no longer find the C library's behind them.",
                        whole),
                    msg("Remove %1 from %2: the folder is searched anyway.", whole, describe(flag.origin)));
            if (flag.value == "-stdlib=libc++")
                return fault.explain(
                    "no-cxx-library", msg("%1 asks for libc++, whose headers were not found.", whole),
                    msg("Install libc++ (Debian: libc++-dev, of clang's version), or remove %1.", whole),
                    project.replacementOf(flag, {}));
            if (isAmong(flag.value, "--gcc-toolchain* --gcc-install-dir* --sysroot* -nostdinc*"))
                return fault.explain("no-cxx-library", msg("With %1, clang does not find the standard library.", whole),
                                     msg("Correct or remove %1.", whole));
        }
    }
    return fault.explain(
        "no-cxx-library", msg("'%1' is a header of the standard library, which this compiler does not find.", header),
        msg("Install the C++ library of the newest GCC that is there (Debian: libstdc++-N-dev), or name another with --gcc-install-dir in 'flags'."));
}

bool explainHeaderNotFound(const Fault& fault) {
    const std::string header = missingHeaderIn(fault.diagnostic.message);
    if (header.empty())
        return false;
    Strings folders;
    for (const std::string& path : fault.evidence.projectFiles())
        if (("/" + path).ends_with("/" + header))
            folders.push_back(tidyPath("./" + path.substr(0, path.size() - header.size())));
    if (folders.size() != 1)
        return false;
    return fault.explain("header-not-found",
                         msg("The project has this header in '%1', which is not searched.", folders.front()),
                         msg("Add \"%1\" to '%2' in %3.", folders.front(), "include_dirs", fault.table()),
                         fault.evidence.adding(fault.target, "include_dirs", folders.front()));
}

} // namespace fatline
