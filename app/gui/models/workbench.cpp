#include "app/gui/models/workbench.h"

#include "app/gui/models/qt_text.h"

namespace fatline::gui {

struct Workbench::Outcome {
    Study study;
    std::shared_ptr<const KernelCode> code;
    std::vector<uint32_t> moved;
};

namespace {

std::vector<uint32_t> movedLines(const Listing& before, const Listing& after) {
    std::vector<uint32_t> moved;
    uint32_t now = 0;
    for (const DiffRow& row : diffCode(before, after)) {
        now = row.after.value_or(now);
        if (row.before)
            moved.resize(*row.before + 1, now);
    }
    moved.resize(before.lines.size(), now);
    return moved;
}

} // namespace

Workbench::Workbench(const ProjectDocument& document) : m_document(document) {
    // One save is announced in more than one way.
    m_delay.setSingleShot(true);
    m_delay.setInterval(10);
    m_delay.callOnTimeout(this, [this] { compile(std::nullopt); });
    connect(&document, &ProjectDocument::opened, this, [this] {
        m_choice = {};
        forget();
    });
    connect(&document, &ProjectDocument::changed, this, &Workbench::refresh);
}

void Workbench::forget() {
    m_compiling.drop();
    m_varying.drop();
    m_files.watch(m_document.computer(), {});
    m_study.reset();
    m_code.reset();
    m_diagnostics.clear();
    m_trials.clear();
    emit compiled({});
    emit trialsChanged();
}

void Workbench::choose(Choice choice) {
    if (std::exchange(m_choice, std::move(choice)).source != m_choice.source)
        forget();
    refresh();
}

void Workbench::setIsWatched(bool isWatched) {
    m_isWatched = isWatched;
    refresh();
}

void Workbench::setIsPinned(bool isPinned) {
    compile(isPinned);
}

void Workbench::refresh() {
    if (m_isWatched && m_document.isOpen() && !m_choice.source.empty())
        m_delay.start();
}

void Workbench::compile(std::optional<bool> pins) {
    const auto work = [project = m_document.snapshot(), choice = m_choice, before = m_code,
                       pins](std::stop_token stop) {
        Result<session::ExaminedKernel> examined = project.ask<&session::examineKernel>(choice, pins, stop);
        Outcome outcome{examined ? std::move(examined->study) : Study{.diagnostics = {examined.error()}}};
        if (!examined || !examined->code)
            return outcome;
        outcome.code = shareLarge(std::move(*examined->code));
        const KernelCode& now = *outcome.code;
        if (before && before->kernel.name == now.kernel.name && before->arch == now.arch && before->form == now.form)
            outcome.moved = movedLines(before->listing, now.listing);
        return outcome;
    };
    m_delay.stop();
    m_compiling.start(work, [this](Outcome outcome) { take(std::move(outcome)); });
    emit startedCompiling();
}

void Workbench::take(Outcome outcome) {
    m_diagnostics = outcome.study.diagnostics;
    std::set<std::string> files{m_choice.source};
    for (const Diagnostic& diagnostic : m_diagnostics)
        files.insert(diagnostic.location.file);
    m_hasFailed = outcome.study.archs.empty();
    if (!m_hasFailed) {
        const auto figures = [](const Study& study) {
            std::vector<Kernel> kernels;
            for (const StudiedKernel& each : study.archs.front().kernels)
                kernels.push_back(each.copy.kernel);
            return std::pair(study.archs.front().arch, kernels);
        };
        if (m_study && figures(*m_study) != figures(outcome.study)) {
            m_varying.drop();
            m_trials.clear();
        }
        m_choice.arch = outcome.study.archs.front().arch;
        m_study = shareLarge(std::move(outcome.study));
        m_code = std::move(outcome.code);
    }
    if (m_code) {
        m_choice.kernel = m_code->kernel.name;
        for (const SourceLocation& place : m_code->ownLines)
            files.insert(place.file);
    }
    Strings paths;
    for (const std::string& file : files)
        if (!file.empty())
            paths.push_back(joinedPath(m_document.folder(), toQt(file)).toStdString());
    m_files.watch(m_document.computer(), paths);
    emit compiled(outcome.moved);
    emit trialsChanged();
}

void Workbench::vary(std::vector<Variation> variations) {
    if (!m_study)
        return;
    m_varying.start(
        [project = m_document.snapshot(), study = m_study, variations = std::move(variations)](std::stop_token stop) {
            std::vector<Trial> trials = project.ask<&session::vary>(*study, variations, stop);
            for (const Variation& unanswered : llvm::drop_begin(variations, std::min(trials.size(), variations.size())))
                trials.push_back(
                    {.variation = unanswered,
                     .diagnostics = {makeError("connection-lost", tr("There was no answer.").toStdString())}});
            return trials;
        },
        [this](std::vector<Trial> trials) {
            for (Trial& trial : trials) {
                std::erase_if(m_trials,
                              [&](const Trial& old) { return old.variation.setting == trial.variation.setting; });
                m_trials.push_back(std::move(trial));
            }
            m_varying.drop();
            emit trialsChanged();
        });
    emit trialsChanged();
}

} // namespace fatline::gui
