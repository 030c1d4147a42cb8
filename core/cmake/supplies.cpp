#include "core/cmake/definitions.h"

#include "core/driver/clang/expansion.h"
#include "core/driver/nvcc/toolkit.h"
#include "core/driver/wrappers/added_flags.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

std::string cxxDriverOf(const Compiler& clang) {
    std::string name = fileName(clang.path);
    if (name.find("++") == std::string::npos && name.find("clang") != std::string::npos)
        name.insert(name.find("clang") + 5, "++");
    const std::string beside = joinPath(parentPath(clang.path), name);
    return isFile(beside) ? beside : joinPath(clang.toolFolder, "clang++");
}

class Supplier {
public:
    Supplier(const Setup& setup, std::stop_token stop)
        : m_setup(setup), m_stop(std::move(stop)), m_chosen(chosenDefinitions(setup, {})),
          m_settings(withTablesApplied({}, setup.rulesOf({}).tablePointers())) {}

    Supplies supply() {
        if (!given("CMAKE_TOOLCHAIN_FILE", "CMAKE_TOOLCHAIN_FILE").empty())
            return {};
        if (m_setup.layers().text("model").value == "openmp") {
            supplyOpenMp();
        } else {
            supplyHip();
            supplyCuda();
        }
        return std::move(m_supplies);
    }

private:
    /// What the settings, the preset or the environment say.
    std::string given(const std::string& name, const char* variable = nullptr) const {
        const std::optional<Preset>& preset = m_setup.place.preset;
        if (const auto found = std::ranges::find(m_chosen, name, &Definition::plainName); found != m_chosen.end())
            return found->value;
        if (preset && preset->variables.contains(name))
            return preset->variables.at(name);
        if (!variable)
            return {};
        return preset && preset->environment.contains(variable) ? preset->environment.at(variable)
                                                                : environmentVariable(variable);
    }

    /// A compiler that `toolchain` names wins over the environment.
    void define(const std::string& name, std::string value, const std::string& reason, const char* variable = nullptr) {
        if (given(name, m_settings.toolchain.value.empty() ? variable : nullptr).empty())
            m_supplies.definitions.push_back({name, std::move(value), workaround(name, reason)});
    }

    /// The user's flags come behind them, and do not replace them.
    void defineFlags(const std::string& language, const Capability& capability) {
        const std::string name = "CMAKE_" + language + "_FLAGS";
        const std::string own = given(name, (language + "FLAGS").c_str());
        m_supplies.definitions.push_back({name, shellLine(capability.compile.texts()) + (own.empty() ? "" : " " + own),
                                          workaround(name, msg("clang needs these to find the SDK"))});
    }

    std::vector<Sourced<TargetId>> archsOf(std::optional<Vendor> vendor) const {
        std::vector<Sourced<TargetId>> archs;
        for (const auto& [target, rules] : m_setup.rules)
            for (const auto& arch : rules.archs)
                if ((!vendor || arch.value.vendor == vendor) && !llvm::is_contained(archs, arch))
                    archs.push_back(arch);
        return archs;
    }

    /// Without chosen GPUs the project may well need none, so then a failure goes unmentioned.
    std::optional<Toolchain> choose(const TargetSettings& target, Model model, std::vector<Sourced<TargetId>> archs,
                                    const char* anyArch = nullptr) {
        const bool isWanted = !archs.empty();
        if (!isWanted && (!anyArch || !archsOf({}).empty()))
            return std::nullopt;
        if (!isWanted)
            archs = {{*parseTargetId(anyArch)}};
        ToolchainNeeds needs;
        for (const auto& arch : archs)
            needs.archs[{model, arch.value.vendor}].push_back(arch);
        if (!m_installed)
            m_installed = discover(m_stop);
        Result<Toolchain> toolchain = chooseToolchain(*m_installed, target, needs, m_setup.project.folder, m_stop);
        if (toolchain) {
            llvm::append_range(m_supplies.diagnostics, toolchain->warnings);
            for (const Capability& capability :
                 toolchain->compiler.isNvcc ? std::vector<Capability>() : toolchain->capabilities)
                m_supplies.arguments.push_back({toolchain->compiler.path, capability});
            return std::move(*toolchain);
        }
        if (isWanted || toolchain.error().code == "toolchain-not-found") {
            Diagnostic& failure = m_supplies.diagnostics.emplace_back(toolchain.error());
            for (SettingEdit& edit : failure.edits)
                edit.table = {"settings"};
            // CMake may still find what Fatline could not.
            if (m_settings.toolchain.value.empty())
                failure.severity = Severity::Warning;
            if (!isWanted && m_settings.toolchain.value.empty())
                m_supplies.diagnostics.pop_back();
        }
        return std::nullopt;
    }

    void defineHostCompilers(const Toolchain& toolchain) {
        define("CMAKE_C_COMPILER", toolchain.compiler.path, toolchain.reason, "CC");
        define("CMAKE_CXX_COMPILER", cxxDriverOf(toolchain.compiler), toolchain.reason, "CXX");
    }

