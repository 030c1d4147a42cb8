#pragma once

#include "app/gui/models/workspace.h"

#include <QMainWindow>

namespace fatline::gui {

class Docks;
class Menus;
class Pages;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A project's folder or file, a folder of sources to make a project of, a source, or a binary.
    void open(const QString& path);
    void openExample(const QString& name);
    void newProject(const QString& folder = {});
    void closeProject();
    /// Saves first.
    void build(bool thenRun);

    Workspace& workspace() { return m_workspace; }
    Pages& pages() const { return *m_pages; }
    Docks& docks() const { return *m_docks; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void openProject(const QString& folder);
    /// False if the person wants to stay with the open files.
    bool offerToSave();
    void retitle();

    Workspace m_workspace;
    std::unique_ptr<Docks> m_docks;
    Pages* m_pages = nullptr;
    std::unique_ptr<Menus> m_menus;
};

} // namespace fatline::gui
