#pragma once

#include <QFrame>
#include <functional>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace fatline::gui {

/// A tinted strip that says something about the whole view, with buttons at its right. It is hidden until it speaks.
class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Kind { Information, Warning };

    Banner(const char* objectName, Kind kind);

    /// `details` scroll where there are many. An empty headline hides the banner.
    void say(const QString& headline, const QString& explanation = {}, const QStringList& details = {});
    QPushButton* addButton(const QString& text, const char* objectName, std::function<void()> onClick);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind;
    QLabel *m_headline, *m_explanation;
    QPlainTextEdit* m_details;
    QBoxLayout* m_row;
};

} // namespace fatline::gui
