#include "app/gui/shell/build_bar.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/flat_style.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPushButton>

namespace fatline::gui {
namespace {

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = makeButton(action->iconText(), "", [action] { action->trigger(); });
    button->setObjectName(action->objectName() + "Button");
    button->setIcon(action->icon());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void offer(QComboBox* box, const QString& none, const QString& pattern, const Strings& names,
           const std::string& chosen) {
    box->clear();
    box->addItem(none);
    for (const std::string& name : names)
        box->addItem(pattern.arg(toQt(name)), toQt(name));
    box->setCurrentIndex(std::max(box->findData(toQt(chosen)), 0));
}

/// A word and a sign on a colour, at the right of its room.
class Outcome : public QLabel {
public:
    Outcome() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setTone(this, Tone::Heading);
    }

    void say(const QString& text, QColor Theme::* colour) {
        m_colour = colour;
        setText(text);
    }

    QSize sizeHint() const override { return {60, 20}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (text().isEmpty())
            return;
        const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width() - 24);
        const QRect pill = rect().adjusted(width() - fontMetrics().horizontalAdvance(shown) - 24, 0, 0, 0);
        QColor fill = theme().*m_colour;
        fill.setAlpha(36);
        QPainter painter(this);
        drawCard(painter, pill, fill, theme().*m_colour);
        painter.setPen(theme().*m_colour);
        painter.drawText(pill, Qt::AlignCenter, shown);
    }

private:
    QColor Theme::* m_colour = &Theme::muted;
};

} // namespace

BuildBar::BuildBar(Workspace& workspace, QAction* build, QAction* run, QAction* stop, QAction* toolchains)
    : m_workspace(workspace), m_target(named(new QComboBox, "target", tr("Target"))),
      m_profile(named(new QComboBox, "profile", tr("Profile"))), m_toolchain(buttonFor(toolchains)) {
    named(this, "buildBar", tr("Build"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    QPushButton* primary = buttonFor(build);
    primary->setProperty("primary", true);
    primary->setIcon(icon("build", nullptr));
    for (QPushButton* button : {primary, buttonFor(run), buttonFor(stop)})
        addWidget(button);
    addSeparator();
    for (QComboBox* box : {m_target, m_profile}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &BuildBar::select);
        addWidget(box);
    }
    addWidget(m_toolchain);
    addOutcome();
    connect(&workspace.document, &ProjectDocument::changed, this, &BuildBar::followDocument);
    connect(&workspace.preview, &Preview::planned, this, &BuildBar::followPlan);
}

void BuildBar::addOutcome() {
    auto* outcome = named(new Outcome, "buildOutcome", tr("How the last build ended"));
    addWidget(outcome);
    const auto show = [outcome](const BuildResult& result, const QString& good) {
        const auto count = [&](Severity severity) {
            return std::ranges::count(result.diagnostics, severity, &Diagnostic::severity);
        };
        if (result.stopped)
            outcome->say("– " + tr("Stopped"), &Theme::muted);
        else if (!result.ok)
            outcome->say("✕ " + tr("The build failed · errors: %1").arg(count(Severity::Error)), &Theme::error);
        else if (count(Severity::Warning) > 0)
            outcome->say("✓ " + dotted({good, tr("warnings: %1").arg(count(Severity::Warning))}), &Theme::warning);
        else
            outcome->say("✓ " + good, &Theme::success);
    };
    const Builder* builder = &m_workspace.builder;
    connect(builder, &Builder::built, this, [show](const BuildResult& result) {
        show(result, tr("Built in %1").arg(formatDuration(result.duration)));
    });
    connect(&m_workspace, &Workspace::recalled, this, [show](const Plan&, const BuildResult& result) {
        if (result.ok)
            show(result, tr("The last build passed"));
    });
    connect(&m_workspace, &Workspace::opened, this, [outcome] { outcome->clear(); });
    connect(builder, &Builder::activityChanged, this, [builder, outcome] {
        if (builder->activity() == Builder::Activity::Building)
            outcome->say("▶ " + tr("Building…"), &Theme::link);
        else if (builder->activity() == Builder::Activity::Cleaning)
            outcome->clear();
    });
}

void BuildBar::followDocument() {
    const ProjectDocument& document = m_workspace.document;
    const std::shared_ptr<const CMakeBuild>& cmake = m_workspace.board.plan().cmake;
    offer(m_target, tr("All targets"), tr("Target: %1"), cmake ? cmake->targetNames : document.project().targetNames(),
          document.selection().target);
    offer(m_profile, tr("No profile"), tr("Profile: %1"), document.project().profileNames(),
          document.selection().profile);
}

void BuildBar::followPlan() {
    if (const std::shared_ptr<const CMakeBuild> cmake = m_workspace.board.plan().cmake;
        cmake && !m_target->view()->isVisible()) {
        followDocument();
        // The chosen target is no longer among CMake's.
        if (!cmake->targetNames.empty() && m_target->currentIndex() == 0)
            select();
    }
    const std::vector<PlannedTarget>& targets = m_workspace.board.plan().targets;
    const auto onDevice =
        llvm::find_if(llvm::reverse(targets), [](const PlannedTarget& each) { return !each.settings.archs.empty(); });
    if (targets.empty() || targets.back().toolchainSummary.empty()) {
        m_toolchain->setText(tr("Toolchains"));
        return m_toolchain->setToolTip({});
    }
    const PlannedTarget& shown = onDevice == targets.rend() ? targets.back() : *onDevice;
    QStringList lines{toQt(shown.compiler), tr("Why this compiler: %1").arg(toQt(shown.toolchainReason))};
    for (const Origin& workaround : shown.workarounds)
        lines << "• " + toQt(describe(workaround));
    m_toolchain->setText(withoutMnemonic(toQt(shown.toolchainSummary)));
    m_toolchain->setToolTip(plainToolTip(lines.join('\n')));
}

void BuildBar::select() {
    Selection selection = m_workspace.document.selection();
    selection.target = m_target->currentData().toString().toStdString();
    selection.profile = m_profile->currentData().toString().toStdString();
    m_workspace.document.select(selection);
}

} // namespace fatline::gui
