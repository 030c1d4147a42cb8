#include "app/gui/models/fixer.h"

namespace fatline::gui {

void Fixer::start() {
    m_found.reset();
    m_search.start(
        [project = m_document.snapshot()](std::stop_token stop) {
            return project.ask<&session::findRemedies>(RemedyOptions().budget, stop);
        },
        [this](Remedies remedies) {
            m_found = std::move(remedies);
            m_search.drop();
            emit changed();
        });
    emit changed();
}

void Fixer::stop() {
    m_search.drop();
    m_found.reset();
    emit changed();
}

const Remedies* Fixer::found() const {
    return m_found && m_document.isOpen() && m_document.file()->bytes() == m_found->oldText ? &*m_found : nullptr;
}

Status Fixer::apply() {
    std::vector<SettingEdit> edits;
    for (const Diagnostic& diagnostic : found() ? found()->diagnostics : Diagnostics())
        if (diagnostic.tried)
            llvm::append_range(edits, diagnostic.edits);
    return m_document.edit(edits);
}

} // namespace fatline::gui
