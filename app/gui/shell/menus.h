#pragma once

#include "app/gui/models/background.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QTextDocument;

namespace fatline::gui {

class MainWindow;

/// The menu bar. Each action has an object name by which the window finds it.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Enables the actions that make sense now.
    void update();

private:
    using Condition = std::function<bool()>;

    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                 std::function<void()> effect, Condition isPossible = {});
    void addFileMenu(QMenu* menu);
    void addExportMenu(QMenu* menu);
    void addEditMenu(QMenu* menu);
    void addCodeMenu(QMenu* menu);
    void addViewMenu(QMenu* menu);
    void addBuildMenu(QMenu* menu);
    void addToolsMenu(QMenu* menu);
    void addHelpMenu(QMenu* menu);

    /// The current editor's, or else the project file's; null if there is neither.
    QTextDocument* currentDocument() const;
    void openInOwnEditor();
    void pickFile();
    void pickCommand();
    void showPreferences();

    MainWindow& m_window;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    Background m_listing;
};

} // namespace fatline::gui
