#include "core/diagnostics/pattern.h"
#include "core/diagnostics/rules.h"
#include "core/diagnostics/tool_line.h"
#include "core/images/kernel_name.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>

#include "core/options/option.h"
#include <set>

namespace fatline {
namespace {

using Pieces = std::vector<const DevicePiece*>;

bool hasRdc(const TargetSettings& target) {
    return target.rdc.value || (target.model.value != Model::Hip && target.model.value != Model::Cuda);
}

Strings archsOf(const Pieces& pieces) {
    std::set<std::string> archs;
    for (const DevicePiece* piece : pieces)
        archs.insert(toString(piece->arch));
    return {archs.begin(), archs.end()};
}

/// Linkers word every cause of an undefined device symbol alike, so the inputs have to tell them apart. One cause, a
/// target ID that does not fit, never gets this far: the planner refuses it.
class UndefinedSymbol {
public:
    explicit UndefinedSymbol(const Fault& fault)
        : m_fault(fault), m_target(fault.target), m_symbol(symbolIn(fault.diagnostic.message)),
          m_pieces(fault.evidence.piecesFor(fault.target)), m_linked(fault.evidence.linkedInto(fault.target)) {
        for (const DevicePiece& piece : m_pieces)
            if (piece.defines(m_symbol))
                m_definers.push_back(&piece);
    }

    bool explain() {
        if (!findArch())
            return false;
        m_written = m_fault.evidence.definitionsOf(m_symbol);
        pointAtTheUser();
        return areLibrariesLeftOut() || isOfCLibrary() || isOfHostRuntime() || isFromDeviceLibraries() || needsRdc() ||
               isOnOtherArchs() || hasOtherSignature() || isInUnusedTarget() || isHiddenFromDevice() ||
               isOutsidePartialLink() || isNowhere();
    }

private:
    bool isNeededBy(const DevicePiece& piece) const {
        return piece.symbols.contains(comparableName(m_symbol)) && !piece.defines(m_symbol);
    }

    /// One job of the linker wrapper serves the host and every arch; then it is a device's error only if device code
    /// needs the symbol and nothing can give it.
    bool findArch() {
        static const Pattern cpuPluginCode("__omp_offloading_|-linux-gnu--");
        Diagnostic& diagnostic = m_fault.diagnostic;
        for (const auto& [arch, origin] : m_target.archs) {
            const auto serves = [&, id = arch](const DevicePiece& piece) {
                return piece.isLinkInput && canLinkInto(piece.arch, id);
            };
            const bool isLacking =
                llvm::any_of(m_pieces, [&](const DevicePiece& piece) { return serves(piece) && isNeededBy(piece); }) &&
                llvm::none_of(m_definers, [&](const DevicePiece* piece) { return serves(*piece); });
            const bool isInGnuLd = diagnostic.message.starts_with("undefined reference");
            const bool isGuessed =
                arch.vendor == Vendor::Cpu ? cpuPluginCode.isIn(diagnostic.toolText) : isLacking && !isInGnuLd;
            if (diagnostic.archs.empty() ? isGuessed : llvm::is_contained(diagnostic.archs, toString(arch))) {
                diagnostic.archs = diagnostic.archs.empty() ? Strings{toString(arch)} : diagnostic.archs;
                m_arch = arch;
                return true;
            }
        }
        return false;
    }

    void pointAtTheUser() const {
        for (const DevicePiece& piece : m_pieces)
            if (m_fault.diagnostic.location.file.empty() && piece.owner && isNeededBy(piece))
                m_fault.diagnostic.location.file = piece.from;
        SourceLocation& location = m_fault.diagnostic.location;
        const std::string name = libraryCall().value_or(m_symbol);
        if (location.line == 0 && !location.file.empty())
            location = m_fault.evidence.useOf(name, location.file);
        for (const SourceSettings& source : m_target.sources)
            if (const SourceLocation use = location.file.empty() && !source.devices.empty()
                                               ? m_fault.evidence.useOf(name, source.path.value)
                                               : SourceLocation();
                use.line > 0)
                location = use;
    }

    /// The function that the user wrote, where the symbol is one that a header of the C library puts in its place.
    std::optional<std::string> libraryCall() const {
        if (isAmong(m_symbol, "stdout vfprintf vprintf puts putchar __llvm_omp_vprintf"))
            return "printf";
        if (m_symbol == "__assert_fail")
            return "assert";
        return isAmong(
                   m_symbol,
                   "printf fprintf stderr malloc calloc realloc free rand srand drand48 abort exit time clock strlen strcmp strncmp "
                   "strcpy memcmp sprintf snprintf qsort atoi getenv fflush __errno_location")
                   ? std::optional(m_symbol)
                   : std::nullopt;
    }

