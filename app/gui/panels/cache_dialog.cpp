#include "app/gui/panels/cache_dialog.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace fatline::gui {

CacheDialog::CacheDialog(const session::Computer& computer, QWidget* parent)
    : QDialog(parent), m_usage(makeParagraph()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Result Cache"));
    m_usage->setObjectName("cacheUsage");
    m_usage->setMinimumHeight(4 * fontMetrics().lineSpacing());
    const auto usage = [computer] { return computer.ask<&session::cacheUsage>(); };
    const auto verified = [computer] { return computer.ask<&session::verifyCache>(); };
    const auto emptied = [computer, usage] {
        const Result<CacheUsage> before = computer.ask<&session::clearCache>();
        return before ? usage() : before;
    };
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        makeParagraph(tr("All your projects share the results of jobs that have run before."), Tone::Muted));
    column->addWidget(m_usage, 1);
    column->addLayout(makeRow({makeButton(tr("Verify"), "verifyCache", [this, verified] { ask(verified, true); }),
                               makeButton(tr("Clear"), "clearCache", [this, emptied] { ask(emptied); }), nullptr,
                               makeButton(tr("Close"), "closeCache", [this] { accept(); })}));
    resize(500, sizeHint().height());
    ask(usage);
}

void CacheDialog::ask(std::function<Result<CacheUsage>()> operation, bool verifies) {
    m_usage->setText(tr("Reading…"));
    m_work.start([operation = std::move(operation)](std::stop_token) { return operation(); },
                 [this, verifies](const Result<CacheUsage>& usage) {
                     if (!usage)
                         return m_usage->setText(toQt(usage.error().message));
                     QStringList lines{toQt(usage->folder),
                                       tr("Jobs: %1 · %2 of at most %3")
                                           .arg(usage->jobs)
                                           .arg(toQt(formatBytes(usage->bytes)), toQt(formatBytes(usage->limit)))};
                     if (verifies)
                         lines << tr("Damaged files found and removed: %1").arg(usage->damaged);
                     m_usage->setText(lines.join('\n'));
                 });
}

} // namespace fatline::gui
