#include "core/plan/provenance.h"

#include "core/support/message.h"
#include "core/support/parallel.h"

namespace fatline {
namespace {

const Origin byDriver{Origin::Kind::Driver};

struct Trace {
    std::vector<Origin> origins;
    Influence influence;
};

void addOnce(std::vector<Origin>& origins, const Origin& origin) {
    if (!llvm::is_contained(origins, origin))
        origins.push_back(origin);
}

/// Settings whose items are passed on as written, so that one expansion tells the fate of all.
bool isPassedOnAsText(const Origin& origin) {
    return origin.name == "defines" || origin.name == "include_dirs" || origin.name == "libraries" ||
           origin.name == "library_dirs";
}

/// Without these there would be other jobs, not other arguments.
bool shapesTheGraph(const Origin& origin) {
    return origin.kind == Origin::Kind::Fatline || origin.kind == Origin::Kind::CMake || origin.name == "archs" ||
           origin.name == "model" || origin.name == "objects" || origin.name == "uses";
}

std::vector<std::vector<Origin>> groupsToLeaveOut(const Arguments& arguments) {
    std::vector<std::vector<Origin>> groups;
    for (const Argument& argument : arguments) {
        const Origin& origin = argument.origin;
        if (shapesTheGraph(origin))
            continue;
        auto group = llvm::find_if(groups, [&](const std::vector<Origin>& each) {
            return each.front() == origin || (isPassedOnAsText(origin) && each.front().name == origin.name);
        });
        addOnce(group == groups.end() ? groups.emplace_back() : *group, origin);
    }
    return groups;
}

/// The places in `full` that are not in its longest common subsequence with `reduced`.
std::vector<size_t> placesMissingFrom(llvm::ArrayRef<std::string> full, llvm::ArrayRef<std::string> reduced) {
    size_t offset = 0;
    for (; !full.empty() && !reduced.empty() && full.back() == reduced.back(); reduced = reduced.drop_back())
        full = full.drop_back();
    for (; !full.empty() && !reduced.empty() && full.front() == reduced.front();
         reduced = reduced.drop_front(), ++offset)
        full = full.drop_front();
    std::vector common(full.size() + 1, std::vector<unsigned>(reduced.size() + 1));
    for (size_t i = full.size(); i-- > 0;)
        for (size_t j = reduced.size(); j-- > 0;)
            common[i][j] =
                full[i] == reduced[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    std::vector<size_t> missing;
    for (size_t i = 0, j = 0; i < full.size();) {
        if (j < reduced.size() && full[i] == reduced[j]) {
            ++i;
            ++j;
        } else if (j == reduced.size() || common[i + 1][j] >= common[i][j + 1]) {
            missing.push_back(offset + i++);
        } else {
            ++j;
        }
    }
    return missing;
}

/// "-DSIZE=4" becomes "-D", "SIZE=4".
const Origin& memberBehind(const Strings& command, size_t place, const std::vector<Origin>& group,
                           const Arguments& arguments) {
    for (size_t at = place; at < std::min(place + 2, command.size()); ++at)
        for (const auto& [text, origin] : arguments)
            if (llvm::is_contained(group, origin) &&
                (text == command[at] || llvm::StringRef(text).substr(2) == command[at]))
                return origin;
    return group.front();
}

/// Of two arguments with the same non-empty family, the later wins.
llvm::StringRef familyOf(llvm::StringRef word) {
    for (const llvm::StringRef family : {"-O", "--lto-CGO", "-std="})
        if (word.starts_with(family))
            return family;
    if (word.starts_with("-plugin-opt=O") || word.starts_with("--lto-O"))
        return "--lto-O";
    return word.starts_with("-D") && word.size() > 2 ? word.split('=').first : "";
}

void noteOverridden(Trace& trace, const Arguments& words) {
    std::map<llvm::StringRef, const Argument*> latest;
    for (const Argument& word : words)
        if (const llvm::StringRef family = familyOf(word.value); !family.empty()) {
            const Argument* earlier = std::exchange(latest[family], &word);
            if (earlier && earlier->origin != word.origin && earlier->value != word.value &&
                llvm::is_contained(trace.influence.changedBy, word.origin))
                addOnce(trace.influence.overridden, earlier->origin);
        }
}

bool namesFileOf(const Job& job, llvm::StringRef word, const std::set<llvm::StringRef>& files) {
    return files.contains(word) || files.contains(word.split('=').second) || word.contains("FATLINE_") ||
           word.contains(".jobs/") || (!job.dependencyFile.empty() && word == job.dependencyFile);
}

bool namesArch(llvm::StringRef word, llvm::StringRef archArgument) {
    const llvm::StringRef id = archArgument.split('=').second;
    const llvm::StringRef processor = id.split(':').first;
    const bool isFeature = (word.ends_with("xnack") || word.ends_with("sramecc")) && id.contains(':');
    return (processor.starts_with("gfx") || processor.starts_with("sm_")) && (word.contains(processor) || isFeature);
}

/// The arguments that can be recognised by their text alone.
void attributeByText(const Job& job, const Arguments& arguments, Trace& trace) {
    std::map<llvm::StringRef, const Origin*> verbatim;
    std::vector<const Argument*> archs;
    for (const Argument& argument : arguments) {
        if (!argument.value.starts_with("-X") && argument.value != "-isystem")
            verbatim[argument.value] = &argument.origin;
        if (argument.origin.name == "archs" && argument.value.ends_with(job.arch))
            archs.push_back(&argument);
    }
    std::set<llvm::StringRef> files(job.inputs.begin(), job.inputs.end());
    files.insert(job.outputs.begin(), job.outputs.end());

    for (const auto& [word, origin] : llvm::drop_begin(llvm::zip(job.command, trace.origins))) {
        const auto same = verbatim.find(word);
        const auto arch =
            llvm::find_if(archs, [&word = word](const Argument* each) { return namesArch(word, each->value); });
        if (same != verbatim.end() && (origin == byDriver || files.contains(word)))
            origin = *same->second;
        else if (namesFileOf(job, word, files))
            origin = fileOrigin();
        else if (arch != archs.end() && origin == byDriver)
            origin = (*arch)->origin;
        else if (origin == byDriver && (word == "-dependency-file" || word == "-MT" || word == "-sys-header-deps"))
            origin = byFatline(msg("each job lists the headers that it reads"));
        if (origin.kind != Origin::Kind::Driver && origin.kind != Origin::Kind::Fatline)
            addOnce(trace.influence.changedBy, origin);
    }
}

void finish(Job& job, const Arguments& arguments, Trace trace) {
    attributeByText(job, arguments, trace);
    Arguments words;
    for (const auto& [word, origin] : llvm::zip(job.command, trace.origins))
        words.add({word}, origin);
    noteOverridden(trace, words);
    noteOverridden(trace, arguments);
    job.origins = std::make_shared<const std::vector<Origin>>(std::move(trace.origins));
    job.influence = std::make_shared<const Influence>(std::move(trace.influence));
}

void collectValues(const CompileSettings& side, std::map<Origin, std::string>& values) {
    for (const SourcedList& list :
         {SourcedList{side.opt, side.standard}, side.defines, side.includeDirs, side.flags, side.sideFlags})
        for (const auto& [value, origin] : list)
            values.emplace(origin, value);
    if (side.debug.value)
        values.emplace(side.debug.origin, "true");
}

/// A flag's separate value shares the flag's origin in commands, so it has no fate of its own.
bool isValueOfFlag(const Origin& origin, llvm::StringRef value) {
    return origin.name.ends_with("flags") && !value.starts_with("-");
}

std::map<Origin, std::string> writtenValues(const TargetSettings& target) {
    std::map<Origin, std::string> values;
    for (const SourceSettings& source : target.sources) {
        collectValues(source.host, values);
        for (const CompileSettings& device : source.devices)
            collectValues(device, values);
    }
    std::vector<SourcedList> lists{
        {target.opt, target.hostTriple}, target.objects, target.libraries, target.libraryDirs, target.linkFlags};
    for (const DeviceLinkSettings& link : target.deviceLinks)
        lists.insert(lists.end(), {{link.opt, link.codegenOpt}, link.offloadLinkerArgs});
    for (const SourcedList& list : lists)
        for (const auto& [value, origin] : list)
            values.emplace(origin, value);
    for (const auto& [id, origin] : target.archs)
        values.emplace(origin, toString(id));
    if (target.rdc.value)
        values.emplace(target.rdc.origin, "true");
    std::erase_if(values, [](const auto& entry) {
        return entry.first.kind == Origin::Kind::Default || isValueOfFlag(entry.first, entry.second);
    });
    return values;
}

} // namespace

void traceOrigins(Steps& steps, const Arguments& arguments, const StepMaker& make) {
    const auto groups = groupsToLeaveOut(arguments);
    std::vector<Steps> variants(groups.size());
    forEachInParallel(groups.size(), [&](size_t index) {
        const Arguments rest = arguments.where(
            [&](const Argument& argument) { return !llvm::is_contained(groups[index], argument.origin); });
        if (auto variant = make(rest))
            variants[index] = std::move(*variant);
    });

    for (Job& step : steps) {
        Trace trace{std::vector(step.command.size(), byDriver)};
        for (const auto& [group, variant] : llvm::zip(groups, variants)) {
            const auto twin = llvm::find_if(variant, [&](const Job& other) { return other.id == step.id; });
            if (twin == variant.end() || twin->command == step.command)
                continue;
            if (!isPassedOnAsText(group.front()))
                addOnce(trace.influence.changedBy, group.front());
            // A later argument depends on more than an earlier one, so it is the nearer cause.
            for (const size_t place : placesMissingFrom(step.command, twin->command))
                trace.origins[place] = memberBehind(step.command, place, group, arguments);
        }
        finish(step, arguments, std::move(trace));
    }
}

void setOwnOrigins(Job& job, const Arguments& arguments) {
    Trace trace{std::vector(job.command.size(), byDriver)};
    attributeByText(job, arguments, trace);
    llvm::replace(trace.origins, byDriver, byFatline(msg("a command of Fatline's own, not the driver's")));
    finish(job, arguments, std::move(trace));
}

std::vector<SettingReach> reachOf(const TargetSettings& target, std::span<const Job> jobs) {
    std::map<Origin, SettingReach> reach;
    for (const auto& [origin, value] : writtenValues(target))
        reach[origin] = {target.name, origin, value};
    for (const Job& job : jobs) {
        if (!job.influence)
            continue;
        for (const Origin& origin : job.influence->changedBy)
            if (const auto found = reach.find(origin); found != reach.end())
                found->second.jobs.push_back(job.id);
        for (const Origin& origin : job.influence->overridden)
            if (const auto found = reach.find(origin); found != reach.end())
                found->second.overriddenIn.push_back(job.id);
    }
    std::vector<SettingReach> all;
    for (auto& entry : reach)
        all.push_back(std::move(entry.second));
    llvm::sort(all, [](const SettingReach& a, const SettingReach& b) { return a.origin.location < b.origin.location; });
    return all;
}

} // namespace fatline
