#pragma once

#include "core/driver/link_input.h"
#include "core/store/basis.h"

namespace fatline {

/// Reads the files that a target links but does not build.
class PrebuiltReader {
public:
    /// `basis` receives the paths at which libraries are looked for.
    PrebuiltReader(const std::string& projectFolder, Basis& basis, Diagnostics& diagnostics)
        : m_folder(projectFolder), m_basis(basis), m_diagnostics(diagnostics) {}

    /// Its `objects` and `libraries`. An archive with relocatable device code becomes an input, since a device link
    /// must be given it; any other library is left for the linker to find.
    Linkage read(const TargetSettings& target);

    /// The same for the libraries that are named in `flags`, or by the targets that the linkage comes from.
    void addLibrariesOfFlags(const Arguments& flags, Linkage& linkage);

private:
    std::optional<LinkInput> archiveWithDeviceCode(const SourcedText& library, const Strings& folders);

    const std::string& m_folder;
    Basis& m_basis;
    Diagnostics& m_diagnostics;
};

} // namespace fatline
