#include "core/driver/side_compile.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/steps.h"

namespace fatline {
namespace {

bool compilesForDevice(const Job& job) {
    return !job.arch.empty() && !llvm::is_contained({"", "ir"}, frontendLanguage(job));
}

bool addUnlessThere(Job& job, const char* option, llvm::StringRef others) {
    if (firstAmong(job.command, others))
        return false;
    job.command.insert(job.command.begin() + 1, option);
    return true;
}

} // namespace

bool addLineTables(Job& job, bool usesNvcc) {
    if (job.runsWhole && !job.source.empty())
        return addUnlessThere(job, usesNvcc ? "-lineinfo" : "-gline-tables-only", "-g -G -lineinfo");
    if (job.tool == "cicc")
        return addUnlessThere(job, "-generate-line-info", "-g -generate-line-info");
    if (job.tool == "ptxas")
        return addUnlessThere(job, "-lineinfo", "-g -lineinfo --generate-line-info");
    if (!compilesForDevice(job))
        return false;
    // Without these passes' missed chances, and with every inlined call, there would be thousands.
    addArguments(job,
                 {"-Rpass=loop-unroll|loop-vectorize|openmp-opt|amdgpu-promote-alloca",
                  "-Rpass-missed=loop-unroll|inline|openmp-opt", "-Rpass-analysis=openmp-opt"},
                 {});
    if (!firstAmong(job.command, "-debug-info-kind=*"))
        addArguments(job,
                     job.triple.starts_with("nvptx")
                         ? Strings{"-debug-info-kind=line-directives-only", "-dwarf-version=2"}
                         : Strings{"-debug-info-kind=line-tables-only", "-dwarf-version=5"},
                     {});
    return true;
}

Diagnostics remarksIn(llvm::StringRef output) {
    Diagnostics remarks;
    for (const llvm::StringRef line : llvm::split(output, '\n')) {
        const auto [place, text] = line.split(": remark: ");
        const auto [message, option] = text.rsplit(" [-Rpass");
        const auto [file, number] = place.rsplit(':').first.rsplit(':');
        if (SourceLocation location{file.str()}; !option.empty() && !number.getAsInteger(10, location.line))
            remarks.push_back(makeNote(option.split('=').second.rtrim("]\r").str(), message.trim().str(), location));
    }
    return remarks;
}

std::optional<Job> stoppingAtBitcode(const Job& job) {
    if (!compilesForDevice(job) || job.outputs.size() != 1)
        return std::nullopt;
    Job copy = job;
    copy.id += "/ir";
    copy.outputs = {job.outputs.front() + ".ir.bc"};
    copy.dependencyFile = copy.outputs.front() + ".d";
    removeOptions(copy, {"-emit-obj", "-S", "-emit-llvm-bc", "-o", "-dependency-file"});
    addArguments(copy, {"-emit-llvm-bc", "-o", copy.outputs.front(), "-dependency-file", copy.dependencyFile}, {});
    return copy;
}

std::optional<Job> withIncludesWrittenOut(const Job& job, const std::string& path) {
    if (llvm::is_contained({"", "ir"}, frontendLanguage(job)))
        return std::nullopt;
    Job copy = job;
    copy.outputs = {path};
    copy.dependencyFile.clear();
    removeOptions(copy, {"-emit-obj", "-S", "-emit-llvm-bc", "-emit-llvm", "-o", "-dependency-file", "-MT"});
    addArguments(copy, {"-E", "-frewrite-includes", "-o", path}, {});
    return copy;
}

Job withoutIncludes(Job job, const std::string& path) {
    job.dependencyFile.clear();
    removeOptions(job, [](const ParsedOption& option) {
        return option.isIncludeFolder() || option.kind == OptionKind::ForcedInclude ||
               isAmong(option.name, "-dependency-file -MT -sys-header-deps");
    });
    setFrontendInput(job, std::string(frontendLanguage(job)), path, {});
    return job;
}

void setUnitId(Job& job, const std::string& id) {
    for (std::string& word : job.command)
        if (word.starts_with("-cuid="))
            word = "-cuid=" + id;
}

Strings TuningFlags::launchBound(unsigned threads) {
    return {"--gpu-max-threads-per-block=" + std::to_string(threads)};
}

Strings TuningFlags::registerLimit(unsigned registers, bool usesNvcc) {
    const std::string option = "--maxrregcount=" + std::to_string(registers);
    return usesNvcc ? Strings{option} : Strings{"-Xcuda-ptxas", option};
}

Strings TuningFlags::noUnrolling(bool usesNvcc) {
    return usesNvcc ? Strings() : Strings{"-fno-unroll-loops"};
}

} // namespace fatline
