#include "core/driver/clangd.h"
#include "core/export/formats.h"
#include "core/options/linker_line.h"
#include "core/options/option.h"
#include "core/support/files.h"
#include "core/support/json.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// These change nothing that an editor shows, and a clangd that is older than the compiler refuses some of them.
bool isForBuildingOnly(const Argument& argument) {
    const Origin& origin = argument.origin;
    return origin.kind == Origin::Kind::Fatline || argument.value.ends_with("offload-new-driver") ||
           llvm::is_contained({"embed-ptx", "offload_linker_args", "codegen_opt"}, origin.name);
}

/// The names in a file's #include lines, whether or not a condition leaves them out.
Strings includedNames(const std::string& path) {
    const Result<std::string> text = readFile(path);
    Strings names;
    for (StringRef line : llvm::split(text ? StringRef(*text) : "", '\n')) {
        line.consume_front(byteOrderMark);
        line = line.ltrim();
        if (line.consume_front("#") && line.ltrim().starts_with("include"))
            names.push_back(line.substr(line.find_first_of("\"<"))
                                .substr(1)
                                .take_until([](char c) { return c == '"' || c == '>'; })
                                .str());
    }
    return names;
}

/// clangd would read a header as the source with the most similar name, and a ".h" as C. So each header of the project
/// gets the command of a source that includes it.
class Database {
public:
    explicit Database(const Plan& plan) : m_plan(plan) {}

    void add(const SourceSettings& source, const std::string& folder, Strings command) {
        const std::string file = folder.empty() ? source.path.value : joinPath(m_plan.folder, source.path.value);
        Source added{folder.empty() ? m_plan.folder : folder, file, std::move(command)};
        m_seen.insert(realPath(joinPath(added.folder, file)));
        addEntry(added, file, {});
        m_sources[source.model.value == Model::Host].push_back(std::move(added));
    }

    std::string finish() {
        for (const Source& source : llvm::concat<const Source>(m_sources[0], m_sources[1]))
            addHeadersOf(source);
        return llvm::formatv("{0:2}\n", Json(std::move(m_entries)));
    }

private:
    struct Source {
        std::string folder, file;
        Strings command;
    };

    void addEntry(const Source& source, const std::string& file, const Strings& more) {
        Strings command = source.command;
        llvm::append_range(command, more);
        llvm::append_values(command, "-c", asOperand(file));
        m_entries.push_back(JsonObject{
            {"directory", jsonText(source.folder)}, {"file", jsonText(file)}, {"arguments", jsonTexts(command)}});
    }

    void addHeadersOf(const Source& source) {
        Strings folders{""};
        for (const ParsedOption& option : readOptions(source.command, Dialect::Driver))
            if (option.kind == OptionKind::IncludeFolder)
                folders.push_back(joinPath(source.folder, option.value));
        for (Strings files{joinPath(source.folder, source.file)}; !files.empty();) {
            const std::string file = std::move(files.back());
            files.pop_back();
            folders.front() = parentPath(file);
            for (const std::string& name : includedNames(file)) {
                const auto folder =
                    llvm::find_if(folders, [&](const std::string& each) { return isFile(joinPath(each, name)); });
                const std::string header = folder == folders.end() ? "" : realPath(joinPath(*folder, name));
                if (pathBelow(m_realFolder, header) == header || !m_seen.insert(header).second)
                    continue;
                files.push_back(header);
                addEntry(source, joinPath(m_plan.folder, pathBelow(m_realFolder, header)),
                         {"-Wno-pragma-once-outside-header"});
            }
        }
    }

    const Plan& m_plan;
    const std::string m_realFolder = realPath(m_plan.folder);
    std::array<std::vector<Source>, 2> m_sources; ///< those with device code first
    std::set<std::string> m_seen;
    JsonArray m_entries;
};

/// By target and source: the first job that reads it for that arch, or else for the host, or else for any.
std::map<std::pair<std::string, std::string>, const Job*> readersIn(const Plan& plan, const std::string& arch) {
    const auto rank = [&](const Job* job) { return !job ? 0 : job->arch == arch ? 3 : job->arch.empty() ? 2 : 1; };
    std::map<std::pair<std::string, std::string>, const Job*> readers;
    for (const Job& job : plan.graph.jobs())
        if (readsSource(job))
            if (const Job*& best = readers[{job.target, job.source}]; rank(&job) > rank(best))
                best = &job;
    return readers;
}

Strings commandFrom(const Job& job, const PlannedTarget& target, const SourceSettings& source) {
    const std::vector<Sourced<TargetId>>& archs = target.settings.archs;
    Strings command = argumentsForClangd(job, source, archs.empty() ? "" : toString(archs.front().value));
    command.insert(command.begin(), source.isC ? "clang" : "clang++");
    return command;
}

} // namespace

std::string compileCommands(const Plan& plan) {
    Database database(plan);
    auto readers = readersIn(plan, "");
    for (const PlannedTarget& target : plan.targets)
        for (const auto& [source, arguments] : llvm::zip(target.settings.sources, target.sourceArguments)) {
            const Job* job = readers[{target.settings.name, source.path.value}];
            Strings command{target.compiler};
            llvm::append_range(command, arguments->where(std::not_fn(isForBuildingOnly)).texts());
            // clangd takes the first job of a command, which would be some device's with the host's flags.
            if (source.model.value == Model::Hip || source.model.value == Model::Cuda)
                command.emplace_back("--cuda-host-only");
            if (job)
                llvm::append_range(command, macrosThatClangDropped(*job, source.model.value));
            database.add(source, {}, job && target.usesNvcc ? commandFrom(*job, target, source) : command);
        }
    return database.finish();
}

std::string commandsForClangd(const Plan& plan, const std::string& arch) {
    Database database(plan);
    auto readers = readersIn(plan, arch);
    for (const PlannedTarget& target : plan.targets)
        for (const SourceSettings& source : target.settings.sources)
            if (const Job* job = readers[{target.settings.name, source.path.value}])
                database.add(source, job->folder, commandFrom(*job, target, source));
    return database.finish();
}

} // namespace fatline
