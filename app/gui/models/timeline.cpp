#include "app/gui/models/timeline.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fatline::gui {
namespace {

using Span = Timeline::Span;

void markCriticalPath(Timeline& timeline) {
    const JobGraph& graph = timeline.plan->graph;
    struct Chain {
        Timeline::Duration length{};
        Span* span = nullptr;
        const Chain* previous = nullptr;
    };
    std::vector<Chain> chains(graph.jobs().size());
    const auto chainOf = [&](const Job* job) -> Chain& { return chains[job - graph.jobs().data()]; };
    for (Span& span : timeline.spans)
        chainOf(span.job).span = &span;
    const Chain* longest = nullptr;
    for (const Job& job : graph.jobs()) {
        Chain& chain = chainOf(&job);
        for (const std::string& need : job.needs)
            if (const Job* other = graph.find(need); other && chainOf(other).length > chain.length)
                chain = {chainOf(other).length, chain.span, &chainOf(other)};
        chain.length += chain.span ? chain.span->duration : Timeline::Duration();
        if (!longest || chain.length > longest->length)
            longest = &chain;
    }
    timeline.criticalPath = longest ? longest->length : Timeline::Duration();
    for (; longest; longest = longest->previous)
        if (longest->span)
            longest->span->isCritical = true;
}

uint64_t greatestMemory(const std::vector<Span>& spans) {
    std::vector<std::pair<Timeline::Duration, int64_t>> steps;
    for (const Span& span : spans) {
        steps.emplace_back(span.start, span.peakMemory);
        steps.emplace_back(span.start + span.duration, -static_cast<int64_t>(span.peakMemory));
    }
    llvm::sort(steps);
    int64_t held = 0, greatest = 0;
    for (const auto& step : steps)
        greatest = std::max(greatest, held += step.second);
    return greatest;
}

template <typename NameOf>
std::vector<Timeline::Total> totals(const std::vector<Span>& spans, NameOf nameOf) {
    QHash<QString, Timeline::Total> byName;
    for (const Span& span : spans) {
        const QString name = nameOf(span);
        Timeline::Total& total = byName[name];
        total = {name, total.jobs + 1, total.time + span.duration, std::max(total.peakMemory, span.peakMemory)};
    }
    std::vector<Timeline::Total> sorted(byName.begin(), byName.end());
    llvm::sort(sorted,
               [](const auto& a, const auto& b) { return std::tie(b.time, a.name) < std::tie(a.time, b.name); });
    return sorted;
}

} // namespace

Timeline makeTimeline(const BuildRun& build, Timeline::Duration now) {
    Timeline timeline{.plan = build.plan};
    for (const Job& job : timeline.plan->graph.jobs()) {
        const BuildEvent* event = job.parent.empty() ? build.eventOf(job.id) : nullptr;
        if (!event || event->status == JobStatus::UpToDate || event->status == JobStatus::Skipped)
            continue;
        const auto duration = event->status == JobStatus::Running ? std::max(now - event->start, {}) : event->duration;
        timeline.spans.push_back(
            {&job, event->status, event->worker, event->start, duration, event->peakMemory, JobText::node(*event)});
        timeline.workers = std::max(timeline.workers, event->worker + 1);
        timeline.length = std::max(timeline.length, event->start + duration);
    }
    markCriticalPath(timeline);
    timeline.peakMemory = greatestMemory(timeline.spans);
    timeline.byArch = totals(timeline.spans, [](const Span& span) { return JobText::side(*span.job); });
    timeline.byStage = totals(timeline.spans, [](const Span& span) { return JobText::stage(span.job->stage); });
    if (llvm::any_of(timeline.spans, [](const Span& span) { return !span.node.isEmpty(); }))
        timeline.byNode = totals(
            timeline.spans, [](const Span& span) { return span.node.isEmpty() ? JobText::tr("locally") : span.node; });
    return timeline;
}

QByteArray chromeTrace(const Timeline& timeline) {
    QJsonArray events;
    for (const Span& span : timeline.spans)
        events << QJsonObject{{"name", toQt(span.job->id)},
                              {"cat", toQt(name(span.job->stage))},
                              {"ph", "X"},
                              {"ts", qint64{span.start.count() * 1000}},
                              {"dur", qint64{span.duration.count() * 1000}},
                              {"pid", 1},
                              {"tid", qint64{span.worker}},
                              {"args", QJsonObject{{"arch", toQt(span.job->arch)},
                                                   {"node", span.node},
                                                   {"status", toQt(name(span.status))},
                                                   {"peak_memory", static_cast<qint64>(span.peakMemory)},
                                                   {"critical", span.isCritical}}}};
    return QJsonDocument(QJsonObject{{"traceEvents", events}}).toJson(QJsonDocument::Compact);
}

} // namespace fatline::gui
