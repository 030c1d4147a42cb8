#pragma once

// Unsaved text, kept on this computer so that it survives a crash or a lost connection. Later releases must read it.

#include <QString>

#include <vector>

namespace fatline::gui::drafts {

struct Draft {
    QString path;
    std::string bytes;
    std::string savedDigest; ///< of what it was made from
};

// `project` is the address of the project that was open. Writing happens in the background, in the order asked.

void keep(const QString& project, const Draft& draft);
void forget(const QString& project, const QString& path);
std::vector<Draft> of(const QString& project);

} // namespace fatline::gui::drafts
