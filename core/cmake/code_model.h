#pragma once

#include "core/cmake/configure.h"

namespace fatline::cmake {

struct Target {
    std::string name;
    std::optional<TargetType> type; ///< none if it compiles nothing
    std::string output;             ///< whole; empty for an object library
    SourceLocation location;
    Strings dependencies;
    std::map<std::string, std::string> sources; ///< those that it compiles, whole, each with its language
    bool isBuiltByDefault = false;
    std::string compilePrefix; ///< a launcher of the project's own, as text for a shell
};

/// The build as CMake's File API describes it.
struct CodeModel {
    std::vector<Target> targets; ///< each after those that it needs
    std::string configuration;   ///< empty unless the generator has several
    bool usesNinja = false;
    Strings toolCommand;
    std::map<std::string, std::string> compilerVersions; ///< by path

    const Target* find(std::string_view name) const;
};

Result<CodeModel> readCodeModel(const Setup& setup, const importing::CMakeFolder& folder);

/// Where a target or a test is declared. `graph` is the "backtraceGraph" that its reply refers to.
SourceLocation locationOf(const JsonObject& reply, const JsonObject& graph, const Setup& setup);

/// What a Selection::target stands for.
struct Goal {
    std::vector<const Target*> targets; ///< in the model's order
    std::string source;                 ///< whole; set if only this is to be compiled

    bool holds(std::string_view target) const;
};

/// Without a name: every target, or those of a plain build.
Result<Goal> goalOf(const Setup& setup, const CodeModel& model, bool wantsEveryTarget);

} // namespace fatline::cmake
