#include "app/gui/shell/memory.h"

#include "app/gui/editor/editor_page.h"
#include "app/gui/models/drafts.h"
#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/shell/pages.h"

#include <QJsonDocument>
#include <QUrl>

namespace fatline::gui {
namespace {

QString keyOf(const QString& project) {
    return "places/" + QUrl::toPercentEncoding(project);
}

/// By name, so that a later release can add a page.
const QStringList pageNames{"", "graph", "commands", "timeline", "images", "code", "cmake"};

} // namespace

Memory::Memory(Workspace& workspace, Pages& pages) : m_workspace(workspace), m_pages(pages) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(3000);
    m_soon.callOnTimeout(this, &Memory::remember);
    const auto soon = qOverload<>(&QTimer::start);
    connect(&pages, &Pages::currentChanged, &m_soon, soon);
    connect(&pages.editors(), &Editors::changed, &m_soon, soon);
    connect(&workspace.document, &ProjectDocument::changed, &m_soon, soon);
}

void Memory::remember() {
    m_soon.stop();
    const ProjectDocument& document = m_workspace.document;
    if (!document.isOpen())
        return;
    QJsonArray tabs;
    const QTabWidget* side = m_pages.editors().sideGroup();
    for (EditorPage* page : m_pages.editors().all())
        tabs << QJsonObject{{"path", page->file().path()},
                            {"line", page->editor().textCursor().blockNumber() + 1},
                            {"column", page->editor().textCursor().positionInBlock() + 1},
                            {"top", page->editor().verticalScrollBar()->value()},
                            {"side", side->indexOf(page) >= 0},
                            {"front", page == side->currentWidget() || page == m_pages.currentWidget()}};
    const QJsonObject all{{"tabs", tabs},
                          {"page", pageNames.value(m_pages.currentIndex())},
                          {"target", toQt(document.selection().target)},
                          {"profile", toQt(document.selection().profile)}};
    preferences::write(keyOf(document.address()), QString(QJsonDocument(all).toJson(QJsonDocument::Compact)));
}

void Memory::restore() {
    ProjectDocument& document = m_workspace.document;
    Editors& editors = m_pages.editors();
    const QJsonDocument all = QJsonDocument::fromJson(preferences::read(keyOf(document.address())).toString().toUtf8());
    const QJsonArray tabs = all["tabs"].toArray();
    const std::vector<drafts::Draft> unsaved = drafts::of(document.address());
    Strings paths;
    for (const QJsonValue tab : tabs)
        paths.push_back(tab["path"].toString().toStdString());
    for (const drafts::Draft& draft : unsaved)
        paths.push_back(draft.path.toStdString());
    // In one request, since each is a round trip.
    const auto texts = paths.empty() ? std::vector<Result<session::FileText>>()
                                     : m_workspace.computer().ask<&session::readTexts>(paths);
    if (texts.size() != paths.size())
        return;

    QList<std::pair<QTabWidget*, EditorPage*>> fronts;
    for (const auto& [at, text] : llvm::enumerate(llvm::ArrayRef(texts).take_front(tabs.size()))) {
        const QJsonValue tab = tabs[static_cast<qsizetype>(at)];
        if (!text)
            continue;
        QTabWidget* group = tab["side"].toBool() ? editors.sideGroup() : &m_pages;
        EditorPage* page = editors.show(editors.adopt(toQt(paths[at]), *text), *group);
        page->editor().returnTo(tab["line"].toInt(), tab["column"].toInt(), tab["top"].toInt());
        if (tab["front"].toBool())
            fronts.prepend({group, page});
    }
    if (document.isOpen()) {
        document.select(
            {.profile = all["profile"].toString().toStdString(), .target = all["target"].toString().toStdString()});
        const auto page =
            static_cast<Pages::Page>(std::max<qsizetype>(pageNames.indexOf(all["page"].toString()), Pages::Graph));
        m_pages.showPage(m_pages.isTabVisible(page) ? page : Pages::Graph);
    }
    for (const auto& [group, page] : fronts) {
        group->setCurrentWidget(page);
        page->setFocus();
    }
    for (const auto& [draft, text] : llvm::zip(unsaved, llvm::drop_begin(texts, tabs.size()))) {
        // The text of a file that has gone is all the more worth having.
        const std::shared_ptr<TextFile> file =
            editors.adopt(draft.path, text ? *text : session::FileText{draft.path.toStdString()});
        editors.show(file, m_pages);
        file->recover(draft.bytes, text ? draft.savedDigest : file->savedDigest());
        if (file->isModified())
            emit m_workspace.reported(tr("Text that was not saved has been brought back."));
        else
            drafts::forget(document.address(), draft.path);
    }
}

} // namespace fatline::gui
