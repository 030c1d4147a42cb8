#include "app/gui/panels/files_panel.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QAbstractFileIconProvider>
#include <QFileSystemModel>

namespace fatline::gui {
namespace {

/// Qt's own provider reads every file on the UI thread to find its type.
class NoFileTypes : public QAbstractFileIconProvider {
    QIcon icon(const QFileInfo&) const override { return {}; }
    QString type(const QFileInfo&) const override { return {}; }
};

class FolderModel : public QFileSystemModel {
public:
    explicit FolderModel(QObject* parent) : QFileSystemModel(parent) {
        static auto* const provider = new NoFileTypes;
        setIconProvider(provider);
    }

    int columnCount(const QModelIndex& parent) const override { return parent.column() > 0 ? 0 : 1; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DecorationRole && index.isValid())
            return icon(isDir(index) ? "folder" : "file", &Theme::muted);
        return QFileSystemModel::data(index, role);
    }
};

} // namespace

FilesPanel::FilesPanel(const ProjectDocument& document) {
    named(this, "fileTree", tr("Files"));
    setUpList(this);
    setRootIsDecorated(true);
    setHeaderHidden(true);
    auto* files = new FolderModel(this);
    setModel(files);
    connect(&document, &ProjectDocument::opened, this, [this, files, &document] {
        if (document.isOpen())
            setRootIndex(files->setRootPath(document.folder()));
    });
    connect(this, &QTreeView::activated, this, [this, files](const QModelIndex& index) {
        if (!files->isDir(index))
            emit fileWanted(files->filePath(index));
    });
}

} // namespace fatline::gui
