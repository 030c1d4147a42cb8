#pragma once

// LLVM IR as text, cut into its definitions. The toolchain's own clang prints and reads it, so that this works with an
// LLVM that is older or newer than Fatline's. Only names and linkage are understood; the rest is carried over as it is.

#include <llvm/ADT/StringRef.h>

#include <functional>
#include <optional>
#include <vector>

namespace fatline {

struct IrEntity {
    enum class Kind { Function, Alias, Variable, Declaration, Type, Attributes, Metadata, NamedMetadata };

    struct Mention {
        llvm::StringRef word; ///< in `text`
        size_t entity = 0;
        bool isCall = false;
    };

    Kind kind = Kind::Function;
    llvm::StringRef name; ///< with its sign: "@main", "#3"
    llvm::StringRef text;
    // Of a function, alias or variable.
    llvm::StringRef linkage, visibility;
    llvm::StringRef rest; ///< the text behind those two

    std::vector<Mention> mentions; ///< its own name too
    bool callsIndirectly = false;

    bool isLocal() const { return linkage == "internal" || linkage == "private"; }
    /// Whether that word stands in `rest` before the name, or before a variable's type.
    bool has(llvm::StringRef word) const;
    /// A variable's `rest` without its value.
    std::string withoutValue() const;
};

/// It points into the text that it was read from.
struct IrText {
    static IrText read(llvm::StringRef text);

    std::optional<size_t> find(llvm::StringRef name) const;

    std::string targetLines;
    std::vector<IrEntity> entities;
    llvm::StringRef strangeLine; ///< the first that is none of these
};

} // namespace fatline
