#include "app/gui/shell/editors.h"

#include "app/gui/editor/editor_page.h"
#include "app/gui/models/drafts.h"
#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"

#include <QTabBar>
#include <QTabWidget>

#include <llvm/ADT/SmallVectorExtras.h>

#include <QPointer>

namespace fatline::gui {

Editors::Editors(Workspace& workspace, QTabWidget& mainGroup)
    : m_workspace(workspace), m_main(mainGroup),
      m_side(named(new QTabWidget, "sidePages", tr("Files beside the pages"))), m_saver(mainGroup, workspace) {
    m_side->tabBar()->setAccessibleName(m_side->accessibleName());
    m_side->setTabsClosable(true);
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_side->hide();
    connect(&m_main, &QTabWidget::currentChanged, this, &Editors::fitSide);
    connect(m_side, &QTabWidget::tabCloseRequested, this,
            [this](int index) { close(*static_cast<EditorPage*>(m_side->widget(index))); });
    connect(m_side, &QTabWidget::currentChanged, this, &Editors::changed);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
        if (m_main.isAncestorOf(now) || m_side->isAncestorOf(now))
            if (std::exchange(m_usesSide, m_side->isAncestorOf(now)) != m_usesSide)
                emit changed();
    });
    connect(&m_saver, &Saver::modificationChanged, this, &Editors::retitle);
    connect(&workspace, &Workspace::opened, this, [this] {
        qDeleteAll(all());
        m_jumps.clear();
        if (m_workspace.document.isOpen())
            m_saver.watch(m_workspace.document.file());
        retitle();
    });
    connect(&workspace.problems, &ProblemsModel::modelReset, this, &Editors::showProblems);
    connect(&workspace, &Workspace::locationWanted, this,
            [this](const SourceLocation& location) { showLocation(location, Lines::AsNow); });
    connect(&workspace, &Workspace::compiledLocationWanted, this,
            [this](const SourceLocation& location) { showLocation(location, Lines::AsCompiled); });
}

QList<EditorPage*> Editors::all() const {
    QList<EditorPage*> pages;
    for (const QTabWidget* group : {&m_main, m_side})
        for (int index = 0; index < group->count(); ++index)
            if (auto* page = qobject_cast<EditorPage*>(group->widget(index)))
                pages << page;
    return pages;
}

EditorPage* Editors::current() const {
    return qobject_cast<EditorPage*>((m_usesSide ? *m_side : m_main).currentWidget());
}

std::shared_ptr<TextFile> Editors::adopt(const QString& path, session::FileText text) {
    // Two names of one file share their text.
    if (std::shared_ptr<TextFile> open = m_saver.find(toQt(text.realPath)))
        return open;
    auto file = std::make_shared<TextFile>(m_workspace.computer(), tidyPath(path), std::move(text));
    m_saver.watch(file);
    return file;
}

std::shared_ptr<TextFile> Editors::openFile(const QString& path, IfMissing ifMissing) {
    if (std::shared_ptr<TextFile> open = m_saver.find(path))
        return open;
    Result<session::FileText> text = TextFile::read(m_workspace.computer(), path);
    if (text) {
        std::shared_ptr<TextFile> file = adopt(path, std::move(*text));
        for (const drafts::Draft& draft : drafts::of(m_workspace.document.address()))
            if (file->isAt(draft.path) && !file->isModified())
                file->recover(draft.bytes, draft.savedDigest);
        return file;
    }
    if (ifMissing == IfMissing::Complain || text.error().code == "not-editable")
        showError(&m_main, toQt(text.error().message));
    return nullptr;
}

EditorPage* Editors::edit(const QString& path) {
    const std::shared_ptr<TextFile> file = openFile(path);
    return file ? show(file, m_usesSide ? *m_side : m_main) : nullptr;
}

EditorPage* Editors::show(const std::shared_ptr<TextFile>& file, QTabWidget& group) {
    m_usesSide = &group == m_side;
    for (EditorPage* page : all())
        if (&page->file() == file.get() && group.indexOf(page) >= 0) {
            group.setCurrentWidget(page);
            return page;
        }
    auto* page = new EditorPage(m_workspace, file);
    connect(&page->editor(), &SourceEditor::zoomWanted, this, &Editors::zoomBy);
    group.setCurrentIndex(group.addTab(page, {}));
    group.setTabToolTip(group.currentIndex(), plainToolTip(file->path()));
    retitle();
    showProblems();
    return page;
}

void Editors::split() {
    const EditorPage* from = current();
    const int line = from->editor().textCursor().blockNumber() + 1;
    EditorPage* page = show(m_saver.find(from->file().path()), m_usesSide ? m_main : *m_side);
    page->editor().goToLine(line);
    page->setFocus();
}

