#include "app/gui/widgets/lines_edit.h"

#include "app/gui/widgets/theme.h"

#include <QScopedValueRollback>

namespace fatline::gui {

LinesEdit::LinesEdit(const QString& placeholder) {
    setFont(codeFont());
    setPlaceholderText(placeholder);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        fitHeight();
        if (!m_isSetting)
            emit edited(lines());
    });
    fitHeight();
}

QStringList LinesEdit::lines() const {
    QStringList items;
    for (const QString& line : toPlainText().split('\n'))
        if (!line.trimmed().isEmpty())
            items << line.trimmed();
    return items;
}

void LinesEdit::setLines(const QStringList& lines) {
    const QScopedValueRollback setting(m_isSetting, true);
    if (lines != this->lines())
        setPlainText(lines.join('\n'));
}

void LinesEdit::fitHeight() {
    constexpr int mostLines = 8;
    setVerticalScrollBarPolicy(blockCount() > mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(blockCount(), mostLines) * (fontMetrics().lineSpacing() + 1) + 12);
}

} // namespace fatline::gui
