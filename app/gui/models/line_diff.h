#pragma once

#include <QString>

#include <vector>

namespace fatline::gui {

/// For each line of `before`, its number in `after`, from 1. One that was changed or removed gets that of what stands
/// in its place.
std::vector<int> linesNow(const QString& before, const QString& after);

/// The lines that only one has, behind "−" and "+", each run below its line number.
QString differenceOf(const QString& before, const QString& after);

} // namespace fatline::gui
