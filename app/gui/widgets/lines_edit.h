#pragma once

#include <QPlainTextEdit>

namespace fatline::gui {

/// A list with one item on each line, so that nothing needs quoting. It grows with its lines.
class LinesEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LinesEdit(const QString& placeholder);

    /// Trimmed, without the empty ones.
    QStringList lines() const;
    /// Does not count as an edit.
    void setLines(const QStringList& lines);

signals:
    void edited(const QStringList& lines);

private:
    void fitHeight();

    bool m_isSetting = false;
};

} // namespace fatline::gui
