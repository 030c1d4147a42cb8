#include "core/shortcuts/prelude/prelude.h"

#include "core/driver/clang/frontend_command.h"
#include "core/process/cache_files.h"
#include "core/shortcuts/prelude/safe_options.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

#include "core/process/file_stamp.h"
#include <deque>
#include <map>
#include <unordered_map>

namespace fatline {
namespace {

constexpr std::string_view preludeSuffix = ".prelude.pch";
constexpr std::string_view skipOption = "-preamble-bytes=";
constexpr std::string_view respellOption = "-fmacro-prefix-map=";
constexpr auto preludeOptions =
    std::to_array<llvm::StringRef>({"-include-pch", "-preamble-bytes", "-fmacro-prefix-map"});

// A prelude costs a little more than one parse. Without the runtime's wrapper that parse may be short.
constexpr size_t fewestUsersWithWrapper = 2;
constexpr size_t fewestUsersWithoutWrapper = 3;

/// Those that name a source's own files, and those that say what to make of it.
constexpr auto optionsOfOneJob = std::to_array<llvm::StringRef>(
    {"-o", "-main-file-name", "-dependency-file", "-MT", "-cuid", "-fcuda-include-gpubinary",
     "-foffload-include-binary", "-fembed-offload-object", "-fopenmp-host-ir-file-path", "-dumpdir", "-emit-obj",
     "-emit-llvm-bc", "-emit-llvm", "-emit-llvm-uselists", "-disable-llvm-passes", "-S"});

Origin preludeOrigin() {
    return {Origin::Kind::Fatline, "prelude", {}, msg("shared headers are parsed once")};
}

/// What a job has in common with those of other sources.
Job sharedPart(Job job) {
    removeOptions(job, optionsOfOneJob);
    job.command.back().clear();
    return job;
}

/// The same as one text, without copying the job.
std::string sharedText(const Job& job) {
    std::string text;
    for (const ParsedOption& option : readOptions(llvm::ArrayRef(job.command).drop_back(), Dialect::FrontEnd))
        if (!llvm::is_contained(optionsOfOneJob, option.name))
            for (const std::string& word : llvm::ArrayRef(job.command).slice(option.position, option.length))
                text.append(word).push_back('\0');
    return text;
}

class PreludePlanner {
public:
    PreludePlanner(std::vector<Job> jobs, const Plan& plan, const PreludeOptions& options)
        : m_jobs(std::move(jobs)), m_plan(plan), m_options(options) {}

    std::vector<Job> take() {
        std::map<std::string, std::vector<size_t>> groups;
        for (const auto& [index, job] : llvm::enumerate(m_jobs))
            if (isCandidate(job))
                groups[sharedText(job)].push_back(index);
        for (const auto& [command, members] : groups)
            addGroup(members);
        forEachInParallel(m_wishes.size(), [&](size_t index) { examine(m_wishes[index]); });
        for (const Wish& wish : m_wishes)
            grant(wish);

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
        Job shared;
        std::vector<Job>& preludes;
        bool hasWrapper = false;
        bool forcesOnlyWrappers = false;
        bool wrapperStandsAlone = false;
        std::map<Strings, std::optional<std::string>> layers;
    };

    /// The jobs of a group whose sources begin alike, and the prelude that they would like.
    struct Wish {
        Group& group;
        size_t length = 0;
        PreludeLines lines;
        std::vector<size_t> users;
        std::shared_ptr<const Examination> examination;
    };

    bool isCandidate(const Job& job) const {
        return llvm::is_contained({"hip", "cuda", "c++", "c"}, frontendLanguage(job)) && job.parent.empty() &&
               !job.dependencyFile.empty() && job.command.back() == job.source &&
               settingIsOn(m_plan, job, &TargetSettings::prelude);
    }

