#pragma once

#include "core/driver/clang/offload_flags.h"
#include "core/driver/nvcc/nvcc_steps.h"
#include "core/driver/toolchain.h"
#include "core/graph/plan.h"
#include "core/plan/provenance.h"

namespace fatline {

/// What the planning of one target works from, and collects.
class TargetContext {
public:
    TargetContext(const TargetSettings& settings, const Toolchain& toolchain, DriverAnswers& answers,
                  const std::string& projectFolder, const std::string& outputFolder, bool traces, std::stop_token stop);

    const TargetSettings& settings;
    const Toolchain& toolchain;
    const DriverTraits& traits = toolchain.traits;
    const Expander expander;
    const std::string& hostTriple = expander.hostTriple;
    const std::string workFolder;

    Driver driver = Driver::Classic;
    Sourced<bool> rdc;
    bool isPlain = false; ///< see PlanOptions::plainFolder

    Steps jobs;
    Diagnostics diagnostics;
    std::vector<Origin> workarounds;
    std::vector<CompiledObject> objects;
    std::vector<std::shared_ptr<const Arguments>> sourceArguments;

    bool usesNvcc() const { return toolchain.compiler.isNvcc; }
    bool targetsWindows() const { return hostTriple.find("windows") != std::string::npos; }
    std::string tripleOf(Vendor vendor) const { return offloadTriple(vendor, hostTriple); }
    StepContext stepContext(FileNames inputs, std::string output, bool isLink) const;

    NvccContext nvccContext(const std::string& folder) const;

    /// The arguments that every driver command of the target starts with.
    Arguments baseArguments() const;

    /// Expands, and reports the driver's warnings.
    Result<Steps> makeSteps(const Arguments& arguments, const std::function<Result<Steps>(const Expansion&)>& read);

    /// A command that Fatline writes itself. `command` starts with the tool's path.
    Job& addOwnJob(Stage stage, const std::string& detail, Strings command, Strings inputs, Strings outputs,
                   const Arguments& origins = {});
    void addJobs(Steps steps, const std::string& source = {});

    /// The path of one of LLVM's tools, or of its stand-in. Reports one that is missing.
    std::string tool(const std::string& name, const std::string& standIn = {});
    std::string packager();
    /// One of the programs of the CUDA toolkit in use.
    std::optional<std::string> toolkitProgram(const std::string& name) const;

    /// Each is kept once.
    void report(Diagnostic diagnostic);

private:
    bool m_traces;
};

} // namespace fatline
