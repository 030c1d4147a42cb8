#pragma once

#include "app/gui/models/workspace.h"

#include <QTreeView>

namespace fatline::gui {

/// The project's folder as a tree.
class FilesPanel : public QTreeView {
    Q_OBJECT

public:
    explicit FilesPanel(const ProjectDocument& document);

signals:
    void fileWanted(const QString& path);
};

} // namespace fatline::gui
