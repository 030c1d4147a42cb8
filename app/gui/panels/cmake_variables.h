#pragma once

#include "app/gui/models/workspace.h"

#include <QTreeView>

class QStandardItem;
class QStandardItemModel;

namespace fatline::gui {

/// The [cmake] table of the chosen profile, or the project's.
Strings cmakeTableOf(const ProjectDocument& document);

/// CMake's cache variables. A value that is changed here goes into the project file.
class CMakeVariables : public QTreeView {
    Q_OBJECT

public:
    explicit CMakeVariables(Workspace& workspace);

    void setFilter(const QString& words, bool showsAdvanced);
    /// `assignment` is NAME=VALUE.
    void set(const QString& assignment);
    /// Takes the current one out of the project file.
    void resetCurrent();

private:
    void fill();
    void addRow(const CacheVariable& variable, bool isOwn);
    void applyFilter();
    void commit(const SettingEdit& edit);

    Workspace& m_workspace;
    QStandardItemModel* m_model;
    QString m_words;
    bool m_showsAdvanced = false;
    bool m_isFilling = false;
};

} // namespace fatline::gui
