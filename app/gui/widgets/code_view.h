#pragma once

#include "app/gui/widgets/highlighter.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace fatline::gui {

/// Highlighted text with line numbers, read-only unless a subclass says otherwise.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Shows `document`, which must have a QPlainTextDocumentLayout and outlive the view, or else one of its own.
    explicit CodeView(QWidget* parent = nullptr, QTextDocument* document = nullptr);

    /// A long text arrives over several turns of the event loop.
    void showText(const QString& text, Language language = Language::Plain);
    void setLanguage(Language language) { m_highlighter->setLanguage(language); }

    /// Both count from 1.
    void goToLine(int line, int column = 1);

protected:
    /// Paints in the square left of a line's number.
    virtual void paintMark(QPainter&, const QRect&, int /*line*/) const {}

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeMargin();
    void paintMargin();
    void appendSlice();

    QWidget* m_margin;
    std::unique_ptr<Highlighter> m_highlighter;
    QTimer m_loader;
    QString m_text;
    qsizetype m_loaded = 0;
};

} // namespace fatline::gui
