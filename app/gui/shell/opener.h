#pragma once

#include "app/gui/models/workspace.h"

namespace fatline::gui {

class Pages;

/// Tells what a path is, and opens it. Each function reports its own failure, and asks about unsaved work.
class Opener : public QObject {
    Q_OBJECT
public:
    Opener(QWidget& window, Workspace& workspace, Pages& pages)
        : m_window(window), m_workspace(workspace), m_pages(pages) {}

    /// A project, a build to import, a build record, a folder of sources to make a project of, a source or a binary.
    void open(const QString& path);
    /// As text or as a binary, beside what is open.
    void openFile(const QString& path);
    void openRecord(const QString& path);
    void openExample(const QString& name);
    void newProject(const QString& folder = {});
    void importBuild(const QString& path = {});
    void close();

private:
    void openFolder(const QString& folder);
    void openProject(const QString& folder);

    QWidget& m_window;
    Workspace& m_workspace;
    Pages& m_pages;
    Background m_reading;
};

} // namespace fatline::gui
