#include "core/plan/prelude.h"

#include "core/plan/frontend_command.h"
#include "core/plan/prelude_includes.h"
#include "core/process/cache_files.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace fatline {
namespace {

constexpr std::string_view preludeSuffix = ".prelude.pch";
constexpr std::string_view skipOption = "-preamble-bytes=";
constexpr auto preludeOptions = std::to_array<std::string_view>({"-include-pch", skipOption});

// A prelude costs a little more than one parse. Without the runtime's wrapper that parse may be short.
constexpr size_t fewestUsersWithWrapper = 2;
constexpr size_t fewestUsersWithoutWrapper = 3;

/// Debug information differs with a prelude. The others print or record what the preprocessor does, or source paths.
constexpr auto unsuitable = std::to_array<std::string_view>(
    {"-debug-info-kind", "-include-pch", "-imacros", "-fmodule", "-fsanitize=", "-fcoverage-mapping",
     "-fprofile-instrument", "-coverage-", "-H", "-Wdocumentation", "-Weverything", "-Wsystem-headers",
     "-Wunused-macros", "-load", "-fplugin", "-ivfsoverlay", "-fmacro-prefix-map"});

constexpr auto optionsOfOneSource = std::to_array<std::string_view>(
    {"-o", "-main-file-name", "-dependency-file", "-MT", "-cuid=", "-fcuda-include-gpubinary",
     "-fembed-offload-object=", "-fopenmp-host-ir-file-path", "-dumpdir"});

constexpr auto actionFlags = std::to_array<std::string_view>(
    {"-emit-obj", "-emit-llvm-bc", "-emit-llvm", "-emit-llvm-uselists", "-disable-llvm-passes", "-S"});

Origin preludeOrigin() {
    return {Origin::Kind::Fatline, "prelude", {}, msg("shared headers are parsed once")};
}

/// What a job has in common with those of other sources.
Job sharedPart(Job job) {
    removeOptions(job, optionsOfOneSource);
    removeFlags(job, actionFlags);
    job.command.back().clear();
    return job;
}

/// The same as one text, without copying the job.
std::string sharedText(const Job& job) {
    std::string text;
    for (size_t index = 0; index + 1 < job.command.size(); ++index) {
        const std::string_view argument = job.command[index];
        if (const size_t length = optionLength(argument, optionsOfOneSource))
            index += length - 1;
        else if (!llvm::is_contained(actionFlags, argument))
            text.append(argument).push_back('\0');
    }
    return text;
}

class PreludePlanner {
public:
    PreludePlanner(std::vector<Job> jobs, const Plan& plan, std::string headerFolder)
        : m_jobs(std::move(jobs)), m_plan(plan), m_headerFolder(std::move(headerFolder)) {}

    std::vector<Job> take() {
        std::map<std::string, std::vector<size_t>> groups;
        for (const auto& [index, job] : llvm::enumerate(m_jobs))
            if (isCandidate(job))
                groups[sharedText(job)].push_back(index);
        for (const auto& [command, members] : groups)
            planGroup(members);

        std::vector<Job> jobs;
        jobs.reserve(m_jobs.size() + 3 * groups.size());
        for (const auto& [index, job] : llvm::enumerate(m_jobs)) {
            if (const auto preludes = m_preludesBefore.find(index); preludes != m_preludesBefore.end())
                llvm::move(preludes->second, std::back_inserter(jobs));
            jobs.push_back(std::move(job));
        }
        return jobs;
    }

private:
    /// A run of leading includes, and the folder in which some of them are found first.
    struct Prefix {
        std::string besideFolder;
        std::string spellings;

        auto operator<=>(const Prefix&) const = default;
    };
    struct Beginning {
        std::vector<LeadingInclude> includes;
        std::vector<Prefix> prefixes; ///< one for each include: all up to it
    };

    /// Jobs whose commands differ only in their own files.
    struct Group {
        const Job& shared;
        std::vector<Job>& preludes;
        bool forcesOnlyWrappers = false;
        std::map<Strings, std::optional<std::string>> layers;
    };

    bool isCandidate(const Job& job) const {
        return llvm::is_contained({"hip", "cuda", "c++", "c"}, frontendLanguage(job)) && job.parent.empty() &&
               !job.dependencyFile.empty() && job.command.back() == job.source &&
               settingIsOn(m_plan, job, &TargetSettings::prelude);
    }

