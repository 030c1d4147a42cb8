#pragma once

// Each rule recognises one kind of fault, and says whether it did. explain.cpp lists them in the order tried.

#include "core/diagnostics/evidence.h"

namespace fatline {

struct Fault {
    Diagnostic& diagnostic;
    const TargetSettings& target;
    const Job* job; ///< the first that reported it; null if it was found while planning
    Evidence& evidence;

    /// Always true, so that a rule can end with it.
    bool explain(std::string code, std::string explanation, std::string fix, std::vector<SettingEdit> edits = {}) const;

    void noteDefinition(const SourceDefinition& definition) const;

    /// The target's table, as the project file spells it.
    std::string table() const;

    /// The settings of the job's source, or null.
    const SourceSettings* source() const;
};

// rules_symbols.cpp
bool explainUndefinedDeviceSymbol(const Fault& fault);
bool explainDuplicateDeviceSymbol(const Fault& fault);

// rules_linking.cpp
bool explainMissingDeviceLink(const Fault& fault);
bool explainMissingLibrary(const Fault& fault);
bool explainUndefinedHostSymbol(const Fault& fault);
bool explainMissingUses(const Fault& fault, const SourceDefinition& definition);
bool explainLibraryNotFound(const Fault& fault);
bool explainRenamedStatic(const Fault& fault);
bool explainKernelInOtherFile(const Fault& fault);
bool explainVersionSkew(const Fault& fault);

// rules_compiling.cpp
bool explainResourceLimit(const Fault& fault);
bool explainMissingInstruction(const Fault& fault);
bool explainCallAcrossSides(const Fault& fault);
bool explainHostFlag(const Fault& fault);
bool explainOtherVendorsCode(const Fault& fault);
bool explainOtherVendorsAssembly(const Fault& fault);
bool explainUnknownGpuKeyword(const Fault& fault);
bool explainBrokenSystemHeaders(const Fault& fault);
bool explainHeaderNotFound(const Fault& fault);

// known_causes.cpp
bool explainKnownCause(const Fault& fault);

// rules_nvcc.cpp
bool explainNvccMessage(const Fault& fault);

} // namespace fatline
