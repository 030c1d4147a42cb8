#include "app/gui/panels/welcome_page.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/session/init.h"

#include <QBoxLayout>
#include <QPushButton>

namespace fatline::gui {
namespace {

/// A button with a name and a line about it.
QPushButton* makeCard(const QString& name, const QString& detail, std::function<void()> onClick) {
    QPushButton* card = makeButton({}, "", std::move(onClick));
    card->setObjectName("open:" + name);
    card->setAccessibleName(name);
    card->setAccessibleDescription(detail);
    card->setToolTip(plainToolTip(detail));
    card->setFixedHeight(2 * card->fontMetrics().height() + 22);
    QBoxLayout* lines = makeColumn(card);
    lines->setContentsMargins(12, 8, 12, 8);
    lines->addWidget(makeShortenedLabel(name, Tone::Heading));
    lines->addWidget(makeShortenedLabel(detail, Tone::Muted));
    return card;
}

} // namespace

WelcomePage::WelcomePage() : m_starts(new QGridLayout), m_recent(new QVBoxLayout) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/fatline.svg").pixmap({56, 56}, devicePixelRatio()));
    QLabel* name = makeLabel("Fatline", Tone::Heading);
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2.2);
    name->setFont(large);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(makeLabel(tr("See, build and inspect HIP, CUDA and OpenMP programs"), Tone::Muted));
    QBoxLayout* title = makeRow({logo});
    title->setSpacing(14);
    title->addLayout(words, 1);

    auto* examples = new QVBoxLayout;
    examples->addWidget(makeLabel(tr("Examples"), Tone::Heading));
    for (const session::Example& example : session::examples())
        examples->addWidget(makeCard(toQt(example.name), toQt(example.description),
                                     [this, chosen = toQt(example.name)] { emit exampleWanted(chosen); }));
    examples->addStretch();
    auto* lists = new QHBoxLayout;
    lists->setSpacing(28);
    for (QBoxLayout* list : std::initializer_list<QBoxLayout*>{examples, m_recent})
        list->setSpacing(6);
    lists->addLayout(examples, 3);
    lists->addLayout(m_recent, 2);

    auto* content = new QWidget;
    content->setMaximumWidth(150 * fontMetrics().averageCharWidth());
    auto* column = new QVBoxLayout(content);
    column->setSpacing(24);
    column->addStretch(1);
    column->addLayout(title);
    m_starts->setSpacing(6);
    column->addLayout(m_starts);
    column->addLayout(lists);
    column->addWidget(makeParagraph(
        tr("You can also drop a project, a CMake build folder, a build record, a source or a binary on this window."),
        Tone::Muted));
    column->addStretch(2);
    auto* page = new QWidget;
    QBoxLayout* centred = makeRow({nullptr, content, nullptr}, 12);
    centred->setStretch(1, 100);
    page->setLayout(centred);
    makeColumn(this)->addWidget(makeScrolling(page));
}

void WelcomePage::offer(const QList<QAction*>& starts) {
    for (QAction* action : starts) {
        QPushButton* button = makeButton(action->iconText(), "", [action] { action->trigger(); });
        button->setObjectName("start:" + action->objectName());
        button->setIcon(action->icon());
        m_starts->addWidget(button, m_starts->count() / 3, m_starts->count() % 3);
    }
}

void WelcomePage::showEvent(QShowEvent*) {
    clearLayout(m_recent);
    m_recent->addWidget(makeLabel(tr("Recent projects"), Tone::Heading));
    const QStringList folders = preferences::get(preferences::recentProjects);
    for (const QString& folder : folders.mid(0, 6))
        m_recent->addWidget(makeCard(nameOf(folder), folder, [this, folder] { emit projectWanted(folder); }));
    if (folders.isEmpty())
        m_recent->addWidget(makeParagraph(tr("None yet. An example is a good place to start."), Tone::Muted));
    m_recent->addStretch();
}

} // namespace fatline::gui