    const Beginning& beginningOf(const std::string& source) {
        const auto [entry, isNew] = m_beginnings.try_emplace(source);
        if (!isNew)
            return entry->second;
        const std::string folder = parentPath(source).empty() ? "." : parentPath(source);
        const Result<std::string> text = readFile(joinPath(m_plan.folder, source));
        entry->second.includes = leadingIncludes(text ? std::string_view(*text) : "");
        Prefix prefix;
        for (const LeadingInclude& include : entry->second.includes) {
            if (include.spelling.starts_with('"') && isFile(joinPath(joinPath(m_plan.folder, folder), include.name())))
                prefix.besideFolder = folder;
            prefix.spellings += include.spelling;
            entry->second.prefixes.push_back(prefix);
        }
        return entry->second;
    }

    void planGroup(const std::vector<size_t>& members) {
        const Job shared = sharedPart(m_jobs[members.front()]);
        const Strings forced = valuesOf(shared, "-include");
        const auto isWrapper = [](const std::string& name) { return name.starts_with("__clang_"); };
        const bool hasWrapper = llvm::any_of(forced, isWrapper);
        const size_t fewest = hasWrapper ? fewestUsersWithWrapper : fewestUsersWithoutWrapper;
        if (members.size() < fewest || hasArgumentStarting(shared, unsuitable) ||
            llvm::any_of(shared.command, writesOtherFile) || (!hasWrapper && frontendLanguage(shared) == "c"))
            return;

        const std::vector<size_t> lengths = sharedLengths(members, fewest);
        std::map<Prefix, PreludeLayers> layersOf;
        std::vector<const PreludeLayers*> layers;
        for (const auto& [member, length] : llvm::zip(members, lengths)) {
            const Beginning& beginning = beginningOf(m_jobs[member].source);
            const auto [entry, isNew] = layersOf.try_emplace(length > 0 ? beginning.prefixes[length - 1] : Prefix());
            if (isNew)
                entry->second = preludeLayers(m_jobs[member], {beginning.includes.data(), length}, m_plan.folder);
            layers.push_back(&entry->second);
        }
        const auto installedHeader = [](const PreludeLayers* each) { return each->installed.header; };
        // Where all go on alike, the wrapper needs no layer to itself.
        const bool wrapperStandsAlone = hasWrapper && (layers.front()->installed.header.empty() ||
                                                       !llvm::all_equal(llvm::map_range(layers, installedHeader)));

        Group group{shared, m_preludesBefore[members.front()], llvm::all_of(forced, isWrapper)};
        for (const auto& [member, length, own] : llvm::zip(members, lengths, layers)) {
            std::optional<std::string> top = wrapperStandsAlone ? layerOn("", {}, "runtime", group) : "";
            if (top && !own->installed.header.empty())
                top = layerOn(*top, own->installed, "installed", group);
            if (top && !own->own.header.empty())
                top = layerOn(*top, own->own, "own", group);
            if (top && !top->empty())
                use(m_jobs[member], *top, length > 0 ? beginningOf(m_jobs[member].source).includes[length - 1].end : 0);
        }
    }

    /// The precompiled header of that layer on `base`; none if its header cannot be written.
    std::optional<std::string> layerOn(const std::string& base, const PreludeLayer& layer, const std::string& kind,
                                       Group& group) {
        const auto [entry, isNew] = group.layers.try_emplace({base, layer.header, layer.besideFolder});
        if (!isNew)
            return entry->second;
        const std::string header = joinPath(m_headerFolder, digestOf(layer.header) + ".prelude");
        const Result<std::string> existing = readFile(header);
        if (!(existing && *existing == layer.header) && !writeCacheFile(header, layer.header))
            return std::nullopt;

        Job job = preludeJob(group.shared, header, kind);
        if (kind != "own" && group.forcesOnlyWrappers)
            addArguments(job, {"-fpch-instantiate-templates"}, preludeOrigin());
        if (!layer.besideFolder.empty())
            addFirstArguments(job, {"-iquote", layer.besideFolder}, preludeOrigin());
        if (!base.empty())
            use(job, base, 0);
        return entry->second = group.preludes.emplace_back(std::move(job)).outputs.front();
    }