    /// Then a source repays a prelude by itself: it is large, or is being compiled again.
    bool isWorkedOn(const Job& job) const {
        constexpr uint64_t largeSource = 4096;
        return isIncremental(m_plan, job) && (stampOf(joinPath(m_plan.folder, job.source)).size > largeSource ||
                                              isFile(joinPath(m_plan.folder, job.dependencyFile)));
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

    void addGroup(const std::vector<size_t>& members) {
        Job shared = sharedPart(m_jobs[members.front()]);
        const Strings forced = valuesOf(shared, "-include");
        const auto isWrapper = [](const std::string& name) { return name.starts_with("__clang_"); };
        const bool hasWrapper = llvm::any_of(forced, isWrapper);
        const size_t fewest = !hasWrapper                           ? fewestUsersWithoutWrapper
                              : isWorkedOn(m_jobs[members.front()]) ? 1
                                                                    : fewestUsersWithWrapper;
        if (members.size() < fewest || (!hasWrapper && frontendLanguage(shared) == "c"))
            return;
        if (const std::optional<std::string> option = firstUnsafeOption(shared.command)) {
            const std::string limit = describe({.kind = Hazard::Kind::Option, .subject = *option}, {});
            for (const size_t member : members)
                m_jobs[member].preludeLimit = limit;
            return;
        }

        Group& group = m_groups.emplace_back(
            Group{std::move(shared), m_preludesBefore[members.front()], hasWrapper, llvm::all_of(forced, isWrapper)});
        std::map<Prefix, Wish*> wishes;
        std::set<std::string> installedHeaders;
        for (const auto& [member, length] : llvm::zip(members, sharedLengths(members, fewest))) {
            Wish*& wish = wishes[length > 0 ? beginningOf(m_jobs[member].source).prefixes[length - 1] : Prefix()];
            if (!wish) {
                wish = &m_wishes.emplace_back(Wish{group, length, linesOf(m_jobs[member], length)});
                installedHeaders.insert(headerText(wish->lines.installed));
            }
            if (!m_jobs[member].outputs.empty() && (hasWrapper || length > 0))
                wish->users.push_back(member);
        }
        // Where all go on alike, the wrapper needs no layer to itself.
        group.wrapperStandsAlone = hasWrapper && installedHeaders.size() > 1;
    }

    PreludeLines linesOf(const Job& job, size_t length) {
        return preludeLines(job, std::span(beginningOf(job.source).includes).first(length), m_plan.folder);
    }

    void examine(Wish& wish) const {
        if (!wish.users.empty())
            if (auto found =
                    examinePrelude(wish.group.shared, wish.lines, m_plan.folder, m_options.examine, m_options.stop))
                wish.examination = std::make_shared<const Examination>(std::move(*found));
    }

    void grant(const Wish& wish) {
        if (wish.users.empty())
            return;
        const Examination examination =
            wish.examination ? *wish.examination : Examination{.extent = wish.lines.wholeExtent()};
        const std::optional<std::string> top = examination.isUsable ? layersFor(wish, examination) : std::nullopt;
        const std::string limit =
            examination.hazard ? describe(examination.hazard, top ? examination.endsBefore : "") : "";
        for (const size_t user : wish.users) {
            Job& job = m_jobs[user];
            job.preludeLimit = limit;
            if (!top)
                continue;
            PreludeLines lines = placedIn(beginningOf(job.source).includes, wish, examination.extent);
            use(job, *top, lines.skippedBytes(examination.extent), examination.respellings);
            job.preludeUse = std::make_shared<const PreludeUse>(PreludeUse{std::move(lines), wish.examination});
        }
    }

    /// The lines that are taken, with the places that they have in another source that begins alike.
    static PreludeLines placedIn(const std::vector<LeadingInclude>& includes, const Wish& wish,
                                 const PreludeExtent& extent) {
        PreludeLines lines = wish.lines;
        const size_t direct = lines.directCount();
        lines.installed.resize(extent.installed);
        lines.own.resize(extent.own);
        for (const auto& [index, line] : llvm::enumerate(lines.installed)) {
            const size_t done = std::min(index + 1, direct);
            line.sourceLine = includes[std::min(index, direct)].line;
            line.end = done > 0 ? includes[done - 1].end : 0;
        }
        for (const auto& [index, line] : llvm::enumerate(lines.own)) {
            line.sourceLine = includes[direct + index].line;
            line.end = includes[direct + index].end;
        }
        return lines;
    }

    /// The topmost precompiled header; none if there is nothing to precompile, or a header cannot be written.
    std::optional<std::string> layersFor(const Wish& wish, const Examination& examination) {
        const PreludeExtent& extent = examination.extent;
        std::optional<std::string> top = "";
        const auto add = [&](const std::string& kind, std::span<const PreludeLine> lines, const std::string& beside) {
            if (top)
                top = layerOn(*top, {kind, headerText(lines), beside}, wish);
        };
        if (wish.group.wrapperStandsAlone || (wish.group.hasWrapper && extent.installed == 0))
            add("runtime", {}, {});
        if (extent.installed > 0)
            add("installed", std::span(wish.lines.installed).first(extent.installed), {});
        if (extent.own > 0)
            add("own", std::span(wish.lines.own).first(extent.own), wish.lines.besideFolder(extent));
        return top == "" ? std::nullopt : top;
    }

    struct Layer {
        std::string kind;
        std::string text;
        std::string besideFolder;
    };

    std::optional<std::string> layerOn(const std::string& base, const Layer& layer, const Wish& wish) {
        Group& group = wish.group;
        const auto [entry, isNew] = group.layers.try_emplace({base, layer.text, layer.besideFolder});
        if (!isNew)
            return entry->second;
        const std::string header = joinPath(m_options.headerFolder, digestOf(layer.text) + ".prelude");
        const Result<std::string> existing = readFile(header);
        if (!(existing && *existing == layer.text) && !writeCacheFile(header, layer.text))
            return std::nullopt;

        Job job = preludeJob(group.shared, header, layer.kind);
        job.predicted = !wish.examination;
        if (layer.kind != "own" && group.forcesOnlyWrappers)
            addArguments(job, {"-fpch-instantiate-templates"}, preludeOrigin());
        if (!layer.besideFolder.empty())
            addFirstArguments(job, {"-iquote", layer.besideFolder}, preludeOrigin());
        if (!base.empty())
            use(job, base, 0, wish.examination && layer.kind == "own" ? wish.examination->respellings : Strings());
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

    static void use(Job& job, const std::string& prelude, size_t skippedBytes, const Strings& respellings) {
        Strings added{"-include-pch", prelude};
        for (const std::string& respelling : respellings)
            added.push_back(std::string(respellOption) + respelling);
        if (skippedBytes > 0)
            added.push_back(std::string(skipOption) + std::to_string(skippedBytes) + ",1");
        addArguments(job, added, preludeOrigin());
        job.inputs.push_back(prelude);
    }

    std::vector<Job> m_jobs;
    const Plan& m_plan;
    const PreludeOptions& m_options;
    std::deque<Group> m_groups;
    std::deque<Wish> m_wishes;
    std::unordered_map<std::string, Beginning> m_beginnings;
    std::map<size_t, std::vector<Job>> m_preludesBefore;
    std::map<Strings, int> m_counts;
};

} // namespace

std::vector<Job> withPreludes(std::vector<Job> jobs, const Plan& plan, const PreludeOptions& options) {
    return PreludePlanner(std::move(jobs), plan, options).take();
}

std::string preludeOf(const Job& job) {
    return !job.inputs.empty() && job.inputs.back().ends_with(preludeSuffix) ? job.inputs.back() : "";
}

const std::string& preludeHeader(const Job& prelude) {
    return prelude.inputs.front();
}

size_t preludeArgumentsAt(const Strings& command, size_t position) {
    const ParsedOption option = readOption(command, position, Dialect::FrontEnd);
    return llvm::is_contained(preludeOptions, option.name) ? option.length : 0;
}

Job withoutPrelude(Job job) {
    if (!preludeOf(job).empty()) {
        job.inputs.pop_back();
        job.preludeUse.reset();
        removeOptions(job, preludeOptions);
    }
    return job;
}

} // namespace fatline
