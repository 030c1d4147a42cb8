#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace fatline::gui {

/// The project's folder as a tree, with the targets that compile each file. A filter makes it a list.
class FilesPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilesPanel(Workspace& workspace);

    /// Closes what is open at or below a path that is about to be renamed or deleted. False calls that off.
    std::function<bool(const QString& path)> release;

signals:
    void fileWanted(const QString& path);
    void compileWanted(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Listings = std::map<std::string, std::vector<session::FolderEntry>>; ///< by folder, from the project's

    void refresh();
    void showListings(Listings listings);
    void addRows(QTreeWidgetItem* parent, const std::string& folder);
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& name, const std::string& path, bool isFolder);
    void followPlan();
    void showMenu(const QPoint& place);
    void make(const QString& folder, bool isFolder);
    void rename(const QString& path);
    void conclude(const Status& changed);

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    std::set<std::string> m_expanded;
    Listings m_listings;
    std::map<std::string, QString> m_targets; ///< by source
    Background m_work;
    PathWatch m_watch{[this] { refresh(); }, PathWatch::Report::Changes};
};

} // namespace fatline::gui