    bool isOfCLibrary() const {
        const std::optional<std::string> call = libraryCall();
        return call && m_definers.empty() && m_written.empty() &&
               m_fault.explain(
                   "no-device-libc",
                   msg("Device code uses '%1' of the C library, and this toolchain has none for %2.", *call,
                       toString(m_arch)),
                   msg("Keep the call in host code, or use a toolchain with a C library for the GPU: AMD's ROCm, or an LLVM that was built with its libc for GPUs."));
    }

    bool isOfHostRuntime() const {
        static const Pattern complex("^__(mul|div)[sdxt]c3$");
        static const Pattern helper(
            "^__([a-z]+[sdxt][if][23]|(fix|float|extend|trunc)[a-z]+2?|atomic_[a-z_0-9]+|sync_[a-z_0-9]+)$");
        static const Pattern ofCxx(
            "^(std::|operator (new|delete)|__cxa_|__gxx_|_Unwind_|__dynamic_cast|(vtable|typeinfo) for (std::|__cxxabi))");
        const std::string arch = toString(m_arch);
        if (!m_definers.empty() || m_symbol == "__atomic_work_item_fence")
            return false;
        if (complex.isIn(m_symbol))
            return m_fault.explain(
                "no-device-libc",
                msg("The compiler calls '%1' to multiply or divide complex numbers, and only <complex.h> and <complex> define it for the GPU.",
                    m_symbol),
                msg("Include one of them. -fcx-limited-range does without it, but ignores infinities and overflow."));
        if (helper.isIn(m_symbol))
            return m_fault.explain(
                "not-on-this-gpu",
                msg("The compiler calls '%1' for an operation that %2 has no instruction for, on a type that is too wide or not aligned. No library has it for the GPU.",
                    m_symbol, arch),
                msg("Use types of at most 64 bits there, with their natural alignment."));
        if (m_symbol.starts_with("__cudaCDP"))
            return m_fault.explain(
                "not-on-this-gpu",
                msg("A kernel launches another, which needs CUDA's device runtime in the device link."),
                msg("Set toolchain = \"nvcc\" and rdc = true, or launch it from the host."));
        if (m_target.model.value == Model::OpenMp && isAmong(m_symbol, "__kmpc_* __tgt_* omp_*"))
            return m_fault.explain(
                "not-on-this-gpu",
                msg("OpenMP's runtime for the GPU has only a part of the host's, and lacks '%1'. A directive, a clause or a call in a target region needs it.",
                    m_symbol),
                msg("Do without that inside the target region. A newer clang may have it."));
        return ofCxx.isIn(m_symbol) &&
               m_fault.explain(
                   "no-device-libc",
                   msg("'%1' is part of the host's C++ library, which has no code for %2. Allocation, streams, exceptions and static variables in functions all need it.",
                       m_symbol, arch),
                   msg("Keep that in host code, and give the device plain pointers and values."));
    }

    bool isLinked(const SourceDefinition& definition) const { return llvm::is_contained(m_linked, definition.owner); }

    bool isReserved() const {
        static const Pattern reserved(
            "^(__(ocml|ockl|oclc|nv|kmpc|llvm_amdgcn|hip|asan)_|__atomic_work_item_fence|omp_)");
        return m_definers.empty() && reserved.isIn(m_symbol);
    }

    bool areLibrariesLeftOut() const {
        if (!isReserved())
            return false;
        for (const SourceSettings& source : m_target.sources)
            for (const CompileSettings& device : source.devices)
                for (const SourcedText& flag : llvm::concat<const SourcedText>(device.flags, device.sideFlags))
                    if (llvm::is_contained({"-nogpulib", "-nocudalib", "--no-offloadlib"}, flag.value))
                        return m_fault.explain(
                            "device-libs-mismatch",
                            msg("'%1' comes from the device libraries, and %2 leaves them out.", m_symbol, flag.value),
                            msg("Remove %1 from %2.", flag.value, describe(flag.origin)),
                            m_fault.evidence.project().replacementOf(flag, {}));
        return false;
    }

    bool isFromDeviceLibraries() const {
        return isReserved() &&
               m_fault.explain(
                   "device-libs-mismatch",
                   msg("'%1' should come from the device libraries or the offload runtime, and the ones in use lack it. That happens when they are from another release than the headers or the compiler.",
                       m_symbol),
                   msg("Set 'toolchain' and the SDK folders ('hip_path', 'device_lib_path', 'cuda_path', 'openmp_path') to one release; 'fatline doctor' lists what is installed. Rebuild prebuilt objects with it."));
    }

