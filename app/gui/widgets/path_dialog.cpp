#include "app/gui/widgets/path_dialog.h"

#include "app/gui/models/background.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/session/files.h"

#include <QDialogButtonBox>

namespace fatline::gui {
namespace {

/// The system's own dialog can only show this computer.
class FarPathDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FarPathDialog)

public:
    FarPathDialog(QWidget* parent, session::Computer computer, Wanted wanted, const QString& start)
        : QDialog(parent), m_computer(std::move(computer)), m_wanted(wanted),
          m_path(named(new QLineEdit, "farPath", tr("Path"))),
          m_list(named(new QTreeWidget, "farEntries", tr("Files"))) {
        setUpList(m_list);
        m_list->setFrameShape(QFrame::StyledPanel);
        m_list->setHeaderHidden(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* choose =
            buttons->addButton(wanted == Wanted::NewFile ? tr("Save") : tr("Choose"), QDialogButtonBox::AcceptRole);
        choose->setProperty("primary", true);
        auto* column = new QVBoxLayout(this);
        column->addLayout(
            makeRow({makeIconButton("up", tr("The folder above"), [this] { enter(m_folder + "/.."); }), m_path}));
        column->addWidget(m_list);
        column->addWidget(buttons);
        choose->setDefault(true);
        resize(620, 460);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            if (item)
                m_path->setText(joinedPath(m_folder, item->text(0)));
        });
        connect(m_list, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
            item->data(0, Qt::UserRole).toBool() ? enter(joinedPath(m_folder, item->text(0))) : accept();
        });
        m_name = wanted == Wanted::NewFile ? nameOf(start) : QString();
        enter(!start.startsWith('/') ? "~" : wanted == Wanted::NewFile ? folderOf(start) : start);
    }

    QString path() const {
        const QString typed = m_path->text().trimmed();
        return typed.startsWith('~') ? typed : joinedPath(m_folder, typed);
    }

    void accept() override {
        const bool isFolder = static_cast<bool>(m_computer.ask<&session::listEntries>(path().toStdString()));
        if (isFolder && m_wanted != Wanted::Folder)
            enter(path());
        else if (m_wanted == Wanted::NewFile && m_computer.ask<&session::isThere>(path().toStdString()))
            askBefore(this, tr("%1 is there already.").arg(path()), tr("Replace"), [this] { QDialog::accept(); });
        else if (isFolder || m_wanted != Wanted::Folder)
            QDialog::accept();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // In the list, Enter opens a folder and does not choose it too.
        if (!m_list->hasFocus() || event->key() == Qt::Key_Escape)
            QDialog::keyPressEvent(event);
    }

private:
    void enter(const QString& folder) {
        m_listing.start([computer = m_computer,
                         folder](std::stop_token) { return computer.ask<&session::listEntries>(folder.toStdString()); },
                        [this](const Result<session::FolderListing>& listing) { showListing(listing); });
    }

    void showListing(const Result<session::FolderListing>& listing) {
        m_list->clear();
        setEmptyText(m_list, listing ? tr("Nothing is here.") : toQt(listing.error().message));
        if (!listing)
            return;
        m_folder = toQt(listing->path);
        m_path->setText(m_name.isEmpty() ? m_folder : joinedPath(m_folder, m_name));
        for (const auto& [name, isFolder] : listing->entries) {
            if (name.starts_with('.'))
                continue;
            auto* item = new QTreeWidgetItem(m_list, {toQt(name)});
            item->setIcon(0, icon(isFolder ? "folder" : "file", &Theme::muted));
            item->setData(0, Qt::UserRole, isFolder);
            item->setDisabled(!isFolder && m_wanted == Wanted::Folder);
        }
    }

    session::Computer m_computer;
    Wanted m_wanted;
    QString m_folder = "/", m_name;
    QLineEdit* m_path;
    QTreeWidget* m_list;
    Background m_listing;
};

} // namespace

QString choosePath(QWidget* parent, const session::Computer& computer, Wanted wanted, const QString& title,
                   const QString& start, const QString& filter) {
    if (!computer.link())
        return wanted == Wanted::Folder ? QFileDialog::getExistingDirectory(parent, title, start)
               : wanted == Wanted::File ? QFileDialog::getOpenFileName(parent, title, start, filter)
                                        : QFileDialog::getSaveFileName(parent, title, start, filter);
    FarPathDialog dialog(parent, computer, wanted, start);
    dialog.setWindowTitle(dotted({title, toQt(computer.link()->address().host)}));
    return dialog.exec() ? dialog.path() : QString();
}

QStringList chooseFiles(QWidget* parent, const session::Computer& computer, const QString& start) {
    if (!computer.link())
        return QFileDialog::getOpenFileNames(parent, {}, start);
    const QString path = choosePath(parent, computer, Wanted::File, {}, start);
    return path.isEmpty() ? QStringList() : QStringList{path};
}

QPushButton* makeFolderChooser(QLineEdit* field, const session::Computer& computer) {
    return makeButton(QCoreApplication::translate("dialogs", "Folder…"), "chooseFolder", [field, computer] {
        if (const QString chosen = choosePath(field, computer, Wanted::Folder, {}, field->text()); !chosen.isEmpty())
            field->setText(chosen);
    });
}

} // namespace fatline::gui
