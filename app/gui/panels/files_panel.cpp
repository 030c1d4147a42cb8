#include "app/gui/panels/files_panel.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/support/path.h"

#include <QClipboard>
#include <QInputDialog>

namespace fatline::gui {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr size_t mostRows = 2000; // in one folder

std::string pathOf(const QTreeWidgetItem* row) {
    return row ? row->data(0, pathRole).toString().toStdString() : "";
}

bool isFolder(const QTreeWidgetItem* row) {
    return !row || row->childIndicatorPolicy() == QTreeWidgetItem::ShowIndicator;
}

} // namespace

FilesPanel::FilesPanel(Workspace& workspace)
    : m_workspace(workspace), m_filter(makeFilter(tr("Filter by name or target"), "fileFilter")),
      m_tree(named(new QTreeWidget, "fileTree", tr("Files"))) {
    setUpList(m_tree);
    m_tree->setRootIsDecorated(true);
    m_tree->setHeaderHidden(true);
    m_tree->setColumnCount(2);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->setColumnWidth(1, 13 * fontMetrics().averageCharWidth());
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_filter}, 6));
    column->addWidget(m_tree);
    setFocusProxy(m_tree);

    connect(m_filter, &QLineEdit::textChanged, this, &FilesPanel::refresh);
    connect(m_tree, &QTreeWidget::customContextMenuRequested, this, &FilesPanel::showMenu);
    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* row) {
        if (m_expanded.insert(pathOf(row)).second)
            refresh();
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* row) { m_expanded.erase(pathOf(row)); });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (!isFolder(row))
            emit fileWanted(m_workspace.absolutePath(pathOf(row)));
    });
    connect(&workspace.preview, &Preview::planned, this, &FilesPanel::followPlan);
    connect(&workspace.document, &ProjectDocument::opened, this, [this] {
        m_expanded = {""};
        m_targets.clear();
        m_filter->clear();
        showListings({});
        refresh();
    });
}

void FilesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FilesPanel::hideEvent(QHideEvent* /*event*/) {
    m_watch.watch({}, {});
}

void FilesPanel::followPlan() {
    std::map<std::string, QString> targets;
    for (const PlannedTarget& target : m_workspace.board.plan().targets)
        for (const SourceSettings& source : target.settings.sources) {
            QString& names = targets[source.path.value];
            names += (names.isEmpty() ? "" : ", ") + toQt(target.settings.name);
        }
    constexpr size_t fewSources = 30;
    const bool opensFolders = m_targets.empty() && targets.size() <= fewSources;
    if (std::exchange(m_targets, std::move(targets)) == m_targets)
        return;
    showListings(std::exchange(m_listings, {}));
    if (!opensFolders)
        return;
    for (const auto& [source, names] : m_targets)
        for (size_t end = source.find('/'); end != std::string::npos && !source.starts_with("..") && source[0] != '/';
             end = source.find('/', end + 1))
            m_expanded.insert(source.substr(0, end));
    refresh();
}

