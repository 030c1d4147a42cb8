#include "core/import/targets/imported_target.h"
#include "core/options/linker_line.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using llvm::StringRef;

/// "z" for libz.a, libz.so and libz.so.1; otherwise empty.
std::string libraryNameOf(const std::string& path) {
    const std::string file = fileName(path);
    StringRef name = file;
    if (!name.consume_front("lib"))
        return {};
    return name.consume_back(".a") || name.contains(".so") ? name.substr(0, name.rfind(".so")).str() : "";
}

class LinkResolver {
public:
    LinkResolver(ImportedTargets& targets, ImportContext& context) : m_targets(targets), m_context(context) {
        for (const auto& [index, target] : llvm::enumerate(targets))
            for (const std::string& output : target.outputs)
                m_makers[output] = index;
    }

    void resolveAll() {
        // An archive is complete before a link takes it in whole.
        for (const bool isLinked : {false, true})
            for (ImportedTarget& target : m_targets)
                if (target.type != TargetType::Object && target.isLinked() == isLinked)
                    resolve(target);
        for (const size_t index : m_absorbed)
            if (m_targets[index].type == TargetType::Object && !m_used.contains(index))
                m_targets[index].units.clear();
    }

private:
    struct Input {
        LinkOperand operand;
        std::optional<size_t> maker;
        std::string folder;
    };

    std::optional<size_t> makerOf(const LinkOperand& operand, const Strings& libraryFolders) const {
        Strings paths{operand.path};
        if (const size_t version = operand.path.rfind(".so."); version != std::string::npos)
            paths.push_back(operand.path.substr(0, version + 3));
        if (operand.path.empty())
            paths = libraryPaths(operand.library, libraryFolders);
        for (const std::string& path : paths)
            if (const auto maker = m_makers.find(path); maker != m_makers.end() && m_targets[maker->second].isLibrary())
                return maker->second;
        return std::nullopt;
    }

    std::vector<Input> inputsOf(const ImportedTarget& target) const {
        std::vector<Input> inputs;
        const auto add = [&](const Translation& command) {
            for (const LinkOperand& operand : command.operands)
                inputs.push_back({operand, makerOf(operand, command.libraryFolders), command.folder});
        };
        llvm::for_each(target.units, add);
        if (target.link)
            add(*target.link);
        return inputs;
    }

    void resolve(ImportedTarget& target) {
        const std::vector<Input> inputs = inputsOf(target);
        m_runtimes = {target.model()};
        for (const Input& input : inputs)
            if (input.maker && m_targets[*input.maker].type != TargetType::Shared)
                m_runtimes.insert(m_targets[*input.maker].model());
        m_absorbedHere.clear();
        m_ownObjects.clear();
        for (const Translation& unit : target.units)
            m_ownObjects.insert(unit.output);

        for (const Input& input : inputs) {
            const Verdict verdict = input.maker ? takeTarget(target, input) : judgeInput(input, target.model());
            for (const Assignment& assignment : verdict.assignments)
                if (assignment.key != "uses")
                    target.settings.assign(assignment);
            if (!input.operand.shown.empty() && !m_ownObjects.contains(input.operand.path))
                target.flags.push_back(recordVerdict(input.operand.shown, verdict, m_context));
        }
    }

    /// `uses` cannot take an archive whole, put objects into an archive, or keep several rdc objects loose.
    static bool mustAbsorb(const ImportedTarget& target, const ImportedTarget& used, bool isWhole) {
        if (used.type != TargetType::Object)
            return isWhole && used.type == TargetType::Static && target.isLinked();
        return !target.isLinked() ||
               (used.units.size() > 1 && llvm::any_of(used.units, std::mem_fn(&Translation::hasRdc)));
    }

