#pragma once

#include "core/process/process.h"
#include "core/support/files.h"

namespace fatline::test {

/// A temporary folder to write inputs into and run tools in.
class Scratch {
public:
    Scratch();

    const std::string& folder() const { return m_folder.path(); }
    std::string path(std::string_view name) const;

    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;
    std::string read(std::string_view name) const;

    /// A program that cannot be started gives exit code 127, with the reason as its output.
    ProcessResult run(Strings arguments, std::map<std::string, std::string> environment = {}) const;

private:
    TemporaryFolder m_folder;
};

} // namespace fatline::test