    bool offerRdc(const std::string& definer, const TargetSettings* owner) const {
        Strings tables;
        std::vector<SettingEdit> edits;
        for (const TargetSettings* target : m_linked) {
            if ((target == &m_target || target == owner) && !hasRdc(*target)) {
                tables.push_back(tomlHeader({"targets", target->name}));
                llvm::append_range(edits, m_fault.evidence.setting(*target, "rdc", true, target->rdc.origin));
            }
        }
        if (tables.empty())
            return false;
        return m_fault.explain(
            "missing-rdc",
            msg("The definition is in %1. Without relocatable device code (rdc), the device code of each file is linked alone, so one file cannot use another's.",
                definer),
            msg("Set rdc = true in %1.", join(tables)), edits);
    }

    bool needsRdc() const {
        for (const SourceDefinition& definition : m_written) {
            const bool isOwnFile = m_fault.job && m_fault.job->source == definition.location.file;
            if (isLinked(definition) && !isOwnFile && definition.isForDevice && !definition.isStatic &&
                !definition.source->devices.empty() && offerRdc(definition.location.file, definition.owner)) {
                m_fault.noteDefinition(definition);
                return true;
            }
        }
        for (const DevicePiece* piece : m_definers) {
            if (offerRdc(piece->from, piece->owner))
                return true;
            if (!piece->isLinkInput && canLinkInto(piece->arch, m_arch))
                return m_fault.explain(
                    "missing-rdc",
                    msg("The definition is in %1, but its device code is already final, so no other device code can link to it.",
                        piece->from),
                    piece->owner ? msg("Set device_link = false in %1.", tomlHeader({"targets", piece->owner->name}))
                                 : msg("Rebuild %1 with -fgpu-rdc.", piece->from),
                    piece->owner
                        ? m_fault.evidence.setting(*piece->owner, "device_link", false, piece->owner->deviceLink.origin)
                        : std::vector<SettingEdit>());
        }
        return false;
    }

    bool isOnOtherArchs() const {
        if (m_definers.empty() ||
            llvm::any_of(m_definers, [&](const DevicePiece* piece) { return canLinkInto(piece->arch, m_arch); }))
            return false;
        const DevicePiece& definer = *m_definers.front();
        const std::string arch = toString(m_arch);
        const std::string others = join(archsOf(m_definers));
        if (llvm::any_of(m_pieces, [&](const DevicePiece& piece) {
                return piece.from == definer.from && canLinkInto(piece.arch, m_arch);
            }))
            return m_fault.explain("symbol-on-other-archs",
                                   msg("%1 is compiled for %2 too, but defines it only for %3: an #if leaves it out.",
                                       definer.from, arch, others),
                                   msg("Define it for %1 too, or put its uses under the same condition.", arch));

        return m_fault.explain("arch-missing-in-input",
                               msg("%1 defines it for %2, and has no code for %3.", definer.from, others, arch),
                               msg("Rebuild %1 for %2 too, or remove %2 from 'archs'.", definer.from, arch));
    }

    bool hasOtherSignature() const {
        for (const DevicePiece& piece : m_pieces)
            for (const auto& [key, symbol] : piece.symbols)
                if (const std::string other = readableName(symbol.name);
                    m_definers.empty() && piece.defines(key) && baseName(other) == baseName(m_symbol))
                    return m_fault.explain(
                        "signature-mismatch",
                        msg("Device code asks for '%1', but what %2 defines is '%3'.", m_symbol, piece.from, other),
                        msg("Make the declaration agree with the definition in its parameters, its namespace and extern \"C\"; a template needs its definition in the header."));
        return false;
    }

    bool isInUnusedTarget() const {
        return llvm::any_of(m_written, [&](const SourceDefinition& definition) {
            return !isLinked(definition) && explainMissingUses(m_fault, definition);
        });
    }

