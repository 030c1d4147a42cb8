#include "app/gui/panels/search_panel.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/table.h"
#include "core/support/path.h"

namespace fatline::gui {

SearchPanel::SearchPanel(Workspace& workspace)
    : m_workspace(workspace), m_text(makeFilter(tr("Find in files"), "searchText")),
      m_matchCase(new QCheckBox(tr("Match case"))),
      m_wholeWords(named(new QCheckBox(tr("Whole words")), "wholeWords", {})),
      m_count(named(makeLabel({}, Tone::Muted), "matchCount", {})), m_table(new Table("matches", tr("Matches"), -1)) {
    m_text->setFixedWidth(280);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_text, m_matchCase, m_wholeWords, m_count, nullptr}, 4));
    column->addWidget(m_table, 1);
    m_table->horizontalHeader()->hide();
    m_table->setTextElideMode(Qt::ElideMiddle);
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::returnPressed, this, &SearchPanel::search);
    for (const QCheckBox* box : {m_matchCase, m_wholeWords})
        connect(box, &QCheckBox::clicked, this, &SearchPanel::search);
    const auto open = [this](const QModelIndex& index) {
        emit m_workspace.locationWanted(m_matches->at(index.row()).location);
    };
    connect(m_table, &Table::clicked, this, open);
    connect(m_table, &Table::activated, this, open);
    connect(&workspace, &Workspace::referencesFound, this, &SearchPanel::showReferences);
    const auto clear = [this] {
        m_work.drop();
        present({}, tr("Type a text and press Enter. Hidden files and build folders are left out."));
    };
    connect(&workspace, &Workspace::opened, this, clear);
    clear();
}

void SearchPanel::startWith(const QString& text) {
    if (!text.isEmpty())
        m_text->setText(text);
    m_text->selectAll();
    m_text->setFocus();
}

SearchPanel::Texts SearchPanel::unsavedTexts() const {
    Texts texts;
    for (const TextFile* file : modifiedFiles())
        texts[pathBelow(m_workspace.folder().toStdString(), file->path().toStdString())] = file->bytes();
    return texts;
}

void SearchPanel::search() {
    present({}, tr("Searching…"));
    const session::TextSearch wanted{m_text->text().toStdString(), m_matchCase->isChecked(), m_wholeWords->isChecked()};
    m_work.start(
        [wanted, computer = m_workspace.computer(), folder = m_workspace.folder().toStdString(),
         unsaved = unsavedTexts()](const std::stop_token& stop) {
            Matches matches = computer.ask<&session::findInFiles>(folder, wanted, stop);
            std::erase_if(matches,
                          [&](const session::TextMatch& match) { return unsaved.contains(match.location.file); });
            for (const auto& [file, text] : unsaved)
                session::findInText(file, text, wanted, matches);
            return matches;
        },
        [this](Matches matches) { present(std::move(matches), tr("Not found")); });
}

void SearchPanel::showReferences(const std::vector<SourceLocation>& places) {
    m_text->clear();
    m_work.start(
        [places, computer = m_workspace.computer(), folder = m_workspace.folder().toStdString(),
         texts = unsavedTexts()](std::stop_token) mutable {
            const auto files = llvm::map_range(places, std::mem_fn(&SourceLocation::file));
            const std::set<std::string> distinct(files.begin(), files.end());
            for (const auto& [path, text] :
                 llvm::zip(distinct, computer.ask<&session::readTexts>(Strings(distinct.begin(), distinct.end()))))
                if (text)
                    texts.try_emplace(pathBelow(folder, path), text->bytes);
            Matches matches;
            for (SourceLocation place : llvm::ArrayRef(places).take_front(session::mostMatches)) {
                place.file = pathBelow(folder, place.file);
                llvm::StringRef rest = texts[place.file];
                for (int line = 1; line < place.line && !rest.empty(); ++line)
                    rest = rest.split('\n').second;
                matches.push_back({std::move(place), rest.split('\n').first.trim().take_front(300).str()});
            }
            return matches;
        },
        [this](Matches matches) { present(std::move(matches), tr("clangd knows no reference to this.")); });
}

void SearchPanel::present(Matches matches, const QString& emptyText) {
    std::ranges::sort(matches, {}, &session::TextMatch::location);
    m_count->setText(matches.empty()                         ? QString()
                     : matches.size() < session::mostMatches ? tr("Lines: %1").arg(matches.size())
                                                             : tr("The first %1 lines").arg(matches.size()));
    m_matches = std::make_shared<const Matches>(std::move(matches));
    const auto cell = [listed = m_matches](size_t row, int column) {
        const auto& [place, line] = (*listed)[row];
        return column == 0 ? Cell{toQt(place.file) + ':' + QString::number(place.line), Cell::Mark::Muted}
                           : Cell{toQt(line)};
    };
    m_table->setContent({{{tr("Location")}, {tr("Line")}}, m_matches->size(), cell}, emptyText);
}

} // namespace fatline::gui