void FilesPanel::refresh() {
    const std::string root = m_workspace.document.folder().toStdString();
    Strings watched;
    for (const std::string& folder : m_expanded)
        watched.push_back(joinPath(root, folder));
    m_watch.watch(m_workspace.computer(), root.empty() || !isVisible() ? Strings() : watched);
    if (root.empty() || !isVisible())
        return m_work.drop();
    const auto list = [root, computer = m_workspace.computer(), folders = m_expanded, targets = m_targets,
                       words = m_filter->text().split(' ', Qt::SkipEmptyParts)](const std::stop_token& stop) {
        Listings listings;
        for (const std::string& folder : words.isEmpty() ? folders : std::set<std::string>())
            if (Result<session::FolderListing> listing = computer.ask<&session::listEntries>(joinPath(root, folder)))
                listings[folder] = std::move(listing->entries);
        for (const std::string& file : words.isEmpty() ? Strings() : computer.ask<&session::projectFiles>(root, stop)) {
            const QString text = toQt(file) + ' ' + (targets.contains(file) ? targets.at(file) : QString());
            if (llvm::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                listings[""].push_back({file});
        }
        return listings;
    };
    m_work.start(list, [this](Listings listings) { showListings(std::move(listings)); });
}

void FilesPanel::showListings(Listings listings) {
    if (std::exchange(m_listings, std::move(listings)) == m_listings)
        return;
    const std::string current = pathOf(m_tree->currentItem());
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    addRows(m_tree->invisibleRootItem(), "");
    for (QTreeWidgetItemIterator row(m_tree); *row; ++row)
        if (pathOf(*row) == current)
            m_tree->setCurrentItem(*row);
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void FilesPanel::addRows(QTreeWidgetItem* parent, const std::string& folder) {
    const auto listing = m_listings.find(folder);
    if (listing == m_listings.end())
        return;
    for (const auto& [name, isFolder] : llvm::ArrayRef(listing->second).take_front(mostRows)) {
        const std::string path = (folder.empty() ? "" : folder + "/") + name;
        if (name.empty() || name.starts_with('.'))
            continue;
        QTreeWidgetItem* row = addRow(parent, toQt(name), path, isFolder);
        if (isFolder && m_expanded.contains(path)) {
            addRows(row, path);
            row->setExpanded(true);
        }
    }
    if (listing->second.size() > mostRows)
        (new QTreeWidgetItem(parent,
                             {tr("More files: %1. The filter finds them.").arg(listing->second.size() - mostRows)}))
            ->setDisabled(true);
}

QTreeWidgetItem* FilesPanel::addRow(QTreeWidgetItem* parent, const QString& name, const std::string& path,
                                    bool isFolder) {
    const auto targets = m_targets.find(path);
    auto* row = new QTreeWidgetItem(parent, {name, targets == m_targets.end() ? QString() : targets->second});
    row->setData(0, pathRole, toQt(path));
    row->setIcon(0, icon(isFolder ? "folder" : "file", &Theme::muted));
    row->setForeground(1, palette().placeholderText());
    row->setToolTip(1, plainToolTip(row->text(1)));
    if (isFolder)
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return row;
}

void FilesPanel::showMenu(const QPoint& place) {
    const QTreeWidgetItem* row = m_tree->itemAt(place);
    const QString path = m_workspace.absolutePath(pathOf(row));
    const QString folder = isFolder(row) ? path : folderOf(path);
    auto* menu = named(new QMenu(this), "fileMenu", tr("Files"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!isFolder(row))
        menu->addAction(tr("Open"), this, [=, this] { emit fileWanted(path); });
    if (m_targets.contains(pathOf(row)))
        menu->addAction(tr("Compile"), this, [=, this] { emit compileWanted(path); });
    menu->addAction(tr("Copy the Path"), this, [path] { QApplication::clipboard()->setText(path); });
    menu->addSeparator();
    menu->addAction(tr("New File…"), this, [=, this] { make(folder, false); });
    menu->addAction(tr("New Folder…"), this, [=, this] { make(folder, true); });
    if (!pathOf(row).empty() && pathOf(row) != projectFileName) {
        menu->addAction(tr("Rename…"), this, [=, this] { rename(path); });
        menu->addAction(tr("Delete…"), this, [=, this] {
            askBefore(this, tr("Delete %1? This cannot be undone.").arg(path), tr("Delete"), [=, this] {
                if (release(path))
                    conclude(m_workspace.computer().ask<&session::removeEntry>(path.toStdString()));
            });
        });
    }
    menu->popup(m_tree->viewport()->mapToGlobal(place));
}

void FilesPanel::make(const QString& folder, bool isFolder) {
    const QString name = QInputDialog::getText(this, "Fatline", tr("Name:")).trimmed();
    if (name.isEmpty())
        return;
    const Status made =
        m_workspace.computer().ask<&session::makeEntry>(joinedPath(folder, name).toStdString(), isFolder);
    conclude(made);
    if (made && !isFolder)
        emit fileWanted(joinedPath(folder, name));
}

void FilesPanel::rename(const QString& path) {
    const QString name = QInputDialog::getText(this, "Fatline", tr("Name:"), QLineEdit::Normal, nameOf(path)).trimmed();
    if (!name.isEmpty() && name != nameOf(path) && release(path))
        conclude(m_workspace.computer().ask<&session::renameEntry>(path.toStdString(),
                                                                   joinedPath(folderOf(path), name).toStdString()));
}

void FilesPanel::conclude(const Status& changed) {
    if (!changed)
        showError(this, toQt(changed.error().message));
    refresh();
    m_workspace.refresh();
}

} // namespace fatline::gui
