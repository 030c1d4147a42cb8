#include "core/diagnostics/pattern.h"
#include "core/diagnostics/rules.h"
#include "core/diagnostics/tool_line.h"
#include "core/options/linker_line.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/support/files.h"
#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

struct KnownLibrary {
    const char* library;
    const char* symbols; ///< how their names start
};

constexpr std::array<KnownLibrary, 26> knownLibraries{{
    {"hipblas", "hipblas[A-Z]"},
    {"hipfft", "hipfft[A-Z]"},
    {"hiprand", "hiprand[A-Z]"},
    {"hipsparse", "hipsparse[A-Z]"},
    {"hiprtc", "hiprtc[A-Z]"},
    {"rocblas", "rocblas_"},
    {"rocfft", "rocfft_"},
    {"rocsolver", "rocsolver_"},
    {"rocsparse", "rocsparse_"},
    {"roctx64", "roctx[A-Z]"},
    {"amdhip64", "(__)?hip[A-Z]"},
    {"cublasLt", "cublasLt"},
    {"cublas", "cublas[A-Z]"},
    {"cufft", "cufft[A-Z]"},
    {"curand", "curand[A-Z]"},
    {"cusolver", "cusolver[A-Z]"},
    {"cusparse", "cusparse[A-Z]"},
    {"nvrtc", "nvrtc[A-Z]"},
    {"cudart", "(__)?cuda[A-Z]"},
    {"cuda", "cu[A-Z]"},
    {"omptarget", "__tgt_"},
    {"omp", "__kmpc_|omp_"},
    {"mpi", "MPI_"},
    {"gomp", "GOMP_"},
    {"stdc++", "std::|__cxa_|__gxx_|operator (new|delete)"},
    {"m",
     "(a?(sin|cos|tan)h?|sincos|atan2|exp2?|log(2|10|1p)?|pow|sqrt|cbrt|floor|ceil|round|fmod|fmax|fmin|hypot|erfc?)[fl]?$"},
}};

std::string undefinedSymbolOf(const Fault& fault) {
    return fault.diagnostic.code == "undefined-symbol" ? symbolIn(fault.diagnostic.message) : "";
}

} // namespace

bool explainMissingDeviceLink(const Fault& fault) {
    static const Pattern madeByDeviceLink("^(__hip_gpubin_handle|__hip_fatbin|__cudaRegisterLinkedBinary)");
    if (!madeByDeviceLink.isIn(undefinedSymbolOf(fault)))
        return false;
    return fault.explain(
        "missing-device-link",
        msg("No library has this symbol. The device link of clang's classic driver, or of nvcc, makes it for each rdc object, and this object did not take part in one."),
        msg("List the object or archive in 'objects', not in 'libraries' or 'link_flags', so that Fatline links its device code. All rdc inputs must come from one 'driver'."));
}

bool explainMissingLibrary(const Fault& fault) {
    const std::string symbol = undefinedSymbolOf(fault);
    if (symbol.empty() || !fault.evidence.definitionsOf(symbol).empty())
        return false;
    for (const auto& [library, symbols] : knownLibraries) {
        if (!Pattern("^(" + std::string(symbols) + ")").isIn(symbol))
            continue;
        if (std::ranges::find(fault.target.libraries, library, &SourcedText::value) != fault.target.libraries.end())
            return fault.explain(
                "version-skew",
                msg("The library '%1' is linked but lacks this symbol, so it is from another release than the headers.",
                    library),
                msg("Point 'include_dirs', 'library_dirs' and the SDK folders at one release."));
        return fault.explain("missing-library", msg("It is part of the library '%1', which is not linked.", library),
                             msg("Add \"%1\" to '%2' in %3.", library, "libraries", fault.table()),
                             fault.evidence.adding(fault.target, "libraries", library));
    }
    return false;
}

bool explainUndefinedHostSymbol(const Fault& fault) {
    const std::string symbol = undefinedSymbolOf(fault);
    for (const SourcedText& object : fault.target.objects)
        if (const Result<std::string> bytes =
                symbol.empty() ? std::string() : readFile(joinPath(fault.evidence.plan().folder, object.value));
            bytes && llvm::StringRef(*bytes).contains("__gnu_lto_slim") &&
            llvm::StringRef(*bytes).contains(baseName(symbol)))
            return fault.explain(
                "gcc-lto-object",
                msg("%1 was compiled by GCC with -flto. It holds only GCC's intermediate code, which this link cannot read.",
                    object.value),
                msg("Compile it with -ffat-lto-objects too, or without -flto."));
    if (symbol == "main")
        return fault.explain(
            "missing-main", msg("Target '%1' is an executable, and none of its files defines main.", fault.target.name),
            msg("Add the file with main to 'sources', or set type = \"static\" in %1 if it is a library.",
                fault.table()));
    const auto linked = fault.evidence.linkedInto(fault.target);
    for (const SourceDefinition& definition : fault.evidence.definitionsOf(symbol)) {
        if (!llvm::is_contained(linked, definition.owner) && explainMissingUses(fault, definition))
            return true;
        if (llvm::is_contained(linked, definition.owner) && !definition.isStatic && definition.source->isC &&
            symbol.ends_with(')')) {
            fault.noteDefinition(definition);
            return fault.explain("signature-mismatch",
                                 msg("%1 is compiled as C, and C++ code asks for the function by its C++ name.",
                                     definition.location.file),
                                 msg("Declare it extern \"C\" in the C++ code."));
        }
    }
    return false;
}

