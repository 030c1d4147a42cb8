#include "core/plan/prelude.h"

#include "core/plan/frontend_command.h"
#include "core/plan/prelude_includes.h"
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

class PreludePlanner {
public:
    PreludePlanner(std::vector<Job> jobs, const Plan& plan, std::string headerFolder)
        : m_jobs(std::move(jobs)), m_plan(plan), m_headerFolder(std::move(headerFolder)) {}

    std::vector<Job> take() {
        std::map<std::string, std::vector<size_t>> groups;
        for (const auto& [index, job] : llvm::enumerate(m_jobs))
            if (isCandidate(job))
                groups[join(sharedPart(job).command, "\n")].push_back(index);
        for (const auto& [command, members] : groups)
            planGroup(members);

        std::vector<Job> jobs;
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
        std::string header;

        auto operator<=>(const Prefix&) const = default;
    };
    struct Beginning {
        std::vector<LeadingInclude> includes;
        std::vector<Prefix> prefixes; ///< one for each include: all up to it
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
            prefix.header += includeLine(include);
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

        std::vector<Job>& preludes = m_preludesBefore[members.front()];
        const auto add = [&](const Prefix& prefix, const std::string& base, bool instantiates) {
            std::optional<Job> job = preludeJob(shared, prefix, base, instantiates);
            return job ? preludes.emplace_back(std::move(*job)).outputs.front() : "";
        };
        // Instantiating early would hide a source's later overloads from a template in the user's own header.
        const std::string base = hasWrapper ? add({}, "", llvm::all_of(forced, isWrapper)) : "";
        std::map<Prefix, std::string> layers;
        for (const auto& [member, length] : llvm::zip(members, sharedLengths(members, fewest))) {
            const Beginning& beginning = beginningOf(m_jobs[member].source);
            std::string layer;
            if (length > 0) {
                const auto [entry, isNew] = layers.try_emplace(beginning.prefixes[length - 1]);
                layer = isNew ? entry->second = add(entry->first, base, false) : entry->second;
            }
            if (!layer.empty())
                use(m_jobs[member], layer, beginning.includes[length - 1].end);
            else if (!base.empty())
                use(m_jobs[member], base, 0);
        }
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

    std::optional<Job> preludeJob(const Job& shared, const Prefix& prefix, const std::string& base, bool instantiates) {
        const std::string header = joinPath(m_headerFolder, digestOf(prefix.header) + ".prelude");
        const Result<std::string> existing = readFile(header);
        if (!(existing && *existing == prefix.header) && !writeFileAtomically(header, prefix.header))
            return std::nullopt;

        Job job{.target = shared.target,
                .stage = Stage::Prelude,
                .triple = shared.triple,
                .arch = shared.arch,
                .tool = shared.tool,
                .command = shared.command,
                .inputs = {header},
                .origins = shared.origins};
        const std::string side = shared.arch.empty() ? "host" : shared.arch;
        const std::string kind = prefix.header.empty() ? "runtime" : "includes";
        const int number = ++m_counts[{shared.target, side, kind}];
        const std::string name = kind + (number > 1 ? "-" + std::to_string(number) : "");
        job.id = shared.target + "/" + side + "/prelude/" + name;
        const std::string stem = joinPath(jobsFolder(shared), ".preludes/" + safeFileName(side) + "-" + name);
        job.outputs = {stem + std::string(preludeSuffix)};
        job.dependencyFile = stem + ".d";

        Strings added{"-emit-pch", "-fno-pch-timestamp"};
        if (instantiates)
            added.emplace_back("-fpch-instantiate-templates");
        llvm::append_values(added, "-dependency-file", job.dependencyFile, "-MT", "prelude", "-o", job.outputs.front());
        addArguments(job, added, preludeOrigin());
        setFrontendInput(job, std::string(frontendLanguage(job)), header, preludeOrigin());
        if (!prefix.besideFolder.empty())
            addFirstArguments(job, {"-iquote", prefix.besideFolder}, preludeOrigin());
        if (!base.empty())
            use(job, base, 0);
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

Job withoutPrelude(Job job) {
    if (!preludeOf(job).empty()) {
        job.inputs.pop_back();
        removeOptions(job, std::to_array<std::string_view>({"-include-pch", skipOption}));
    }
    return job;
}

} // namespace fatline
