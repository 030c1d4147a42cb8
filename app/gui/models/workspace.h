#pragma once

#include "app/gui/models/builder.h"
#include "app/gui/models/preview.h"
#include "app/gui/models/problems_model.h"
#include "app/gui/models/toolchains.h"

namespace fatline::gui {

/// Everything that one window knows, wired together, without a widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    ProjectDocument document;
    JobBoard board;
    Preview preview{document, board};
    Builder builder{document, board};
    ProblemsModel problems;
    Toolchains toolchains;

    /// Catches up with changes to files other than the project's own.
    void refresh();

signals:
    // What one panel asks of another.
    void locationWanted(const fatline::SourceLocation& location);
    void imagesWanted(const QString& path, const QString& arch);
    void jobsWanted();
};

} // namespace fatline::gui
