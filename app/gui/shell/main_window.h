#pragma once

#include "app/gui/models/workspace.h"

#include <QMainWindow>

namespace fatline::gui {

class Docks;
class Menus;
class Opener;
class Pages;
class TrustBanner;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Whatever Opener::open takes.
    void open(const QString& path);
    enum class Then { Nothing, Run, Verify, Test, Install };
    /// Each saves first.
    void build(Then next);
    void compile(const QString& source);
    /// Keeps all for the next window, once nothing is being built or run, and then emits readyForRestart().
    void prepareRestart();

    Workspace& workspace() { return m_workspace; }
    Pages& pages() const { return *m_pages; }
    Opener& opener() const { return *m_opener; }
    TrustBanner& trust() const { return *m_trust; }
    Docks& docks() const { return *m_docks; }

signals:
    void readyForRestart();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void retitle();
    void connectPanels();
    void start(const Builder::Purpose& purpose, bool verifies = false);
    void rememberLayout();

    Workspace m_workspace;
    std::unique_ptr<Docks> m_docks;
    Pages* m_pages = nullptr;
    TrustBanner* m_trust = nullptr;
    std::unique_ptr<Opener> m_opener;
    std::unique_ptr<Menus> m_menus;
};

} // namespace fatline::gui
