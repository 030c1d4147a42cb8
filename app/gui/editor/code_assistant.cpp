#include "app/gui/editor/code_assistant.h"

#include "app/gui/editor/source_editor.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QCompleter>
#include <QStandardItemModel>
#include <QToolTip>

namespace fatline::gui {
namespace {

constexpr int insertedRole = Qt::UserRole;
constexpr int columnRole = Qt::UserRole + 1;
constexpr int mostMarks = 200;

std::vector<SourceLocation> placesIn(const QJsonValue& result) {
    std::vector<SourceLocation> places;
    const auto from = [](const QJsonValue& number) { return std::clamp(number.toInt(), 0, 1 << 30) + 1; };
    for (const QJsonValue each : result.toArray())
        places.push_back({LanguageServer::pathOf(each["uri"]).toStdString(), from(each["range"]["start"]["line"]),
                          from(each["range"]["start"]["character"])});
    return places;
}

} // namespace

CodeAssistant::CodeAssistant(Workspace& workspace, TextFile& file, SourceEditor& editor)
    : m_workspace(workspace), m_server(workspace.language), m_file(file), m_editor(editor),
      m_arch(named(new QComboBox, "viewedArch", tr("Whose view of the code"))),
      m_state(named(makeShortenedLabel({}, Tone::Muted), "clangdState", {})), m_offers(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_offers, this)) {
    m_arch->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_arch->setToolTip(tr("Code that this side does not compile is dimmed."));
    QBoxLayout* row = makeRow({m_arch, m_state});
    row->setStretchFactor(m_state, 1);
    setLayout(row);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    named(m_completer->popup(), "completions", tr("Completions"))->setFont(codeFont());
    editor.setCompleter(m_completer);
    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    m_pause.callOnTimeout(this, &CodeAssistant::complete);

    connect(m_arch, &QComboBox::activated, this, [this] { m_server.setArch(m_arch->currentData().toString()); });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &CodeAssistant::insertCompletion);
    connect(&editor, &SourceEditor::typed, this, &CodeAssistant::followTyping);
    connect(&editor, &SourceEditor::hovered, this, &CodeAssistant::hover);
    connect(&editor, &SourceEditor::definitionWanted, this, &CodeAssistant::goToDefinition);
    connect(&m_server, &LanguageServer::stateChanged, this, &CodeAssistant::showState);
    connect(&m_server, &LanguageServer::diagnosed, this, [this](const TextFile* about, const QJsonArray& found) {
        if (about != &m_file)
            return;
        // An include that one side does not use may be there for another.
        std::vector<SourceEditor::Problem> problems;
        for (const QJsonValue each : found)
            if (const int severity = each["severity"].toInt();
                severity >= 1 && severity <= 2 && each["code"] != "unused-includes" && problems.size() < mostMarks)
                problems.push_back({rangeAt(each["range"]), severity == 1 ? Severity::Error : Severity::Warning,
                                    each["message"].toString().remove(" (fix available)").left(2000)});
        m_editor.setLiveProblems(std::move(problems));
    });
    connect(&m_server, &LanguageServer::foundInactive, this, [this](const TextFile* about, const QJsonArray& ranges) {
        if (about != &m_file)
            return;
        QList<QTextCursor> inactive;
        for (qsizetype at = 0; at < std::min<qsizetype>(ranges.size(), mostMarks); ++at)
            inactive << rangeAt(ranges[at]);
        m_editor.setInactiveCode(inactive);
    });
    m_server.serve(file);
    showState();
}

void CodeAssistant::showState() {
    m_arch->clear();
    for (const QString& arch : m_server.archs())
        m_arch->addItem(tr("As %1 sees it").arg(arch), arch);
    m_arch->addItem(tr("As the host sees it"), QString());
    m_arch->setCurrentIndex(m_arch->findData(m_server.arch()));
    m_arch->setHidden(m_server.archs().isEmpty());
    const QString program = m_server.programName();
    m_state->setText(program.isEmpty() ? m_server.trouble() : program);
    m_state->setToolTip(plainToolTip(m_state->text()));
    if (program.isEmpty()) {
        m_editor.setLiveProblems({});
        m_editor.setInactiveCode({});
    }
}

QTextCursor CodeAssistant::rangeAt(const QJsonValue& range) const {
    QTextDocument* document = m_editor.document();
    const auto position = [&](const QJsonValue& place) {
        const QTextBlock line =
            document->findBlockByNumber(std::clamp(place["line"].toInt(), 0, document->blockCount() - 1));
        return line.position() + std::clamp(place["character"].toInt(), 0, line.length() - 1);
    };
    QTextCursor cursor(document);
    cursor.setPosition(position(range["start"]));
    cursor.setPosition(position(range["end"]), QTextCursor::KeepAnchor);
    return cursor;
}

