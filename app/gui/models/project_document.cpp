#include "app/gui/models/project_document.h"

#include "app/gui/models/qt_text.h"
#include "core/project/parse.h"
#include "core/project/text_edit.h"
#include "core/session/trust.h"

namespace fatline::gui {

bool ProjectSnapshot::plansLike(const ProjectSnapshot& other) const {
    return request.unsavedText == other.request.unsavedText && request.selection == other.request.selection;
}

QString ProjectDocument::address() const {
    return toQt(m_computer.addressOf(m_folder.toStdString()));
}

Status ProjectDocument::open(const QString& folder) {
    Result<session::OpenedProject> found = m_computer.ask<&session::openProject>(folder.toStdString());
    if (!found)
        return found.error();
    close();
    m_folder = toQt(found->folder);
    m_file =
        std::make_shared<TextFile>(m_computer, joinedPath(m_folder, toQt(projectFileName)), std::move(found->file));
    m_localText = std::move(found->localText);
    m_localWatch.watch(m_computer, {joinedPath(m_folder, toQt(localFileName)).toStdString()});
    connect(m_file->document(), &QTextDocument::contentsChanged, this, &ProjectDocument::followText);
    connect(m_file.get(), &TextFile::reloading, this, &ProjectDocument::startFrom);
    connect(m_file.get(), &TextFile::saved, this, &ProjectDocument::trustOwnEdits);
    reparse();
    startFrom(m_text);
    emit opened();
    emit changed();
    return {};
}

void ProjectDocument::close() {
    if (!m_file)
        return;
    m_file->document()->disconnect(this);
    m_file->disconnect(this);
    m_file.reset();
    m_starts.clear();
    m_reading.drop();
    m_localWatch.watch(m_computer, {});
    m_folder.clear();
    m_parsed = {};
    m_selection = {};
    m_typing.reset();
    emit opened();
    emit changed();
}

void ProjectDocument::followText() {
    if (m_file->bytes() == m_text)
        return;
    m_typing.reset();
    reparse();
    // Undoing can lead back to an earlier start.
    if (llvm::is_contained(m_starts, m_text))
        startFrom(m_text);
    emit changed();
}

void ProjectDocument::startFrom(const std::string& text) {
    std::erase(m_starts, text);
    m_starts.push_back(text);
}

void ProjectDocument::trustOwnEdits() {
    if (snapshot().ask<&session::trustOwnEdits>() && !hasErrors(diagnostics()))
        startFrom(m_text);
}

void ProjectDocument::readLocalText() {
    m_reading.start([computer = m_computer, folder = m_folder.toStdString()](
                        const std::stop_token& stop) { return computer.ask<&session::localProjectText>(folder, stop); },
                    [this](const Result<session::LocalText>& text) {
                        const auto wording = [](const session::LocalText& each) {
                            return !each ? "" : *each ? **each : each->error().message;
                        };
                        if (!text || wording(std::exchange(m_localText, *text)) == wording(*text))
                            return;
                        reparse();
                        emit changed();
                    });
}

ParsedProject ProjectDocument::parse(const std::string& text) const {
    return parseProject({m_folder.toStdString(), text, m_localText});
}

void ProjectDocument::reparse() {
    m_text = m_file->bytes();
    m_parsed = parse(m_text);
    if (hasErrors(m_parsed.diagnostics))
        return;
    if (!project().isCMake() && !llvm::is_contained(project().targetNames(), m_selection.target))
        m_selection.target.clear();
    if (!llvm::is_contained(project().profileNames(), m_selection.profile))
        m_selection.profile.clear();
}

void ProjectDocument::select(const Selection& selection) {
    if (std::exchange(m_selection, selection) != selection)
        emit changed();
}

ProjectSnapshot ProjectDocument::snapshot() const {
    return {m_computer,
            {.folder = m_folder.toStdString(),
             .unsavedText = m_text,
             .selection = m_selection,
             .onlyIfTrusted = true,
             .startingTexts = m_starts}};
}

Status ProjectDocument::replaceText(const Result<std::string>& text, bool extendsLastStep) {
    if (!text)
        return text.error();
    m_file->setBytes(*text, extendsLastStep);
    return {};
}

Status ProjectDocument::edit(const std::vector<SettingEdit>& edits) {
    return replaceText(applyEdits(m_text, edits));
}

Status ProjectDocument::editIfValid(const SettingEdit& edit, bool isTyping) {
    const Result<std::string> text = applyEdit(m_text, edit);
    if (!text)
        return text.error();
    if (*text == m_text)
        return {};
    for (const Diagnostic& found : parse(*text).diagnostics) {
        const auto isSame = [&](const Diagnostic& known) { return known.message == found.message; };
        if (found.severity == Severity::Error && std::ranges::none_of(diagnostics(), isSame))
            return found;
    }
    const SettingEdit field{edit.table, edit.key};
    Status done = replaceText(text, isTyping && m_typing == field && m_file->isModified());
    if (isTyping)
        m_typing = field;
    return done;
}

Status ProjectDocument::editAndRename(const SettingEdit& edit, const std::vector<Strings>& tables,
                                      const std::string& name) {
    Result<std::string> text = applyEdit(m_text, edit);
    for (const Strings& table : tables)
        if (text)
            text = renameTable(*text, table, name);
    return replaceText(text);
}

bool ProjectDocument::hasAlready(const std::vector<SettingEdit>& edits) const {
    const Result<std::string> text = applyEdits(m_text, edits);
    return text && *text == m_text;
}

Status ProjectDocument::addTable(const Strings& table) {
    return replaceText(fatline::addTable(m_text, table));
}

Status ProjectDocument::removeTable(const Strings& table) {
    return replaceText(fatline::removeTable(m_text, table));
}

} // namespace fatline::gui
