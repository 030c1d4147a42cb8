#pragma once

// Reading and editing the `clang -cc1` command of a job. Every edit keeps Job::origins parallel to it.

#include "core/plan/job.h"

#include <span>

namespace fatline {

/// A `-cc1` job that ends in `-x LANGUAGE FILE` gives its language; any other job, nothing.
std::string_view frontendLanguage(const Job& job);

bool hasArgument(const Job& job, std::string_view argument);
bool hasArgumentStarting(const Job& job, std::span<const std::string_view> prefixes);

/// The argument after each `option`.
Strings valuesOf(const Job& job, std::string_view option);

/// The arguments that make a `-cc1` job list every file that it reads in `path`.
Strings dependencyFileArguments(const std::string& path);

/// Whether the option makes a tool write a file that the plan does not know of.
bool writesOtherFile(std::string_view argument);

/// How many arguments one of the options takes up with its value, which is the next argument or, for an option that
/// ends in '=', its rest. 0 if `argument` is none of them.
size_t optionLength(std::string_view argument, std::span<const std::string_view> options);

void removeOptions(Job& job, std::span<const std::string_view> options);
void removeFlags(Job& job, std::span<const std::string_view> flags);

/// Inserts before `-x LANGUAGE FILE`.
void addArguments(Job& job, const Strings& arguments, const Origin& origin);

/// Inserts behind `-cc1`.
void addFirstArguments(Job& job, const Strings& arguments, const Origin& origin);

void setFrontendInput(Job& job, const std::string& language, const std::string& path, const Origin& origin);

} // namespace fatline