void Editors::showLocation(const SourceLocation& location, Lines lines) {
    const QString path = m_workspace.absolutePath(location.file);
    if (m_workspace.record() && !m_workspace.computer().ask<&session::isThere>(path.toStdString())) {
        emit m_workspace.reported(tr("%1 is not on this computer.").arg(path));
        return;
    }
    if (const EditorPage* from = current())
        m_jumps.push_back({from->file().path().toStdString(), from->editor().textCursor().blockNumber() + 1,
                           from->editor().textCursor().positionInBlock() + 1});
    if (EditorPage* page = edit(path)) {
        if (location.line > 0)
            page->editor().goTo(lines == Lines::AsCompiled ? page->file().followEdits(location) : location);
        page->setFocus();
    }
}

void Editors::goBack() {
    if (m_jumps.empty())
        return;
    const SourceLocation place = m_jumps.back();
    m_jumps.pop_back();
    if (EditorPage* page = edit(toQt(place.file))) {
        page->editor().goToLine(place.line, place.column);
        page->setFocus();
    }
}

void Editors::zoomBy(int points) {
    preferences::set(preferences::zoom, std::clamp(preferences::get(preferences::zoom) + points, -4, 20));
    emit m_workspace.preferencesChanged();
}

void Editors::applyFixIts(const std::vector<FixIt>& fixIts) {
    std::map<std::string, std::vector<FixIt>> byFile;
    for (const FixIt& fix : fixIts)
        byFile[fix.begin.file].push_back(fix);
    for (const auto& [file, fixes] : byFile) {
        EditorPage* page = edit(m_workspace.absolutePath(file));
        if (!page)
            return;
        const SourceLocation place = page->file().followEdits(fixes.front().begin);
        if (const Status done = page->file().applyFixIts(fixes, m_workspace.board.lastBuild().started); !done)
            return showError(&m_main, toQt(done.error().message));
        page->editor().goTo(place);
    }
    m_workspace.problems.noteApplied(fixIts);
}

void Editors::retitle() {
    for (EditorPage* page : all())
        for (QTabWidget* group : {&m_main, m_side})
            group->setTabText(group->indexOf(page),
                              withoutMnemonic(nameOf(page->file().path())) + (page->file().isModified() ? " •" : ""));
    fitSide();
}

/// The fixed pages need the whole width, unless the second group has all the files.
void Editors::fitSide() {
    const bool isSplit = m_side->count() > 0 && (qobject_cast<EditorPage*>(m_main.currentWidget()) ||
                                                 std::cmp_equal(all().size(), m_side->count()));
    m_main.setSizePolicy(isSplit ? QSizePolicy::Ignored : QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_side->setVisible(isSplit);
    m_usesSide = m_usesSide && isSplit;
    emit changed();
}

void Editors::showProblems() {
    for (EditorPage* page : all()) {
        Diagnostics own;
        std::map<std::string_view, bool> isThisFile;
        for (const Diagnostic* problem : m_workspace.problems.all()) {
            const auto [known, isNew] = isThisFile.try_emplace(problem->location.file);
            if (isNew)
                known->second = page->file().isAt(m_workspace.absolutePath(problem->location.file));
            if (!known->second || problem->location.line <= 0 || own.size() == SourceEditor::mostMarks)
                continue;
            own.push_back(*problem);
            if (!problem->jobs.empty())
                own.back().location = page->file().followEdits(problem->location);
        }
        page->editor().setProblems(own);
    }
}

bool Editors::close(EditorPage& page) {
    // The window may move to another computer during the question.
    const QPointer<EditorPage> alive = &page;
    // Its changes are safe while the form, the workbench or the other group still has the file.
    if (page.isLastToHoldFile() && page.file().isModified() && !m_saver.offerToSave({&page.file()}))
        return false;
    delete alive;
    retitle();
    return true;
}

bool Editors::closeBelow(const QString& path) {
    const auto isBelow = [&](const TextFile* file) { return (file->path() + '/').startsWith(path + '/'); };
    const auto modified = [&] { return llvm::filter_to_vector(m_saver.modifiedFiles(), isBelow); };
    const auto files = modified();
    if (m_workspace.connection.state() != remote::LinkState::Connected ||
        !m_saver.offerToSave({files.begin(), files.end()}))
        return false;
    // The workbench may still hold one, and the next build would save it under its old name.
    for (TextFile* discarded : modified())
        discarded->reload();
    for (EditorPage* page : all())
        if (isBelow(&page->file()))
            close(*page);
    return true;
}

} // namespace fatline::gui
