#include "core/build/record/build_record.h"

#include "core/build/record/entry.h"
#include "core/build/record/record_file.h"
#include "core/diagnostics/merge.h"
#include "core/support/message.h"

namespace fatline {
namespace {

using std::chrono::milliseconds;

bool isGood(JobStatus status) {
    return status == JobStatus::UpToDate || status == JobStatus::Ran || status == JobStatus::Cached;
}

/// Where no make or Ninja tells its runs apart, a pause does.
void divideIntoRuns(std::vector<RecordEntry>& entries) {
    constexpr std::chrono::seconds longestPause(10);
    std::chrono::system_clock::time_point lastEnd;
    size_t runs = 0;
    for (RecordEntry& entry : entries) {
        runs += entry.label.started > lastEnd + longestPause;
        lastEnd = std::max(lastEnd, entry.label.started + entry.result.duration);
        if (entry.label.run.empty())
            entry.label.run = std::to_string(runs);
    }
}

/// The last for each output. A failure of an earlier run that was not tried again is no longer part of the build.
void dropOutdated(std::vector<RecordEntry>& entries) {
    const std::string lastRun = entries.back().label.run;
    std::set<std::string> outputs;
    std::vector<RecordEntry> kept;
    for (RecordEntry& entry : llvm::reverse(entries))
        if (outputs.insert(entry.label.output).second && (entry.label.run == lastRun || entry.result.ok))
            kept.push_back(std::move(entry));
    entries.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

/// Each process numbered its own workers, so every job takes the first row that is free when it starts.
void assignWorkers(std::vector<BuildEvent>& events) {
    std::multimap<milliseconds, BuildEvent*> byStart;
    for (BuildEvent& event : events)
        if (event.status != JobStatus::UpToDate && event.status != JobStatus::Skipped)
            byStart.emplace(event.start, &event);
    std::set<unsigned> free;
    std::multimap<milliseconds, unsigned> busyUntil;
    for (const auto& [start, event] : byStart) {
        while (!busyUntil.empty() && busyUntil.begin()->first <= start)
            free.insert(busyUntil.extract(busyUntil.begin()).mapped());
        event->worker = free.empty() ? busyUntil.size() : free.extract(free.begin()).value();
        busyUntil.emplace(start + event->duration, event->worker);
    }
}

class Joiner {
public:
    explicit Joiner(std::vector<RecordEntry> entries) : m_last(entries.back().label), m_isMany(entries.size() > 1) {
        m_record = {.plan = {.folder = m_last.folder},
                    .result = {.ok = true},
                    .started = m_last.started,
                    .builtBy = m_last.builtBy};
        for (const RecordEntry& entry : entries)
            if (entry.label.run == m_last.run)
                m_record.started = std::min(m_record.started, entry.label.started);
        countPassedThrough(entries);
        // A link may be older than an object that was compiled again, and must still follow it.
        for (const bool links : {false, true})
            for (RecordEntry& entry : entries)
                if (!entry.jobs.empty() && (entry.jobs.back().stage == Stage::Link) == links)
                    add(std::exchange(entry, {}));
    }

    BuildRecord take() {
        Plan& plan = m_record.plan;
        plan.graph = JobGraph(std::move(m_jobs));
        if (m_isMany)
            m_record.result.diagnostics = mergeDiagnostics(std::move(m_record.result.diagnostics), plan, {});
        for (const Diagnostic& diagnostic : m_record.result.diagnostics)
            for (const std::string& id : diagnostic.jobs)
                m_events[id].diagnostics.push_back(
                    {diagnostic.severity, diagnostic.code, diagnostic.message, diagnostic.location});
        for (const PlannedTarget& target : plan.targets)
            if (isGood(m_events[target.outputJob].status))
                m_record.result.outputs[target.settings.name] = target.output;
        if (m_record.passedThrough > 0) {
            Diagnostic& note = m_record.result.diagnostics.emplace_back(
                makeNote("passed-through", msg("commands that went to the compiler untouched, and are not shown: %1",
                                               m_record.passedThrough)));
            for (const auto& [reason, count] : m_reasons)
                note.notes.push_back({msg("%1, because %2", count, reason)});
        }
        listEvents();
        return std::move(m_record);
    }

private:
    void countPassedThrough(const std::vector<RecordEntry>& entries) {
        for (const RecordEntry& entry : entries)
            for (const Diagnostic& diagnostic : entry.result.diagnostics)
                if (entry.jobs.empty() && diagnostic.code == "passed-through") {
                    ++m_record.passedThrough;
                    ++m_reasons[diagnostic.message];
                }
    }

    void add(RecordEntry entry) {
        const bool isCurrent = entry.label.run == m_last.run;
        const auto offset = std::chrono::duration_cast<milliseconds>(entry.label.started - m_record.started);
        // Several processes name a prelude that one of them built.
        for (Job& job : entry.jobs)
            if (m_events.try_emplace(job.id, BuildEvent{.status = JobStatus::UpToDate}).second) {
                if (!entry.workingFolder.empty() && entry.workingFolder != m_last.folder)
                    m_record.workingFolders[job.id] = entry.workingFolder;
                m_jobs.push_back(std::move(job));
            }
        for (BuildEvent& event : entry.events) {
            BuildEvent& known = m_events[event.id];
            event.start += offset;
            if (!isCurrent)
                known.output = std::move(event.output);
            else if (known.status != JobStatus::Ran)
                known = std::move(event);
        }
        llvm::for_each(entry.targets, std::bind_front(&Joiner::addTarget, this));

        BuildResult& result = m_record.result;
        llvm::append_range(result.diagnostics, entry.result.diagnostics);
        result.ok &= entry.result.ok;
        result.stopped |= entry.result.stopped;
        if (isCurrent)
            result.duration = std::max(result.duration, offset + entry.result.duration);
    }

    /// A target's link comes after its compiles, and knows its output.
    void addTarget(const PlannedTarget& target) {
        std::vector<PlannedTarget>& targets = m_record.plan.targets;
        const auto [entry, isNew] = m_indexOfTarget.try_emplace(target.settings.name, targets.size());
        if (isNew)
            targets.push_back(target);
        PlannedTarget& known = targets[entry->second];
        known.output = target.output;
        known.outputJob = target.outputJob;
        known.settings.type = target.settings.type;
        if (known.settings.archs.empty()) {
            known.settings.archs = target.settings.archs;
            known.settings.model = target.settings.model;
        }
    }

    void listEvents() {
        std::multimap<milliseconds, BuildEvent> byEnd;
        for (const Job& job : m_record.plan.graph.jobs()) {
            BuildEvent& event = m_events[job.id];
            event.id = job.id;
            event.target = job.target;
            event.stage = job.stage;
            event.source = job.source;
            event.arch = job.arch;
            event.parent = job.parent;
            const milliseconds end = event.start + event.duration;
            byEnd.emplace(end, std::move(event));
        }
        for (BuildEvent& event : llvm::make_second_range(byEnd)) {
            event.finishedJobs = m_record.events.size() + 1;
            event.totalJobs = byEnd.size();
            m_record.events.push_back(std::move(event));
        }
        if (m_isMany)
            assignWorkers(m_record.events);
    }

    EntryLabel m_last;
    bool m_isMany;
    BuildRecord m_record;
    std::map<std::string, size_t> m_reasons;
    std::vector<Job> m_jobs;
    std::unordered_map<std::string, BuildEvent> m_events;
    std::unordered_map<std::string, size_t> m_indexOfTarget;
};

} // namespace

Result<BuildRecord> readBuildRecord(const std::string& path) {
    Result<RecordContent> content = readRecordFile(path);
    if (!content)
        return content.error();
    std::vector<RecordEntry> entries;
    uint64_t room = largestExpandedRecord;
    for (std::string& text : content->entries) {
        if (std::optional<RecordEntry> entry = parseEntry(std::exchange(text, {}), room))
            entries.push_back(std::move(*entry));
        else if (room == 0)
            return recordTooLarge(path);
        else
            ++content->damagedEntries;
    }
    if (entries.empty())
        return makeError("record-damaged", msg("the build record '%1' is damaged or cut short", path));
    divideIntoRuns(entries);
    dropOutdated(entries);
    BuildRecord record = Joiner(std::move(entries)).take();
    if (content->damagedEntries > 0)
        record.result.diagnostics.push_back(makeWarning(
            "record-damaged", msg("a part of the build record '%1' is damaged, so some jobs may be missing", path)));
    return record;
}

} // namespace fatline