int CodeAssistant::startOfWord() const {
    const QTextCursor cursor = m_editor.textCursor();
    const QString line = cursor.block().text();
    int column = cursor.positionInBlock();
    while (column > 0 && (line[column - 1].isLetterOrNumber() || line[column - 1] == '_'))
        --column;
    return cursor.block().position() + column;
}

void CodeAssistant::followTyping() {
    static const QRegularExpression worthIt(R"(((?<![\w.])[A-Za-z_]\w{2,}|([A-Za-z_]\w*|[\])])(\.|->|::)\w*)$)");
    const QTextCursor cursor = m_editor.textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock()).right(200);
    if (worthIt.match(before).hasMatch() && !before.contains("//"))
        return m_pause.start();
    m_pause.stop();
    m_completer->popup()->hide();
}

void CodeAssistant::complete() {
    const int revision = m_editor.document()->revision();
    m_server.ask(m_file, "completion", m_editor.textCursor(), this,
                 [this, revision, start = startOfWord()](const QJsonValue& result) {
                     if (revision == m_editor.document()->revision())
                         offer(result, start);
                 });
}

void CodeAssistant::offer(const QJsonValue& result, int start) {
    const QTextCursor cursor = m_editor.textCursor();
    const QString typed = cursor.block().text().left(cursor.positionInBlock()).mid(start - cursor.block().position());
    std::multimap<QString, QJsonValue> byRank;
    for (const QJsonValue item : result["items"].toArray())
        if (byRank.size() < mostMarks)
            byRank.emplace(item["sortText"].toString(), item);
    m_offers->clear();
    bool isComplete = false;
    for (const QJsonValue& item : llvm::make_second_range(byRank)) {
        auto* row =
            new QStandardItem((item["label"].toString().trimmed() + "  " + item["detail"].toString()).left(120));
        row->setData(item["textEdit"]["newText"].toString(), insertedRole);
        row->setData(item["textEdit"]["range"]["start"]["character"].toInt(), columnRole);
        isComplete = isComplete || row->data(insertedRole) == typed;
        m_offers->appendRow(row);
    }
    // Enter after a whole name starts a new line.
    if (byRank.empty() || isComplete || start != startOfWord() || !m_editor.hasFocus())
        return m_completer->popup()->hide();
    QTextCursor word = cursor;
    word.setPosition(start);
    QRect place = m_editor.cursorRect(word).translated(m_editor.viewport()->pos());
    place.setWidth(std::min(m_completer->popup()->sizeHintForColumn(0) + 24, 640));
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CodeAssistant::insertCompletion(const QModelIndex& chosen) {
    m_pause.stop();
    QTextCursor cursor = m_editor.textCursor();
    cursor.setPosition(cursor.block().position() +
                           std::clamp(chosen.data(columnRole).toInt(), 0, cursor.positionInBlock()),
                       QTextCursor::KeepAnchor);
    cursor.insertText(chosen.data(insertedRole).toString());
    m_editor.setTextCursor(cursor);
}

void CodeAssistant::hover(const QTextCursor& place, const QPoint& onScreen, const QString& problem) {
    m_server.ask(m_file, "hover", place, this, [=, this](const QJsonValue& result) {
        if (const QString text = result["contents"]["value"].toString(); !text.isEmpty() && m_editor.isVisible())
            QToolTip::showText(onScreen, plainToolTip((problem + "\n\n" + text).trimmed()), &m_editor);
    });
}

void CodeAssistant::explain() {
    hover(m_editor.textCursor(), m_editor.viewport()->mapToGlobal(m_editor.cursorRect().bottomLeft()), {});
}

void CodeAssistant::goToDefinition() {
    if (m_server.programName().isEmpty())
        emit m_workspace.reported(m_server.trouble());
    m_server.ask(m_file, "definition", m_editor.textCursor(), this, [this](const QJsonValue& result) {
        if (const std::vector<SourceLocation> places = placesIn(result); !places.empty())
            emit m_workspace.locationWanted(places.front());
        else
            emit m_workspace.reported(tr("clangd knows no definition of this."));
    });
}

void CodeAssistant::findReferences() {
    if (m_server.programName().isEmpty())
        emit m_workspace.reported(m_server.trouble());
    m_server.ask(m_file, "references", m_editor.textCursor(), this,
                 [this](const QJsonValue& result) { emit m_workspace.referencesFound(placesIn(result)); });
}

} // namespace fatline::gui
