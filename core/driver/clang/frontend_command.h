#pragma once

// Reading and editing the `clang -cc1` command of a job. Every edit keeps Job::origins parallel to it.

#include "core/graph/job.h"
#include "core/options/option.h"

#include <span>

namespace fatline {

bool isFrontEnd(const Strings& command);

/// A `-cc1` job that ends in `-x LANGUAGE FILE` gives its language; any other job, nothing.
std::string_view frontendLanguage(const Job& job);

bool hasArgument(const Job& job, std::string_view argument);

/// The values of the options with that name, or of that kind.
Strings valuesOf(const Job& job, llvm::StringRef name);
Strings valuesOf(const Job& job, OptionKind kind);

/// The arguments that make a `-cc1` job list every file that it reads in `path`.
Strings dependencyFileArguments(const std::string& path);

/// Whether the option makes a tool write a file that the plan does not know of.
bool writesOtherFile(std::string_view argument);

using OptionTest = llvm::function_ref<bool(const ParsedOption&)>;

/// With their values.
void removeOptions(Job& job, OptionTest isUnwanted);
void removeOptions(Job& job, llvm::ArrayRef<llvm::StringRef> names);

/// Inserts before `-x LANGUAGE FILE`.
void addArguments(Job& job, const Strings& arguments, const Origin& origin);

/// Inserts behind `-cc1`.
void addFirstArguments(Job& job, const Strings& arguments, const Origin& origin);

void setFrontendInput(Job& job, const std::string& language, const std::string& path, const Origin& origin);

} // namespace fatline