    /// How many leading includes each member leaves to a prelude: the most that enough others take too.
    std::vector<size_t> sharedLengths(const std::vector<size_t>& members, size_t fewest) {
        std::vector<std::map<std::reference_wrapper<const Prefix>, std::vector<size_t>, std::less<Prefix>>> byLength;
        for (const auto& [position, member] : llvm::enumerate(members)) {
            const std::vector<Prefix>& prefixes = beginningOf(m_jobs[member].source).prefixes;
            byLength.resize(std::max(byLength.size(), prefixes.size()));
            for (const auto& [index, prefix] : llvm::enumerate(prefixes))
                byLength[index][prefix].push_back(position);
        }
        std::vector<size_t> lengths(members.size());
        for (size_t length = byLength.size(); length > 0; --length)
            for (auto& [prefix, users] : byLength[length - 1]) {
                std::erase_if(users, [&](size_t user) { return lengths[user] > 0; });
                // A longer prelude parses the shorter one's headers again, which a handful of users does not repay.
                const size_t enough = length == 1 ? fewest : std::clamp<size_t>((members.size() + 1) / 2, fewest, 8);
                if (users.size() >= enough)
                    for (const size_t user : users)
                        lengths[user] = length;
            }
        return lengths;
    }

    Job preludeJob(const Job& shared, const std::string& header, const std::string& kind) {
        Job job{.target = shared.target,
                .stage = Stage::Prelude,
                .triple = shared.triple,
                .arch = shared.arch,
                .tool = shared.tool,
                .command = shared.command,
                .inputs = {header},
                .origins = shared.origins};
        const std::string side = shared.arch.empty() ? "host" : shared.arch;
        const int number = ++m_counts[{shared.target, side, kind}];
        const std::string name = kind + (number > 1 ? "-" + std::to_string(number) : "");
        job.id = shared.target + "/" + side + "/prelude/" + name;
        const std::string stem = joinPath(jobsFolder(shared), ".preludes/" + safeFileName(side) + "-" + name);
        job.outputs = {stem + std::string(preludeSuffix)};
        job.dependencyFile = stem + ".d";

        addArguments(job,
                     {"-emit-pch", "-fno-pch-timestamp", "-dependency-file", job.dependencyFile, "-MT", "prelude", "-o",
                      job.outputs.front()},
                     preludeOrigin());
        setFrontendInput(job, std::string(frontendLanguage(job)), header, preludeOrigin());
        return job;
    }

    static std::string jobsFolder(const Job& job) {
        const std::string marker = "/.jobs/" + job.target + "/";
        const size_t found = job.dependencyFile.find(marker);
        return found == std::string::npos ? parentPath(job.dependencyFile)
                                          : job.dependencyFile.substr(0, found + marker.size() - 1);
    }

    static void use(Job& job, const std::string& prelude, size_t skippedBytes) {
        Strings added{"-include-pch", prelude};
        if (skippedBytes > 0)
            added.push_back(std::string(skipOption) + std::to_string(skippedBytes) + ",1");
        addArguments(job, added, preludeOrigin());
        job.inputs.push_back(prelude);
    }

    std::vector<Job> m_jobs;
    const Plan& m_plan;
    std::string m_headerFolder;
    std::map<std::string, Beginning> m_beginnings;
    std::map<size_t, std::vector<Job>> m_preludesBefore;
    std::map<Strings, int> m_counts;
};

} // namespace

bool settingIsOn(const Plan& plan, const Job& job, Sourced<bool> TargetSettings::* setting) {
    return llvm::none_of(plan.targets, [&](const PlannedTarget& target) {
        return target.settings.name == job.target && !(target.settings.*setting).value;
    });
}

std::vector<Job> withPreludes(std::vector<Job> jobs, const Plan& plan, const std::string& headerFolder) {
    return PreludePlanner(std::move(jobs), plan, headerFolder).take();
}

std::string preludeOf(const Job& job) {
    return !job.inputs.empty() && job.inputs.back().ends_with(preludeSuffix) ? job.inputs.back() : "";
}

const std::string& preludeHeader(const Job& prelude) {
    return prelude.inputs.front();
}

size_t bytesLeftToPrelude(const Job& job) {
    size_t bytes = 0;
    for (llvm::StringRef argument : job.command)
        if (argument.consume_front(skipOption))
            argument.consumeInteger(10, bytes);
    return bytes;
}

size_t preludeArgumentsAt(std::string_view argument) {
    return optionLength(argument, preludeOptions);
}

Job withoutPrelude(Job job) {
    if (!preludeOf(job).empty()) {
        job.inputs.pop_back();
        removeOptions(job, preludeOptions);
    }
    return job;
}

} // namespace fatline
