#pragma once

#include "app/gui/models/background.h"
#include "app/gui/models/project_document.h"
#include "core/session/code.h"

#include <QTimer>

namespace fatline::gui {

/// One kernel's code, kept in step with its source and the settings for as long as someone looks at it.
class Workbench : public QObject {
    Q_OBJECT

public:
    using Choice = session::KernelChoice;

    explicit Workbench(const ProjectDocument& document);

    const Choice& choice() const { return m_choice; }
    void choose(Choice choice);
    /// Compiles again, if anything has changed.
    void refresh();
    void setIsWatched(bool isWatched);
    void setIsPinned(bool isPinned);
    void vary(std::vector<Variation> variations);

    // After a compile that failed, these two are still those from before.
    const std::shared_ptr<const Study>& study() const { return m_study; }
    const std::shared_ptr<const KernelCode>& code() const { return m_code; }
    bool codeIsOld() const { return m_code && m_hasFailed; }
    const Diagnostics& diagnostics() const { return m_diagnostics; }
    const std::vector<Trial>& trials() const { return m_trials; }

    bool isCompiling() const { return m_delay.isActive() || m_compiling.isBusy(); }
    bool isVarying() const { return m_varying.isBusy(); }

signals:
    void startedCompiling();
    /// `moved` has, for each line of the code before, its line now; it is empty for another kernel.
    void compiled(const std::vector<uint32_t>& moved);
    void trialsChanged();

private:
    struct Outcome;

    void compile(std::optional<bool> pins);
    void take(Outcome outcome);
    void forget();

    const ProjectDocument& m_document;
    Choice m_choice;
    bool m_isWatched = false;
    bool m_hasFailed = false;
    std::shared_ptr<const Study> m_study;
    std::shared_ptr<const KernelCode> m_code;
    Diagnostics m_diagnostics;
    std::vector<Trial> m_trials;
    QTimer m_delay;
    PathWatch m_files{[this] { refresh(); }, PathWatch::Report::Changes};
    Background m_compiling, m_varying;
};

} // namespace fatline::gui
