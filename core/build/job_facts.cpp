#include "core/build/job_facts.h"

#include "core/plan/frontend_command.h"
#include "core/plan/prelude.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"
#include "core/toolchain/fingerprint.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace fatline {
namespace {

using Kind = Fact::Kind;
using namespace std::string_view_literals;

/// Those that a tool other than `-cc1` reads by itself. What the driver reads shows in the commands that it gives.
constexpr std::array toolVariables{"CCC_OVERRIDE_OPTIONS", "COMPILER_PATH", "GNUTARGET",   "LDEMULATION",
                                   "LD_RUN_PATH",          "LIBRARY_PATH",  "LLD_VERSION", "SOURCE_DATE_EPOCH"};

bool isAbsolute(const std::string& path) {
    return llvm::sys::path::is_absolute(path);
}

/// Splits a command into what other jobs may share and the names that are the job's own.
class CommandSplitter {
public:
    CommandSplitter(const Job& job, bool leavesOutPrelude) {
        // A library outside the intermediates is linked by its path, which the output may keep.
        for (const std::string& input : job.inputs)
            m_names.emplace(input, job.stage == Stage::Prelude ? input : portableName(input));
        for (const std::string& output : job.outputs)
            m_names.emplace(output, isIntermediate(output) ? portableName(output) : fileName(output));
        m_names.emplace(job.dependencyFile, "");
        m_names.erase("");

        const bool recordsFolder = llvm::any_of(job.command, [](const std::string& argument) {
            return argument.starts_with("-debug-info-kind") || argument.starts_with("-fcoverage-mapping") ||
                   argument.starts_with("-coverage-") || argument.starts_with("-g");
        });
        for (size_t index = 1; index < job.command.size(); ++index) {
            const std::string& argument = job.command[index];
            const std::string& previous = job.command[index - 1];
            if (const size_t count = leavesOutPrelude ? preludeArgumentsAt(argument) : 0) {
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
            else
                add(argument);
            shared += argumentSeparator;
        }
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

std::vector<Fact> toolEnvironment() {
    std::vector<Fact> facts;
    for (const char* variable : toolVariables)
        if (std::string value = environmentVariable(variable); !value.empty())
            facts.push_back({Kind::Variable, variable, std::move(value)});
    return facts;
}

std::string portableName(const std::string& path) {
    return isIntermediate(path) ? path.substr(path.find("/.jobs/") + 1) : path;
}

const Fact* findFact(const std::vector<Facts>& sets, Fact::Kind kind) {
    for (const Facts& set : sets) {
        const auto found = llvm::partition_point(set->facts, [&](const Fact& fact) { return fact.kind < kind; });
        if (found != set->facts.end() && found->kind == kind)
            return &*found;
    }
    return nullptr;
}

FactFinder::FactFinder(const Plan& plan, FileIndex& files, const BuildState& state)
    : m_plan(plan), m_files(files), m_state(state) {
    for (const Job& job : plan.graph.jobs()) {
        if (!job.parent.empty())
            m_innerSteps[job.parent].push_back(&job);
        else
            for (const std::string& output : job.outputs)
                m_makers[output] = &job;
    }
}

GivenFacts FactFinder::given(const Job& job) {
    const bool hasPrelude = job.stage != Stage::Prelude && !preludeOf(job).empty();
    CommandSplitter command(job, hasPrelude);
    GivenFacts given{&commandFacts(job, command.shared)};

    std::vector<Fact> facts{{Kind::OwnArguments, job.scriptBundle, std::move(command.own)}};
    if (job.alwaysRuns)
        facts.push_back({Kind::Unrepeatable});
    // A second layer holds the whole path of the first.
    if (job.stage == Stage::Prelude && !preludeOf(job).empty())
        facts.push_back({Kind::Folder, m_plan.folder});
    for (const std::string& input : llvm::drop_end(job.inputs, hasPrelude ? 1 : 0)) {
        const auto maker = m_makers.find(input);
        if (maker == m_makers.end() && job.stage == Stage::Prelude)
            continue; // Its header is named by its content.
        given.inputs.push_back(input);
        facts.push_back(
            {maker == m_makers.end() ? Kind::File : Kind::Input, portableName(input), m_files.digest(input)});
        if (maker == m_makers.end() && job.source.empty())
            for (const std::string& linked : filesLinkedBy(input, m_files)) {
                given.inputs.push_back(linked);
                facts.push_back({Kind::File, linked, m_files.digest(linked)});
            }
        // Bitcode keeps an .incbin as text, so it is the back end that reads the file.
        if (const auto record = frontendLanguage(job) == "ir" ? m_state.job(input) : nullptr)
            for (const std::string& id : record->discovered)
                if (const Facts set = m_state.facts(id))
                    if (const Fact* fact = findFact({set}, Kind::Unrepeatable))
                        facts.push_back(*fact);
    }
    given.own = makeFactSet(std::move(facts));
    return given;
}

void FactFinder::addTool(const std::string& program, std::vector<Fact>& facts, Strings& toolFiles) {
    const auto [entry, isNew] = m_programFiles.try_emplace(program);
    if (isNew) {
        const std::string path = fileName(program) == program ? findProgram(program).value_or(program) : program;
        entry->second = programFiles(m_files.fullPath(path));
        entry->second.push_back(path);
    }
    std::string stamps;
    for (const std::string& file : entry->second) {
        const FileStamp stamp = m_files.stamp(file);
        stamps += encode(stamp.size, stamp.modified, stamp.changed);
        toolFiles.push_back(file);
    }
    facts.push_back({Kind::Tool, program, digestOf(stamps)});
}

const CommandFacts& FactFinder::commandFacts(const Job& job, const std::string& arguments) {
    // Turning preludes off is a way to rule them out as a cause, so it must compile again.
    const bool refusesPrelude = !job.dependencyFile.empty() && !settingIsOn(m_plan, job, &TargetSettings::prelude);
    const auto steps = m_innerSteps.find(job.id);
    const std::string key =
        encode(job.command.front(), refusesPrelude, steps == m_innerSteps.end() ? "" : job.id, arguments);
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_commands.try_emplace(key);
    CommandFacts& command = entry->second;
    if (!isNew)
        return command;

    command.files = filesOfCommand(split(arguments, argumentSeparator.front()), m_files);
    std::vector<Fact> facts{{Kind::Arguments, "", arguments}};
    addTool(job.command.front(), facts, command.toolFiles);
    for (const Job* step : steps == m_innerSteps.end() ? std::vector<const Job*>() : steps->second) {
        if (step->command.empty())
            continue;
        addTool(step->command.front(), facts, command.toolFiles);
        // The rest of what an inner step names is the tool's temporary files, or is in the tool's own command.
        for (const std::string& argument : step->command)
            if (isAbsolute(argument) && (argument.ends_with(".bc") || argument.ends_with(".a")) &&
                !argument.starts_with(cacheFolder()) && m_files.read(argument))
                command.files.named.push_back(argument);
    }
    for (const std::string& path : command.files.named)
        facts.push_back({Kind::File, path, m_files.digest(path)});
    if (refusesPrelude)
        facts.push_back({Kind::NoPrelude});
    if (!hasArgument(job, "-cc1"))
        llvm::append_range(facts, toolEnvironment());
    command.facts = makeFactSet(std::move(facts));
    command.hasFixedTime = hasArgument(job, "-source-date-epoch");
    command.tracksIdentity = hasArgumentStarting(
        job, std::to_array<std::string_view>({"-fopenmp-targets=", "--offload-targets=", "-fopenmp-is-target-device"}));
    return command;
}

/// The paths at which a new file could take the place of this one, or of one that it includes or asks for.
Strings FactFinder::candidatesFor(const CommandFacts& command, const std::string& path,
                                  const Mentions& mentions) const {
    const Strings& folders = command.files.includeFolders;
    Strings names = mentions.probed;
    for (const std::string& folder : folders)
        if (folder.empty() ? !isAbsolute(path) : pathBelow(folder, path) != path)
            names.push_back(pathBelow(folder, path));
    Strings candidates;
    for (const std::string& name : names)
        for (const std::string& folder : folders)
            candidates.push_back(joinPath(folder, name));
    for (const std::string& name : llvm::concat<const std::string>(mentions.quoted, mentions.probed))
        candidates.push_back(joinPath(parentPath(path), name));
    return candidates;
}

const std::vector<Fact>& FactFinder::factsOfFile(const CommandFacts& command, const std::string& path) {
    const auto [entry, isNew] = m_fileFacts[&command].try_emplace(path);
    std::vector<Fact>& facts = entry->second;
    if (!isNew)
        return facts;
    const auto record = m_files.read(path);
    facts.push_back({Kind::File, path, record ? record->digest : ""});
    if (!record)
        return facts;
    for (std::string& candidate : candidatesFor(command, path, record->mentions))
        if (candidate != path && m_files.stamp(candidate).exists())
            facts.push_back({Kind::Found, std::move(candidate)});
    // Any neighbour could be what `#include MACRO` names.
    if (record->mentions.computedInclude && !isAbsolute(path))
        for (const std::string& name : m_files.headersIn(parentPath(path)))
            facts.push_back({Kind::Found, joinPath(parentPath(path), name)});
    const std::string& unrepeatable = record->mentions.unrepeatable;
    if (!unrepeatable.empty() && !(command.hasFixedTime && unrepeatable.starts_with("__")))
        facts.push_back({Kind::Unrepeatable, path, unrepeatable});
    if (command.tracksIdentity)
        facts.push_back({Kind::Identity, path, encode(record->stamp.device, record->stamp.inode)});
    return facts;
}

std::vector<Facts> FactFinder::discover(const Job& job, const GivenFacts& given, const Strings& paths) {
    // Two sets, because many jobs read the same installed headers.
    std::vector<Fact> installed;
    std::vector<Fact> local;
    {
        const std::scoped_lock lock(m_mutex);
        for (const std::string& path : paths)
            llvm::append_range(isAbsolute(path) ? installed : local, factsOfFile(*given.command, path));
    }
    // A precompiled header holds the whole paths of its files.
    if (job.stage == Stage::Prelude && !local.empty())
        local.push_back({Kind::Folder, m_plan.folder});

    Strings read = given.inputs;
    llvm::append_range(read, given.command->files.named);
    llvm::append_range(read, given.command->toolFiles);
    for (const Fact& fact : llvm::concat<Fact>(installed, local))
        if (fact.kind == Kind::File || fact.kind == Kind::Found)
            read.push_back(fact.name);
    for (std::string& path : read)
        if (!m_files.isSettled(path) && !isFolder(m_files.fullPath(path)))
            local.push_back({Kind::Unsettled, std::move(path)});
    // A path that the dependency file garbled, as it does a backslash, would be watched in vain.
    for (const std::string& path : paths)
        if (!m_files.stamp(path).exists())
            local.push_back({Kind::Unsettled, path});

    std::vector<Facts> sets;
    for (std::vector<Fact>* facts : {&installed, &local})
        if (!facts->empty())
            sets.push_back(makeFactSet(std::move(*facts)));
    return sets;
}

Facts FactFinder::observeAgain(const GivenFacts& given, const FactSet& discovered) {
    const std::scoped_lock lock(m_mutex);
    Facts& observed = m_observed[{given.command, discovered.id}];
    if (observed)
        return observed;
    std::vector<Fact> facts;
    for (const Fact& fact : discovered.facts) {
        if (fact.kind == Kind::File)
            llvm::append_range(facts, factsOfFile(*given.command, fact.name));
        else if (fact.kind == Kind::Folder)
            facts.push_back({Kind::Folder, m_plan.folder});
    }
    return observed = makeFactSet(std::move(facts));
}

} // namespace fatline
