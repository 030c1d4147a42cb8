#pragma once

#include "app/gui/models/text_file.h"
#include "core/study/kernel_code.h"

#include <QWidget>

class QLabel;

namespace fatline::gui {

class SourceEditor;

/// Null if the file is not there, or cannot be opened.
using FileOpener = std::function<std::shared_ptr<TextFile>(const QString& path)>;

/// The workbench's editor. It shows whichever file the code comes from.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(FileOpener open);
    ~SourcePane() override;

    /// A line of 0 leaves the cursor where it is.
    void showPlace(const SourceLocation& place);
    SourceLocation place() const;
    void annotate(const KernelCode* code, const ArchCode* arch, const Diagnostics& problems, const std::string& folder);
    void closeFiles();

signals:
    void fileChanged();
    /// By the person.
    void cursorMoved();

private:
    FileOpener m_open;
    QLabel* m_title;
    SourceEditor* m_editor = nullptr;
    std::string m_path;
    std::vector<std::shared_ptr<TextFile>> m_files; ///< the one that is shown last; before it, those with changes
    bool m_isMoving = false;
};

} // namespace fatline::gui
