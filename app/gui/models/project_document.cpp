#include "app/gui/models/project_document.h"

#include "app/gui/models/qt_text.h"
#include "core/project/text_edit.h"

#include <QDir>

namespace fatline::gui {

session::ProjectRequest ProjectSnapshot::request(std::stop_token stop) const {
    session::ProjectRequest guarded = m_request;
    guarded.onlyIfTrusted = true;
    guarded.alsoTrusted = m_authorship.ownRisks(m_request, std::move(stop));
    return guarded;
}

bool ProjectSnapshot::plansLike(const ProjectSnapshot& other) const {
    return m_request.unsavedText == other.m_request.unsavedText && m_request.selection == other.m_request.selection;
}

Status ProjectDocument::open(const QString& folder) {
    const QDir place(QFileInfo(folder).canonicalFilePath());
    const QString path = place.filePath(toQt(projectFileName));
    const Result<std::string> implied = readProjectText(place.path().toStdString(), projectFileName);
    auto file = implied && !QFileInfo::exists(path) ? TextFile::start(path, *implied) : TextFile::open(path);
    if (!file)
        return file.error();
    close();
    m_folder = place.path();
    m_file = *file;
    connect(m_file->document(), &QTextDocument::contentsChanged, this, &ProjectDocument::followText);
    connect(m_file.get(), &TextFile::reloading, this,
            [this](const std::string& text) { m_authorship.startFrom(text); });
    connect(m_file.get(), &TextFile::saved, this, &ProjectDocument::trustOwnEdits);
    reparse();
    m_authorship.startFrom(m_text);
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
    m_authorship = {};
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
    m_authorship.follow(m_text);
    emit changed();
}

void ProjectDocument::trustOwnEdits() {
    const session::ProjectRequest request = snapshot().request();
    const bool isStored = request.alsoTrusted.empty() || session::grantTrust(request.folder, request.alsoTrusted);
    if (isStored && !hasErrors(diagnostics()))
        m_authorship.startFrom(m_text);
}

void ProjectDocument::reparse() {
    m_text = m_file->bytes();
    m_parsed = readProject(m_folder.toStdString(), m_text);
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
    return {{m_folder.toStdString(), m_text, m_selection}, m_authorship};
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
    for (const Diagnostic& found : readProject(m_folder.toStdString(), *text).diagnostics) {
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

Status ProjectDocument::addTable(const Strings& table) {
    return replaceText(fatline::addTable(m_text, table));
}

Status ProjectDocument::removeTable(const Strings& table) {
    return replaceText(fatline::removeTable(m_text, table));
}

} // namespace fatline::gui