    Verdict takeTarget(ImportedTarget& target, const Input& input) {
        const size_t index = *input.maker;
        const ImportedTarget& used = m_targets[index];
        if (&used == &target)
            return dropped(msg("It is the target itself."));
        if (mustAbsorb(target, used, input.operand.isWhole) && m_absorbedHere.insert(index).second) {
            llvm::append_range(target.units, used.units);
            m_absorbed.insert(index);
        }
        if (m_absorbedHere.contains(index))
            return translated({}, msg("Its sources become those of the target, so that none of them is left out."));
        // The last mention of an archive is the one that all its users come before.
        std::erase(target.uses, index);
        target.uses.push_back(index);
        m_used.insert(index);
        return translated({{"uses", {used.name}}}, msg("The project builds it."));
    }

    std::optional<Verdict> judgeRuntime(StringRef library) const {
        if (m_runtimes.contains(Model::Cuda) && isAmong(library, "cudart cudart_static"))
            return translated({{"cuda_runtime", {library == "cudart" ? "shared" : "static"}}},
                              msg("That is what it means."));
        const bool isAdded = (m_runtimes.contains(Model::Hip) && library == "amdhip64") ||
                             (m_runtimes.contains(Model::Cuda) && library == "cudadevrt") ||
                             (m_runtimes.contains(Model::OpenMp) && isAmong(library, "omp gomp omptarget*"));
        if (isAdded)
            return dropped(msg("Fatline links the model's runtime by itself."));
        if (isAmong(library, "mpi mpi_cxx mpicxx mpich mpichcxx"))
            return judgeMpi();
        if (isAmong(library, "gomp omp iomp5"))
            return translated({{"link_flags", {"-fopenmp"}}}, msg("clang links its own OpenMP runtime."));
        if (isAmong(library, "gcc gcc_s clang_rt.builtins*"))
            return dropped(msg("clang links this by itself."));
        return std::nullopt;
    }

    Verdict judgeInput(const Input& input, Model model) const {
        const auto& [shown, path, library, isWhole] = input.operand;
        if (m_ownObjects.contains(path))
            return {};
        const std::string name = path.empty() ? library : libraryNameOf(path);
        if (std::optional<Verdict> verdict = judgeRuntime(name))
            return *verdict;
        const bool isOfProject = !path.empty() && m_context.paths.isOfProject(path);
        const std::string written = path.empty() ? "-l" + library : isOfProject ? m_context.paths.relative(path) : path;
        if (isWhole)
            return {FlagOutcome::Kept,
                    {{"link_flags",
                      {"-Wl,--whole-archive", written, "-Wl,--no-whole-archive"},
                      !path.empty() && !isOfProject}}};
        if (path.empty())
            return kept("libraries", {library});
        if (isOfProject || name.empty()) {
            if (isOfProject)
                m_context.warn("import-prebuilt", msg("the link takes files that Fatline will not keep up to date"),
                               msg("Run the original build when their sources change."), written);
            return {FlagOutcome::Kept, {{"objects", {written}, !isOfProject}}};
        }
        return installedLibrary(path, name, {Invocation(), m_context.paths, input.folder, model});
    }

    /// The project file names it, and the local file says where it is.
    static Verdict installedLibrary(const std::string& path, const std::string& name, const CommandFacts& command) {
        const std::string folder = parentPath(path);
        const std::string shared = joinPath(folder, "lib" + name + ".so");
        const bool isFoundByName = path.ends_with(".a") ? !isFile(shared) : realPath(shared) == realPath(path);
        Verdict verdict = translated({{"libraries", {isFoundByName ? name : ":" + fileName(path)}}},
                                     msg("A library's folder differs between computers."));
        llvm::append_range(verdict.assignments, judgeFolder("library_dirs", {}, folder, command).assignments);
        return verdict;
    }

    ImportedTargets& m_targets;
    ImportContext& m_context;
    std::map<std::string, size_t> m_makers;
    std::set<size_t> m_absorbed;
    std::set<size_t> m_used;

    // Of the target being resolved:
    std::set<Model> m_runtimes;
    std::set<size_t> m_absorbedHere;
    std::set<std::string> m_ownObjects;
};

} // namespace

void resolveLinks(ImportedTargets& targets, ImportContext& context) {
    LinkResolver(targets, context).resolveAll();
}

} // namespace fatline::importing
