#pragma once

#include <string>

namespace fatline::reference {

/// Fills a page of resources/man in from the command line's definitions and the settings table.
std::string manPage(std::string page, const std::string& date);

/// The project file's JSON Schema, from the settings table.
std::string projectSchema();

} // namespace fatline::reference
