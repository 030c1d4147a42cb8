#include "app/gui/panels/import_report.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/table.h"
#include "core/project/project.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace fatline::gui {

namespace {

Cell cellOf(FlagOutcome outcome) {
    switch (outcome) {
    case FlagOutcome::Kept: return {ImportReport::tr("kept"), Cell::Mark::Muted};
    case FlagOutcome::Translated: return {ImportReport::tr("translated"), Cell::Mark::Good};
    case FlagOutcome::Dropped: break;
    }
    return {ImportReport::tr("dropped"), Cell::Mark::Warning};
}

QTabWidget* makeTabs(std::initializer_list<std::pair<QWidget*, QString>> pages) {
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(pages.begin()->second);
    for (const auto& [page, title] : pages)
        tabs->addTab(page, title);
    return tabs;
}

} // namespace

ImportReport::ImportReport()
    : QSplitter(Qt::Vertical), m_text(named(new CodeView, "importText", toQt(projectFileName))),
      m_localText(named(new CodeView, "importLocalText", toQt(localFileName))),
      m_table(new Table("importFlags", tr("Flags"), -1)), m_explanation(makeParagraph()) {
    m_files = makeTabs({{m_text, m_text->accessibleName()}, {m_localText, m_localText->accessibleName()}});
    auto* unknowns = named(new QWidget, "importUnknowns", tr("What could not be known"));
    m_unknowns = new QVBoxLayout(unknowns);
    m_unknowns->setSpacing(2);
    auto* upper = new QSplitter;
    upper->addWidget(m_files);
    upper->addWidget(makeTabs({{makeScrolling(unknowns), unknowns->accessibleName()}}));
    upper->setSizes({5800, 4200});

    m_explanation->setObjectName("flagExplanation");
    m_explanation->setMargin(6);
    auto* flags = new QWidget;
    QBoxLayout* column = makeColumn(flags);
    column->addWidget(m_table, 1);
    column->addWidget(m_explanation);
    connect(m_table, &Table::cellChosen, this, &ImportReport::explainFlag);

    addWidget(upper);
    addWidget(makeTabs({{flags, m_table->accessibleName()}}));
    setSizes({5500, 4500});
    showDraft({});
}

QString ImportReport::summaryOf(const ImportDraft& draft) {
    const auto count = [&](FlagOutcome outcome) {
        return std::ranges::count(draft.flags, outcome, &FlagReport::outcome);
    };
    return dotted({tr("Targets: %1").arg(draft.targets.size()), tr("Sources: %1").arg(draft.sourceCount),
                   tr("Flags: %1 kept, %2 translated, %3 dropped")
                       .arg(count(FlagOutcome::Kept))
                       .arg(count(FlagOutcome::Translated))
                       .arg(count(FlagOutcome::Dropped))});
}

void ImportReport::showDraft(const ImportDraft& draft) {
    m_text->showText(toQt(draft.text), Language::Toml);
    m_localText->showText(toQt(draft.localText), Language::Toml);
    m_files->setTabVisible(m_files->indexOf(m_localText), !draft.localText.empty());
    showUnknowns(draft.diagnostics);
    if (!draft.text.empty() && draft.diagnostics.empty())
        m_unknowns->insertWidget(0, makeParagraph(tr("Nothing was left open."), Tone::Muted));

    // What was changed most comes first.
    m_flags.clear();
    for (const FlagOutcome outcome : {FlagOutcome::Dropped, FlagOutcome::Translated, FlagOutcome::Kept})
        llvm::copy_if(draft.flags, std::back_inserter(m_flags),
                      [&](const FlagReport& each) { return each.outcome == outcome; });
    showFlags();
}

void ImportReport::showUnknowns(const Diagnostics& diagnostics) {
    clearLayout(m_unknowns);
    for (const Diagnostic& each : diagnostics) {
        m_unknowns->addWidget(makeParagraph(toQt(each.message), each.severity == Severity::Error     ? Tone::Error
                                                                : each.severity == Severity::Warning ? Tone::Warning
                                                                                                     : Tone::Normal));
        QStringList lines;
        for (const DiagnosticNote& note : each.notes)
            lines << "• " + toQt(note.message);
        lines << toQt(each.explanation + " " + each.fix).trimmed();
        if (const QString more = lines.join('\n').trimmed(); !more.isEmpty())
            m_unknowns->addWidget(makeParagraph(more, Tone::Muted));
        m_unknowns->addSpacing(8);
    }
    m_unknowns->addStretch();
}

void ImportReport::showFlags() {
    const auto cell = [flags = m_flags](size_t row, int column) {
        const FlagReport& flag = flags[row];
        return column == 1 ? cellOf(flag.outcome)
                           : Cell{toQt(column == 0   ? flag.flag
                                       : column == 2 ? flag.result
                                                     : flag.reason)};
    };
    m_table->setContent({{{tr("Flag")}, {tr("Outcome")}, {tr("Becomes")}, {tr("Reason")}}, m_flags.size(), cell},
                        tr("No flags."));
    m_explanation->hide();
}

void ImportReport::explainFlag(int row) {
    const FlagReport& flag = m_flags[row];
    showText(m_explanation,
             dotted({toQt(flag.flag + (flag.result.empty() ? "" : " → " + flag.result)), toQt(flag.reason),
                     flag.targets.empty() ? QString() : tr("Targets: %1").arg(toQt(join(flag.targets)))}));
}

} // namespace fatline::gui
