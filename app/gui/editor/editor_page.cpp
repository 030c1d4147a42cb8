#include "app/gui/editor/editor_page.h"

#include "app/gui/editor/code_assistant.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace fatline::gui {

EditorPage::EditorPage(Workspace& workspace, std::shared_ptr<TextFile> file)
    : m_file(std::move(file)), m_editor(named(new SourceEditor(*m_file), "editor", m_file->path())), m_bar(new QWidget),
      m_wanted(makeFilter(tr("Find"), "findText")), m_replacement(makeFilter(tr("Replace with"), "replaceText")),
      m_matchCase(new QCheckBox(tr("Match case"))), m_outcome(makeLabel({}, Tone::Muted)) {
    connect(m_wanted, &QLineEdit::textEdited, this, [this] {
        QTextCursor cursor = m_editor->textCursor();
        cursor.setPosition(cursor.selectionStart());
        m_editor->setTextCursor(cursor);
        findNext();
    });
    connect(m_wanted, &QLineEdit::returnPressed, this, [this] { findNext(); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &EditorPage::replaceOne);
    m_bar->setLayout(makeRow({m_wanted, makeIconButton("up", tr("Find previous"), [this] { findNext(true); }),
                              makeIconButton("down", tr("Find next"), [this] { findNext(); }), m_matchCase,
                              m_replacement, makeButton(tr("Replace"), "replaceOne", [this] { replaceOne(); }),
                              makeButton(tr("Replace all"), "replaceAll", [this] { replaceAll(); }), m_outcome,
                              makeIconButton("close", tr("Close"), [this] { m_bar->hide(); })},
                             6));
    m_bar->hide();
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_editor);
    column->addWidget(m_bar);
    setFocusProxy(m_editor);

    QLabel* position = named(makeLabel({}, Tone::Muted), "cursorPlace", {});
    const auto showPosition = [this, position] {
        const QTextCursor cursor = m_editor->textCursor();
        position->setText(QString("%1:%2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1));
    };
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, showPosition);
    connect(&workspace, &Workspace::preferencesChanged, m_editor, &SourceEditor::applyPreferences);
    showPosition();
    if (workspace.document.isOpen() && languageOfFile(m_file->path()) == Language::GpuCpp)
        m_assistant = new CodeAssistant(workspace, *m_file, *m_editor);
    QBoxLayout* strip = makeRow({m_assistant, position}, 4);
    strip->setStretch(0, 1);
    column->addLayout(strip);
}

EditorPage::~EditorPage() {
    // Before the file whose document they show.
    delete m_assistant;
    delete m_editor;
}

void EditorPage::startFinding() {
    if (m_editor->textCursor().hasSelection())
        m_wanted->setText(m_editor->textCursor().selectedText().section(QChar::ParagraphSeparator, 0, 0));
    m_bar->show();
    m_wanted->selectAll();
    m_wanted->setFocus();
}

QTextDocument::FindFlags EditorPage::flags() const {
    return m_matchCase->isChecked() ? QTextDocument::FindCaseSensitively : QTextDocument::FindFlags();
}

bool EditorPage::findNext(bool backwards) {
    const QTextDocument& document = *m_editor->document();
    const auto how = flags().setFlag(QTextDocument::FindBackward, backwards);
    QTextCursor found = document.find(m_wanted->text(), m_editor->textCursor(), how);
    if (found.isNull())
        found = document.find(m_wanted->text(), backwards ? document.characterCount() - 1 : 0, how);
    if (!found.isNull()) {
        const bool wasInView = m_editor->viewport()->rect().contains(m_editor->cursorRect(found));
        m_editor->setTextCursor(found);
        if (!wasInView)
            m_editor->centerCursor();
    }
    m_outcome->setText(found.isNull() && !m_wanted->text().isEmpty() ? tr("Not found") : QString());
    return !found.isNull();
}

void EditorPage::replaceOne() {
    QTextCursor cursor = m_editor->textCursor();
    const auto sensitivity = m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    if (cursor.hasSelection() && cursor.selectedText().compare(m_wanted->text(), sensitivity) == 0)
        cursor.insertText(m_replacement->text());
    findNext();
}

void EditorPage::replaceAll() {
    QTextCursor step(m_editor->document());
    step.beginEditBlock();
    int count = 0;
    for (QTextCursor found = step; !(found = m_editor->document()->find(m_wanted->text(), found, flags())).isNull();
         ++count)
        found.insertText(m_replacement->text());
    step.endEditBlock();
    m_outcome->setText(tr("Replaced: %1").arg(count));
}

void EditorPage::askForLine() {
    bool accepted = false;
    const int line = QInputDialog::getInt(this, tr("Go to Line"), tr("Line:"), m_editor->textCursor().blockNumber() + 1,
                                          1, m_editor->blockCount(), 1, &accepted);
    if (accepted)
        m_editor->goToLine(line);
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    m_bar->hide();
    m_editor->setFocus();
}

} // namespace fatline::gui
