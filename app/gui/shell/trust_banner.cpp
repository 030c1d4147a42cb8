#include "app/gui/shell/trust_banner.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "core/session/trust.h"

#include <QPushButton>

namespace fatline::gui {

namespace {

QStringList linesOf(const Risks& risks) {
    QStringList lines;
    // One line each, so that a value cannot push the others out of sight or pose as one of them.
    for (const Risk& risk : risks)
        lines << toQt("• " + risk.setting + ": " + risk.value + " – " + risk.reason).simplified();
    return lines;
}

} // namespace

TrustBanner::TrustBanner(Workspace& workspace) : Banner("trustBanner", Kind::Warning), m_workspace(workspace) {
    addButton(tr("Show in the File"), "showRisk",
              [this] { emit m_workspace.locationWanted(m_workspace.preview.untrusted().front().location); });
    addButton(tr("Trust"), "trust", [this] {
        conclude(m_workspace.computer().ask<&session::grantTrust>(m_workspace.folder().toStdString(),
                                                                  m_workspace.preview.untrusted()));
    })->setProperty("primary", true);
    connect(&workspace.preview, &Preview::planned, this, &TrustBanner::follow);
    connect(&workspace, &Workspace::opened, this, &TrustBanner::follow);
}

QString TrustBanner::headline() {
    return tr("This project names things that could run code");
}

QString TrustBanner::explanation() {
    return tr("Even a preview would use them, so Fatline waits. Trust them only if you trust the project's authors.");
}

void TrustBanner::follow() {
    const Risks& risks = m_workspace.preview.untrusted();
    say(risks.empty() ? QString() : headline(), explanation(), linesOf(risks));
}

void TrustBanner::onceTrusted(const QString& agreement, const std::function<void()>& action) {
    const session::ProjectRequest request = m_workspace.document.snapshot().request;
    // The preview's list may not have arrived yet. Whatever is missed here, the action itself refuses.
    const Result<Risks> asked = m_workspace.preview.isBusy()
                                    ? m_workspace.computer().ask<&session::untrustedIn>(request)
                                    : m_workspace.preview.untrusted();
    const Risks risks = asked ? *asked : Risks();
    if (risks.empty())
        return action();
    constexpr qsizetype mostLines = 8;
    QStringList lines = linesOf(risks).mid(0, mostLines);
    for (QString& line : lines)
        line = fontMetrics().elidedText(line, Qt::ElideMiddle, 200 * fontMetrics().averageCharWidth());
    if (std::ssize(risks) > mostLines)
        lines << tr("Others, which the banner lists: %1").arg(risks.size() - mostLines);
    askBefore(window(), QStringList{headline(), lines.join('\n'), explanation()}.join("\n\n"), agreement, [=, this] {
        if (conclude(m_workspace.computer().ask<&session::grantTrust>(request.folder, risks)))
            action();
    });
}

void TrustBanner::revoke() {
    if (conclude(m_workspace.computer().ask<&session::revokeTrust>(m_workspace.folder().toStdString())))
        emit m_workspace.reported(tr("Nothing that this project names is trusted any more."));
}

bool TrustBanner::conclude(const Status& changed) {
    if (!changed)
        showError(window(), fullText(changed.error()));
    m_workspace.refresh();
    return static_cast<bool>(changed);
}

} // namespace fatline::gui
