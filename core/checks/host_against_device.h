#pragma once

#include "core/images/registrations.h"

#include <map>
#include <set>

namespace fatline {

/// Whether each name that host code registers is in the images that will be loaded with it.
class HostAgainstDevice {
public:
    /// Relative paths start in `folder`.
    explicit HostAgainstDevice(std::string folder) : m_folder(std::move(folder)) {}

    /// Compares each object in the file with the finished images that it holds itself.
    void addFinished(const std::string& path, const std::string& shownAs);

    /// Compares the relocatable objects in the files, as far as they were linked, with the images of the link's output.
    void addLinked(const Strings& inputs, const std::string& output);

    /// One warning for all, however many names there are; and one for what could not be read.
    Diagnostics findings() const;

private:
    using NamesByArch = std::map<std::string, std::set<std::string>>;

    NamesByArch namesIn(const std::vector<DeviceImage>& images, const std::string& shownAs);
    Strings registeredBy(const HostObject& object, const std::string& shownAs);

    struct Absence {
        std::string object;
        std::set<std::string> archs;
    };

    std::string m_folder;
    std::map<std::string, Absence> m_absences; ///< by the symbol
    std::vector<DiagnosticNote> m_unread;
};

/// The warning that a check did not take place.
Diagnostic checkNotMade(const std::string& message, std::vector<DiagnosticNote> causes);

} // namespace fatline