bool explainMissingUses(const Fault& fault, const SourceDefinition& definition) {
    const TargetSettings& owner = *definition.owner;
    if (definition.isStatic || owner.type.value == TargetType::Executable || owner.type.value == TargetType::Device ||
        llvm::is_contained(fault.evidence.linkedInto(owner), &fault.target))
        return false;
    fault.noteDefinition(definition);
    return fault.explain("missing-uses",
                         msg("Target '%1' defines it, and is not linked into '%2'.", owner.name, fault.target.name),
                         msg("Add \"%1\" to '%2' in %3.", owner.name, "uses", fault.table()),
                         fault.evidence.adding(fault.target, "uses", owner.name));
}

bool explainLibraryNotFound(const Fault& fault) {
    static const Pattern notFound("^(cannot find|unable to find library) -l([^:]+)");
    const auto parts = notFound.find(fault.diagnostic.message);
    if (!parts)
        return false;
    const std::string& library = parts->at(2);
    const auto written = std::ranges::find(fault.target.libraries, library, &SourcedText::value);
    if (written == fault.target.libraries.end())
        return false;
    fault.diagnostic.location = written->origin.location;
    const std::string explanation =
        msg("The linker looked for lib%1.so and lib%1.a in 'library_dirs' and the system's folders.", library);
    for (const std::string& path : fault.evidence.projectFiles())
        if (llvm::is_contained(libraryPaths(library, {parentPath(path)}), path)) {
            const std::string folder = parentPath(path).empty() ? "." : parentPath(path);
            return fault.explain("library-not-found", explanation,
                                 msg("Add \"%1\" to '%2' in %3.", folder, "library_dirs", fault.table()),
                                 fault.evidence.adding(fault.target, "library_dirs", folder));
        }
    return fault.explain(
        "library-not-found", explanation,
        msg("Install it, or add its folder to 'library_dirs'. A target of this project belongs in 'uses', and a file in 'objects'."));
}

bool explainRenamedStatic(const Fault& fault) {
    static const Pattern clash("^Memory space doesn't match for '([^']+)'");
    const auto clashing = clash.find(fault.diagnostic.message);
    if (!clashing && fault.diagnostic.code != "undefined-symbol")
        return false;
    const std::string symbol = clashing ? clashing->back() : symbolIn(fault.diagnostic.message);
    for (const DevicePiece& piece : fault.evidence.piecesFor(fault.target)) {
        if (!piece.renamed.contains(comparableName(symbol)))
            continue;
        if (piece.owner)
            fault.diagnostic.location = fault.evidence.useOf(baseName(symbol), piece.from);
        return fault.explain(
            "static-used-by-host",
            msg("This is a fault of clang. With rdc it renames a static device variable when host code first uses it, and the kernels above that place in %1 keep the old name.",
                piece.from),
            msg("Move a host function that uses '%1' above those kernels, or remove 'static' and give it a name that no other file has.",
                symbol));
    }
    return false;
}

bool explainKernelInOtherFile(const Fault& fault) {
    static const Pattern message("not declared __global__ in all source files");
    if (!message.isIn(fault.diagnostic.message))
        return false;
    std::vector<SettingEdit> edits;
    for (const TargetSettings* target : fault.evidence.linkedInto(fault.target))
        if (target->model.value == Model::Cuda && target->rdc.value)
            llvm::append_range(edits, fault.evidence.adding(*target, "flags", "-foffload-lto"));
    llvm::append_range(edits, fault.evidence.adding(fault.target, "link_flags", "-foffload-lto"));
    return fault.explain(
        "kernel-in-other-file",
        msg("The source is most likely right: clang declares a kernel of another file as an ordinary function in PTX, and nvlink refuses that. Linking the device code as bitcode avoids it."),
        msg("Add \"-foffload-lto\" to 'flags' and 'link_flags' in %1.", fault.table()), edits);
}

bool explainVersionSkew(const Fault& fault) {
    static const Pattern bitcode("Producer: 'LLVM ?([0-9]+)[^']*' Reader: 'LLVM ?([0-9]+)");
    static const Pattern newerCubin("newer than toolkit|ABI version '[0-9]+' is incompatible");
    static const Pattern newerPtx("Unsupported \\.version ([0-9.]+); current version is '([0-9.]+)'");
    static const Pattern codeObject("incompatible ABI version|'amd(hsa|gpu)_code_object_version'");
    const std::string& message = fault.diagnostic.message;
    if (const auto versions = bitcode.find(message); versions && versions->at(1) != versions->at(2))
        return fault.explain(
            "version-skew",
            msg("A device library is bitcode from LLVM %1, which clang %2 cannot read.", versions->at(1),
                versions->at(2)),
            msg("Set 'toolchain' to the clang that came with the libraries, or 'device_lib_path' to libraries for this clang."));
    if (newerCubin.isIn(message))
        return fault.explain("version-skew",
                             msg("An input was built with another CUDA release than the one that links it."),
                             msg("Set 'cuda_path' to the toolkit that built it, or rebuild it with this one."));
    if (const auto versions = newerPtx.find(message))
        return fault.explain(
            "version-skew",
            msg("The code is PTX %1, and this toolkit's ptxas reads up to %2.", versions->at(1), versions->at(2)),
            msg("Set 'cuda_path' to a newer toolkit, and remove any flag that chooses the PTX version."));
    return codeObject.isIn(message) &&
           fault.explain("version-skew", msg("The inputs were compiled for different AMD code object versions."),
                         msg("Build all of them with one clang and the same -mcode-object-version in 'flags'."));
}

} // namespace fatline
