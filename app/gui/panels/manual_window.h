#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace fatline::gui {

/// The manual, which the program carries, with a search through all its pages.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// There is one for each window.
    static ManualWindow& of(QWidget* window);

    /// "docs/window.md", with or without "#keys".
    void showPage(const QString& link);
    /// Where a problem's code is explained.
    void showCode(const QString& code);

private:
    class Browser;

    explicit ManualWindow(QWidget* parent);
    void listPages();
    void findOnPage(const QString& text);

    QLineEdit* m_search;
    QListWidget* m_pages;
    Browser* m_browser;
    QString m_page;
};

} // namespace fatline::gui