    void supplyOpenMp() {
        TargetSettings target = m_settings;
        if (target.toolchain.value.empty())
            target.toolchain.value = given("CMAKE_CXX_COMPILER", "CXX");
        if (const std::optional<Toolchain> toolchain = choose(target, Model::OpenMp, archsOf({}), "host")) {
            defineHostCompilers(*toolchain);
            // FindOpenMP compiles and links a test of its own.
            const Capability& capability = toolchain->capabilities.front();
            Capability headers;
            headers.compile =
                capability.compile.where([](const Argument& each) { return each.origin.name == "openmp-headers"; });
            for (const char* language : {"C", "CXX"})
                if (!headers.compile.texts().empty())
                    defineFlags(language, headers);
            define("CMAKE_EXE_LINKER_FLAGS", shellLine(capability.link.texts()),
                   msg("clang needs these to find the SDK"), "LDFLAGS");
        }
    }

    void supplyHip() {
        TargetSettings target = m_settings;
        std::string hipcc;
        if (isNvccProgram(target.toolchain.value))
            return;
        if (isHipcc(target.toolchain.value)) {
            const Result<std::string> found = findHipcc(target, m_setup.project.folder);
            DriverAnswers answers;
            const Status taken =
                takeFromHipcc(target, m_setup.project.folder, answers.asker(m_setup.project.folder, m_stop));
            if (!taken)
                return m_supplies.diagnostics.push_back(taken.error());
            hipcc = *found;
        } else if (target.toolchain.value.empty()) {
            target.toolchain.value = given("CMAKE_HIP_COMPILER", "HIPCXX");
        }
        const std::optional<Toolchain> toolchain = choose(target, Model::Hip, archsOf(Vendor::Amd), "gfx90a");
        if (!toolchain)
            return;
        define("CMAKE_HIP_COMPILER", cxxDriverOf(toolchain->compiler), toolchain->reason, "HIPCXX");
        defineFlags("HIP", toolchain->capabilities.front());
        // Many projects compile HIP as C++, which GCC cannot.
        if (!hipcc.empty())
            define("CMAKE_CXX_COMPILER", hipcc, toolchain->reason);
        else if (!archsOf(Vendor::Amd).empty() || !m_settings.toolchain.value.empty())
            defineHostCompilers(*toolchain);
        supplyHipPackage(*toolchain->sdk(SdkKind::Hip), toolchain->compiler);
    }

    void supplyHipPackage(const Sdk& hip, const Compiler& compiler) {
        const std::string reason = msg("the HIP installation to use");
        if (!isSystemPrefix(hip.path)) {
            define("CMAKE_PREFIX_PATH", hip.path, reason);
            define("ROCM_PATH", hip.path, reason);
        }
        const bool hasPackage =
            isFile(joinPath(hip.path, "lib/cmake/hip-lang/hip-lang-config.cmake")) && comesWith(compiler, hip);
        if (!hasPackage)
            m_supplies.hipLibrary =
                hip.libraryFolder.empty() ? "amdhip64" : joinPath(hip.libraryFolder, "libamdhip64.so");
        m_supplies.hipVersion = hip.version;
        define("CMAKE_HIP_COMPILER_ROCM_ROOT", hasPackage ? hip.path : m_setup.place.ownFile("rocm"),
               hasPackage ? reason : msg("this HIP has no package where CMake's HIP language looks for one"));
        define("CMAKE_HIP_PLATFORM", "amd", reason);
    }

    void supplyCuda() {
        TargetSettings target = m_settings;
        if (isHipcc(target.toolchain.value))
            return;
        if (target.toolchain.value.empty())
            target.toolchain.value = given("CMAKE_CUDA_COMPILER", "CUDACXX");
        if (target.toolchain.value.empty())
            target.toolchain.value = "nvcc";
        target.model = {Model::Cuda};
        const std::optional<Toolchain> toolchain = choose(target, Model::Cuda, archsOf(Vendor::Nvidia), "sm_80");
        if (!toolchain)
            return;
        const Compiler& compiler = toolchain->compiler;
        const std::string reason = msg("the CUDA toolkit to use");
        define("CMAKE_CUDA_COMPILER", compiler.isNvcc ? compiler.path : cxxDriverOf(compiler), reason, "CUDACXX");
        const Sdk* toolkit = toolchain->sdk(SdkKind::Cuda);
        define("CUDAToolkit_ROOT", toolkit ? toolkit->path : parentPath(parentPath(compiler.path)), reason,
               "CUDAToolkit_ROOT");
        if (!compiler.isNvcc)
            defineFlags("CUDA", toolchain->capabilities.front());
        if (const std::string& host = m_settings.hostCompiler.value; !host.empty())
            define("CMAKE_CUDA_HOST_COMPILER", findProgram(host).value_or(joinPath(m_setup.project.folder, host)),
                   describe(m_settings.hostCompiler.origin));
    }

    const Setup& m_setup;
    std::stop_token m_stop;
    const Definitions m_chosen;
    const TargetSettings m_settings;
    std::optional<Installed> m_installed;
    Supplies m_supplies;
};

} // namespace

Supplies suppliesFor(const Setup& setup, std::stop_token stop) {
    return Supplier(setup, std::move(stop)).supply();
}

} // namespace fatline::cmake