    bool isHiddenFromDevice() const {
        const auto definition = llvm::find_if(m_written, [&](const SourceDefinition& written) {
            return isLinked(written) && (written.isStatic || !written.isForDevice || written.source->devices.empty());
        });
        if (definition == m_written.end())
            return false;
        m_fault.noteDefinition(*definition);
        const std::string& file = definition->location.file;
        if (definition->isStatic)
            return m_fault.explain("not-compiled-for-device",
                                   msg("Its definition in %1 is static, so only that file can use it.", file),
                                   msg("Remove 'static' from the definition."));
        if (definition->source->devices.empty())
            return m_fault.explain("not-compiled-for-device",
                                   msg("It is defined in %1, which is compiled for the host only.", file),
                                   msg("Move it to a file with device code, or set 'model' in %1.",
                                       tomlHeader({"targets", definition->owner->name, "file", file})));
        return m_fault.explain(
            "not-compiled-for-device",
            msg("Its definition in %1 is not marked as device code, so it exists on the host only.", file),
            m_target.model.value == Model::OpenMp
                ? msg("Put the definition between '#pragma omp declare target' and '#pragma omp end declare target'.")
                : msg("Mark the definition __host__ __device__."));
    }

    bool isOutsidePartialLink() const {
        return m_target.deviceLink.value && m_definers.empty() &&
               m_fault.explain(
                   "partial-link-is-final",
                   msg("With device_link = true the link is partial only for the host: the device link is final, so it needs every device symbol now. Host code that names a device variable counts as a use."),
                   msg("Add the file that defines it to 'sources' or 'objects' in %1, or set device_link = false and leave the device link to the program.",
                       m_fault.table()),
                   m_fault.evidence.setting(m_target, "device_link", false, m_target.deviceLink.origin));
    }

    bool isNowhere() const {
        if (!m_definers.empty())
            return false;
        if (!hasRdc(m_target))
            return m_fault.explain(
                "undefined-device-symbol",
                msg("This file does not define it, and without relocatable device code (rdc) its device code is linked alone. No definition was recognised in the other sources either."),
                msg("Define it in this file or a header. If another file defines it, list that in 'sources' and set rdc = true in %1.",
                    m_fault.table()));
        const auto finished =
            llvm::find_if(m_pieces, [](const DevicePiece& piece) { return !piece.owner && !piece.isLinkInput; });
        if (finished != m_pieces.end())
            return m_fault.explain(
                "undefined-device-symbol",
                msg("No input offers it for %1. The device code of %2 is final, built without rdc, so it offers nothing to other files.",
                    toString(m_arch), finished->from),
                msg("If %1 defines it, rebuild that with -fgpu-rdc. Otherwise add what does to 'sources', 'objects' or 'uses'.",
                    finished->from));
        return m_fault.explain(
            "undefined-device-symbol",
            msg("None of the inputs defines it for %1. Host libraries, most of the C library among them, have no device code.",
                toString(m_arch)),
            msg("Add what defines it to 'sources', 'objects' or 'uses' in %1, or use it from host code only.",
                m_fault.table()));
    }

    const Fault& m_fault;
    const TargetSettings& m_target;
    const std::string m_symbol;
    const std::vector<DevicePiece>& m_pieces;
    const std::vector<const TargetSettings*> m_linked;
    Pieces m_definers;
    std::vector<SourceDefinition> m_written;
    TargetId m_arch;
};

} // namespace

bool explainUndefinedDeviceSymbol(const Fault& fault) {
    return fault.diagnostic.code == "undefined-symbol" && UndefinedSymbol(fault).explain();
}

bool explainDuplicateDeviceSymbol(const Fault& fault) {
    if (fault.diagnostic.code != "duplicate-symbol")
        return false;
    const std::string symbol = symbolIn(fault.diagnostic.message);
    std::set<std::string> files;
    for (const DevicePiece& piece : fault.evidence.piecesFor(fault.target))
        if (piece.defines(symbol))
            files.insert(piece.from);
    if (files.size() < 2)
        return false;

    size_t written = 0;
    for (const SourceDefinition& definition : fault.evidence.definitionsOf(symbol)) {
        if (!files.contains(definition.location.file))
            continue;
        fault.noteDefinition(definition);
        fault.diagnostic.location = definition.location;
        ++written;
    }
    if (fault.diagnostic.location.file.empty())
        fault.diagnostic.location.file = *files.begin();
    return fault.explain(
        "duplicate-device-symbol",
        fault.job && fault.job->stage == Stage::Link && fault.job->tool != "linker wrapper"
            ? msg("Each of these defines it, and only one may: %1.", join({files.begin(), files.end()}))
            : msg("The device code of each of these defines it: %1. With rdc, and always with OpenMP, they are linked together, so only one may.",
                  join({files.begin(), files.end()})),
        written > 1
            ? msg("Keep one definition and declare it in the other files, or make each one static.")
            : msg("If the definition is in a header, mark it inline or static, or move it to one source. Otherwise leave out one of these files."));
}

} // namespace fatline
