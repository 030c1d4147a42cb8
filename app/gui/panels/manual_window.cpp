#include "app/gui/panels/manual_window.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QTextBrowser>

namespace fatline::gui {
namespace {

const QString root = ":/manual/";

QString textOf(const QString& page) {
    QFile file(root + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// In the order of the README's table.
QStringList allPages() {
    QStringList pages{"README.md"};
    static const QRegularExpression link(R"(\]\((docs/[\w-]+\.md))");
    for (const QRegularExpressionMatch& match : link.globalMatch(textOf(pages.front()).section("## Manual", -1)))
        pages << match.captured(1);
    for (const QString& name : QDir(root + "docs").entryList({"*.md"}))
        pages << "docs/" + name;
    pages.removeDuplicates();
    return pages;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\s-])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

class ManualWindow::Browser : public QTextBrowser {
public:
    void showMarkdown(const QString& page) {
        m_folder = root + page.section('/', 0, -2);
        setMarkdown(textOf(page));
        // Qt's own spacing runs paragraphs together, and lets code be cut off.
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setBackground(theme().window);
                format.setNonBreakableLines(false);
            } else if (!cursor.currentTable()) {
                format.setTopMargin(format.headingLevel() > 0 ? 16 : 5);
            }
            cursor.setBlockFormat(format);
        }
    }

    void scrollTo(const QTextCursor& place) {
        setTextCursor(place);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - 24);
    }

    QVariant loadResource(int /*type*/, const QUrl& name) override {
        const QImage image(joinedPath(m_folder, name.path()));
        return image.isNull() ? QVariant()
                              : image.scaledToWidth(std::min(image.width(), 720), Qt::SmoothTransformation);
    }

private:
    QString m_folder;
};

ManualWindow& ManualWindow::of(QWidget* window) {
    auto* existing = window->findChild<ManualWindow*>();
    return existing ? *existing : *new ManualWindow(window);
}

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_search(makeFilter(tr("Search the manual"), "manualSearch")),
      m_pages(named(new QListWidget, "manualPages", tr("Pages"))),
      m_browser(named(new Browser, "manualText", tr("Manual"))) {
    setWindowTitle(tr("Manual"));
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(14);
    m_search->setFixedWidth(230);
    m_pages->setFixedWidth(230);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_pages, 1, 0);
    grid->addWidget(m_browser, 0, 1, 2, 1);
    resize(1040, 680);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::listPages);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { findOnPage(m_search->text()); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole) != m_page) {
            showPage(item->data(Qt::UserRole).toString());
            findOnPage(m_search->text());
        }
    });
    connect(m_browser, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (!link.isRelative())
            QDesktopServices::openUrl(link);
        else
            showPage(QUrl(m_page).resolved(link).toString());
    });
    listPages();
}

void ManualWindow::listPages() {
    const QSignalBlocker quiet(m_pages);
    m_pages->clear();
    for (const QString& page : allPages())
        if (const QString text = textOf(page); text.contains(m_search->text(), Qt::CaseInsensitive)) {
            auto* item = new QListWidgetItem(text.section('\n', 0, 0).remove("# ").remove('`'), m_pages);
            item->setData(Qt::UserRole, page);
            if (page == m_page)
                m_pages->setCurrentItem(item);
        }
}

void ManualWindow::showPage(const QString& link) {
    const QString page = link.section('#', 0, 0);
    if (!allPages().contains(page))
        return;
    show();
    raise();
    m_page = page;
    m_browser->showMarkdown(page);
    for (int row = 0; row < m_pages->count(); ++row)
        if (m_pages->item(row)->data(Qt::UserRole) == page)
            m_pages->setCurrentRow(row);
    for (QTextBlock block = m_browser->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.section('#', 1))
            return m_browser->scrollTo(QTextCursor(block));
}

void ManualWindow::showCode(const QString& code) {
    QStringList pages = allPages();
    pages.prepend("docs/diagnostics.md");
    const auto explaining =
        llvm::find_if(pages, [&](const QString& page) { return textOf(page).contains('`' + code + '`'); });
    showPage(explaining == pages.end() ? pages.front() : *explaining);
    // Its row in a table, rather than a mention.
    const QRegularExpression row("(^|, )" + QRegularExpression::escape(code) + "(,|$)");
    if (const QTextCursor found = m_browser->document()->find(row); !found.isNull())
        m_browser->scrollTo(found);
    else
        findOnPage(code);
}

void ManualWindow::findOnPage(const QString& text) {
    QTextCursor found = m_browser->document()->find(text, m_browser->textCursor());
    if (found.isNull())
        found = m_browser->document()->find(text);
    if (!found.isNull())
        m_browser->scrollTo(found);
}

} // namespace fatline::gui
