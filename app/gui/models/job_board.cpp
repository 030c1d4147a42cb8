#include "app/gui/models/job_board.h"

#include "app/gui/models/qt_text.h"

#include <unordered_set>

namespace fatline::gui {
namespace {

bool describes(const Job& job, llvm::StringRef word) {
    const auto has = [&](llvm::StringRef text) { return text.contains_insensitive(word); };
    return has(job.source) || has(job.arch) || has(job.target) || has(job.tool) || has(name(job.stage)) || has(job.id);
}

Mark markOfEvent(const BuildEvent& event) {
    switch (event.status) {
    case JobStatus::Running: return Mark::Running;
    case JobStatus::Failed: return Mark::Failed;
    case JobStatus::Skipped:
    case JobStatus::Cancelled: return Mark::Skipped;
    default: break;
    }
    if (llvm::any_of(event.diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Warning; }))
        return Mark::Warned;
    return event.status == JobStatus::Ran      ? Mark::Ran
           : event.status == JobStatus::Cached ? Mark::Cached
                                               : Mark::UpToDate;
}

} // namespace

void BuildRun::add(BuildEvent event) {
    didWork = didWork || (event.status != JobStatus::UpToDate && event.status != JobStatus::Skipped);
    const std::string id = event.id;
    events.insert_or_assign(id, std::move(event));
}

const BuildEvent* BuildRun::eventOf(const std::string& id) const {
    const auto found = events.find(id);
    return found == events.end() ? nullptr : &found->second;
}

JobBoard::JobBoard() {
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(60);
    m_throttle.callOnTimeout(this, &JobBoard::statesChanged);
    clear();
}

void JobBoard::clear() {
    m_traced = std::make_shared<const Plan>();
    m_before.reset();
    m_filter = {};
    m_selected.clear();
    setPlan(std::make_shared<const Plan>());
    forgetBuilds();
}

void JobBoard::setPlan(SharedPlan plan, bool isTraced) {
    // The old plan lives until everyone has been told.
    const SharedPlan old = std::exchange(m_plan, std::move(plan));
    if (isTraced)
        m_traced = m_plan;
    if (!selected() && !jobs().empty()) {
        const auto onDevice =
            llvm::find_if(jobs(), [](const Job& job) { return !job.arch.empty() && job.stage != Stage::Prelude; });
        m_selected = (onDevice == jobs().end() ? jobs().front() : *onDevice).id;
    }
    refilter();
    emit selectionChanged();
}

void JobBoard::noteEdit() {
    if (!jobs().empty())
        m_before = m_plan;
}

void JobBoard::compareSince(Since since) {
    m_since = since;
    refilter();
    emit selectionChanged();
}

const Job* JobBoard::before(const Job& job) const {
    const BuildRun& built = m_build.plan->graph.jobs().empty() ? m_earlierWork : m_build;
    const Plan* plan = m_since == Since::LastEdit ? m_before.get() : built.plan.get();
    if (!plan || plan->graph.jobs().empty())
        return &job;
    const Job* then = plan->graph.find(job.id);
    // A prediction differs from the real command for reasons other than the edit.
    return then && then->predicted != job.predicted ? &job : then;
}

bool JobBoard::hasChanged(const Job& job) const {
    const Job* then = before(job);
    return !then || then->command != job.command;
}

void JobBoard::setStale(std::shared_ptr<const StaleJobs> jobs) {
    m_stale = std::move(jobs);
    if (m_filter.onlyNextBuild)
        refilter();
    emit statesChanged();
}

const StaleJob* JobBoard::staleness(const Job& job) const {
    if (!m_stale)
        return nullptr;
    const auto found = m_stale->find(outermost(job).id);
    return found == m_stale->end() ? nullptr : &found->second;
}

std::optional<size_t> JobBoard::staleCount() const {
    return m_stale ? std::optional(m_stale->size()) : std::nullopt;
}

void JobBoard::beginBuild() {
    if (BuildRun last = std::exchange(m_build, {}); last.didWork)
        m_earlierWork = std::move(last);
    m_build.started = QDateTime::currentDateTime();
    setStale(nullptr);
}

void JobBoard::forgetBuilds() {
    m_build = m_earlierWork = {};
    setStale(nullptr);
}

void JobBoard::showFinished(BuildRun build) {
    m_build = std::move(build);
    const auto failed = llvm::find_if(m_build.plan->graph.jobs(), [this](const Job& job) {
        const BuildEvent* event = lastEvent(job.id);
        return event && event->status == JobStatus::Failed;
    });
    m_selected = failed == m_build.plan->graph.jobs().end() ? "" : failed->id;
    setPlan(m_build.plan);
    emit statesChanged();
}

void JobBoard::recall(BuildRun build) {
    if (!m_earlierWork.didWork)
        m_earlierWork = std::move(build);
    emit statesChanged();
}

void JobBoard::record(BuildEvent event) {
    m_build.add(std::move(event));
    if (!m_throttle.isActive())
        m_throttle.start();
}

Mark JobBoard::markOf(const Job& job) const {
    const BuildEvent* own = lastEvent(job.id);
    const BuildEvent* event = own ? own : lastEvent(outermost(job).id);
    Mark last = event ? markOfEvent(*event) : Mark::Unknown;
    if (!own && last == Mark::Failed)
        last = Mark::Skipped;
    if (last != Mark::Failed && staleness(job))
        return Mark::WillRun;
    const bool isOutdated = last == Mark::Unknown || last == Mark::Skipped || last == Mark::Failed;
    return m_stale && isOutdated && !staleness(job) ? Mark::UpToDate : last;
}

const Job& JobBoard::outermost(const Job& job) const {
    const Job* outer = &job;
    while (const Job* parent = outer->parent.empty() ? nullptr : m_plan->graph.find(outer->parent))
        outer = parent;
    return *outer;
}

void JobBoard::setFilter(const JobFilter& filter) {
    if (std::exchange(m_filter, filter) != filter)
        refilter();
}

void JobBoard::select(const std::string& id) {
    if (std::exchange(m_selected, id) != id)
        emit selectionChanged();
}

void JobBoard::refilter() {
    Strings words;
    std::optional<std::unordered_set<std::string_view>> reached;
    for (const std::string& word : split(m_filter.text.toStdString(), ' ')) {
        llvm::StringRef key = word;
        const bool isOverridden = key.consume_front("overridden:");
        if (!isOverridden && !key.consume_front("setting:")) {
            words.push_back(word);
            continue;
        }
        if (!reached)
            reached.emplace();
        for (const SettingReach& value : reach())
            if (value.origin.name == key)
                for (const std::string& id : isOverridden ? value.overriddenIn : value.jobs)
                    reached->insert(id);
    }
    m_shown.clear();
    for (int index = 0; index < std::ssize(jobs()); ++index) {
        const Job& job = jobs()[index];
        if (llvm::all_of(words, [&](const std::string& word) { return describes(job, word); }) &&
            (!reached || reached->contains(job.id)) && (!m_filter.onlyNextBuild || !m_stale || staleness(job)) &&
            (!m_filter.onlyChanged || hasChanged(job)))
            m_shown.push_back(index);
    }
    emit jobsChanged();
}

} // namespace fatline::gui
