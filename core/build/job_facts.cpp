#include "core/build/job_facts.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/fingerprint.h"
#include "core/process/environment.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/support/digest.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using Kind = Fact::Kind;
using namespace std::string_view_literals;

/// With a closing slash. Where the job has none, a text that no argument holds.
std::string jobsFolderOf(const Job& job) {
    for (const std::string& file : llvm::concat<const std::string>(job.outputs, job.inputs))
        if (isIntermediate(file))
            return file.substr(0, file.size() - portableName(file).size() + ".jobs/"sv.size());
    return std::string(argumentSeparator);
}

/// Splits a command into what other jobs may share and the names that are the job's own.
class CommandSplitter {
public:
    CommandSplitter(const Job& job, bool leavesOutPrelude, const std::unordered_set<std::string_view>& made) {
        // A library outside the intermediates is linked by its path, which the output may keep.
        for (const std::string& input : job.inputs)
            m_names.emplace(input, job.stage == Stage::Prelude || !made.contains(input) ? input : portableName(input));
        for (const std::string& output : job.outputs)
            m_names.emplace(output, isIntermediate(output) && job.stage != Stage::Prelude ? portableName(output)
                                                                                          : fileName(output));
        m_names.emplace(job.dependencyFile, "");
        m_names.erase("");

        const std::string jobsFolder = jobsFolderOf(job);
        const bool recordsFolder = firstAmong(job.command, "-debug-info-kind* -fcoverage-mapping* -coverage-* -g*");
        for (size_t index = 1; index < job.command.size(); ++index) {
            const std::string& argument = job.command[index];
            const std::string& previous = job.command[index - 1];
            if (const size_t count = leavesOutPrelude ? preludeArgumentsAt(job.command, index) : 0) {
                index += count - 1;
                continue;
            }
            if (previous == "-MT"sv || argument.starts_with("--wrapper-jobs=") ||
                (!recordsFolder && (argument.starts_with("-fdebug-compilation-dir=") ||
                                    argument.starts_with("-fcoverage-compilation-dir="))))
                shared += ownFileMark;
            else if (previous == "-main-file-name"sv || argument.starts_with("-cuid="))
                addOwn(argument);
            else if (previous == "-dumpdir"sv)
                addOwn(portableName(argument));
            else if (const size_t at = isAmong(argument, "-I* -D*") ? argument.find(jobsFolder) : std::string::npos;
                     at != std::string::npos)
                addOwn(std::string(argument).erase(at, jobsFolder.size()));
            else
                add(argument);
            shared += argumentSeparator;
        }
        for (const std::string& variable : llvm::concat<const std::string>(job.variables, job.searchedFirst))
            shared.append(variable).append(argumentSeparator);
    }

    std::string shared;
    std::string own;

private:
    void addOwn(const std::string& name) {
        own.append(name).append(argumentSeparator);
        shared += ownFileMark;
    }

    /// A file is a whole argument, or begins behind '=' or ',' and ends at ',' or the end.
    void add(std::string_view text) {
        // No file is named like an option, and most arguments are options.
        for (size_t end = text.starts_with('-') ? 0 : text.size(); end != 0 && end != std::string_view::npos;
             end = text.rfind(',', end - 1))
            if (const auto found = m_names.find(text.substr(0, end)); found != m_names.end()) {
                addOwn(found->second);
                return add(text.substr(end));
            }
        const size_t separator = std::min(text.find('='), text.find(','));
        if (separator == std::string_view::npos) {
            shared += text;
            return;
        }
        shared += text.substr(0, separator + 1);
        add(text.substr(separator + 1));
    }

    std::unordered_map<std::string_view, std::string> m_names;
};

} // namespace

std::string portableName(const std::string& output) {
    return isIntermediate(output) ? output.substr(output.rfind("/.jobs/") + 1) : output;
}

std::string toolStamp(const Strings& toolFiles, FileIndex& files) {
    std::string stamps;
    for (const std::string& file : toolFiles) {
        const FileStamp stamp = files.stamp(file);
        stamps += encode(stamp.size, stamp.modified, stamp.changed);
    }
    return digestOf(stamps);
}

const Fact* findFact(const std::vector<Facts>& sets, Fact::Kind kind) {
    for (const Facts& set : sets) {
        const auto found = llvm::partition_point(set->facts, [&](const Fact& fact) { return fact.kind < kind; });
        if (found != set->facts.end() && found->kind == kind)
            return &*found;
    }
    return nullptr;
}

FactFinder::FactFinder(const Plan& plan, FileIndex& files) : m_plan(plan), m_files(files) {
    for (const Job& job : plan.graph.jobs())
        for (const std::string& output : job.outputs)
            if (job.parent.empty() && m_made.insert(output).second && isIntermediate(output))
                files.markIntermediate(output);
}

GivenFacts FactFinder::given(const Job& job) {
    const bool hasPrelude = job.stage != Stage::Prelude && !preludeOf(job).empty();
    CommandSplitter command(job, hasPrelude, m_made);
    GivenFacts given{&commandFacts(job, command.shared)};

    std::vector<Fact> facts{{Kind::OwnArguments, job.scriptBundle, std::move(command.own)}};
    // OpenMP's names depend on which files the headers are, which only a dependency file tells.
    if (job.runsWhole && !job.source.empty() && given.command->tracksIdentity)
        facts.push_back({Kind::Unrepeatable});
    // A second layer holds the whole path of the first.
    if (job.holdsItsFolder || job.steadiesSource || (job.stage == Stage::Prelude && !preludeOf(job).empty()))
        facts.push_back({Kind::Folder, m_plan.folder});
    for (const std::string& input : llvm::drop_end(job.inputs, hasPrelude ? 1 : 0)) {
        const bool isMade = m_made.contains(input);
        if (!isMade && job.stage == Stage::Prelude)
            continue; // Its header is named by its content.
        given.inputs.push_back(input);
        facts.push_back(
            {isMade ? Kind::Input : Kind::File, isMade ? portableName(input) : input, m_files.digest(input)});
    }
    given.own = makeFactSet(std::move(facts));
    return given;
}

const CommandFacts& FactFinder::commandFacts(const Job& job, const std::string& arguments) {
    const std::string& program = job.command.front();
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_commands.try_emplace(encode(program, arguments));
    CommandFacts& command = entry->second;
    if (!isNew)
        return command;

    Strings& toolFiles = m_programFiles[program];
    if (toolFiles.empty()) {
        const std::string path = fileName(program) == program ? findProgram(program).value_or(program) : program;
        toolFiles = programFiles(m_files.fullPath(path));
        toolFiles.push_back(path);
        if (path != program)
            m_files.variable("PATH");
    }
    command.toolFiles = toolFiles;
    command.facts =
        makeFactSet({{Kind::Arguments, "", arguments}, {Kind::Tool, program, toolStamp(toolFiles, m_files)}});
    command.tracksIdentity =
        firstAmong(job.command, "-fopenmp-targets=* --offload-targets=* -fopenmp-is-target-device") != nullptr;
    return command;
}

} // namespace fatline
