#include "app/gui/workbench/source_pane.h"

#include "app/gui/editor/source_editor.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/workbench/code_table.h"
#include "core/support/path.h"

#include <QBoxLayout>

namespace fatline::gui {

SourcePane::SourcePane(FileOpener open)
    : m_open(std::move(open)), m_title(named(makeShortenedLabel({}, Tone::Muted), "workbenchFile", {})) {
    m_title->setContentsMargins(8, 6, 6, 6);
    m_title->setAlignment(Qt::AlignTop);
    makeColumn(this)->addWidget(m_title);
}

SourcePane::~SourcePane() {
    delete m_editor; // before the file whose document it shows
}

void SourcePane::closeFiles() {
    delete std::exchange(m_editor, nullptr);
    m_files.clear();
    m_path.clear();
    m_title->clear();
}

void SourcePane::showPlace(const SourceLocation& place) {
    if (place.file != m_path) {
        const std::shared_ptr<TextFile> file = m_open(toQt(place.file));
        if (!file)
            return;
        delete m_editor;
        std::erase_if(m_files, [&](const auto& each) { return each == file || !each->isModified(); });
        m_files.push_back(file);
        m_path = place.file;
        m_title->setText(toQt(fileName(m_path)));
        m_title->setToolTip(plainToolTip(toQt(m_path)));
        m_editor = named(new SourceEditor(*file), "workbenchSource", file->path());
        static_cast<QBoxLayout*>(layout())->addWidget(m_editor, 1);
        setFocusProxy(m_editor);
        connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
            if (!m_isMoving)
                emit cursorMoved();
        });
        emit fileChanged();
    }
    if (m_editor && place.line > 0 && place.line != this->place().line) {
        m_isMoving = true;
        m_editor->goToLine(place.line);
        m_isMoving = false;
    }
}

SourceLocation SourcePane::place() const {
    return {m_path, m_editor ? m_editor->textCursor().blockNumber() + 1 : 0};
}

void SourcePane::annotate(const KernelCode* code, const ArchCode* arch, const Diagnostics& problems,
                          const std::string& folder) {
    if (!m_editor)
        return;
    Diagnostics own;
    for (const Diagnostic& problem : problems)
        if (problem.location.line > 0 &&
            joinedPath(toQt(folder), toQt(problem.location.file)) == tidyPath(toQt(m_path)))
            own.push_back(problem);
    m_editor->setProblems(own);
    std::map<int, SourceEditor::LineNote> notes;
    const auto say = [&](const SourceLocation& place, const QString& text, bool isWarning) {
        if (place.file == m_path) {
            SourceEditor::LineNote& note = notes[place.line];
            note.text = dotted({note.text, text});
            note.isWarning |= isWarning;
        }
    };
    if (code) {
        for (const InlineChain& chain : code->listing.places)
            for (const SourceLocation& frame : chain)
                if (frame.file == m_path)
                    notes[frame.line].tint = tintOfLine(frame.line);
        for (const auto& [place, count] : code->spills)
            say(place, tr("Spills: %1, reloads: %2").arg(count.stores).arg(count.reloads), true);
        if (code->peakLine)
            say(code->ownLineOf(*code->peakLine),
                tr("Most live registers: %1").arg(*code->listing.lines[*code->peakLine].liveRegisters), false);
        for (const Diagnostic& remark : remarksOf(*code, *arch))
            say(remark.location, toQt(remark.message), false);
    }
    m_editor->setLineNotes(std::move(notes));
}

} // namespace fatline::gui
