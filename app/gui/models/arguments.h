#pragma once

#include "core/graph/job.h"

#include <QCoreApplication>

namespace fatline::gui {

/// One line of a command: an argument, or an option with the value that follows it.
struct ArgumentLine {
    enum class Change { None, Added, Removed };

    std::string text;
    std::string option; ///< the first argument of the line
    Change change = Change::None;
    std::optional<Origin> origin;
    bool isNoise = false; ///< one of the many that clang's driver passes to `-cc1` by itself
};

/// The lines of a job's command, and among them those that only `before` had. Null `before`: the job is new.
std::vector<ArgumentLine> argumentLines(const Job& job, const Job* before);

class ArgumentText {
    Q_DECLARE_TR_FUNCTIONS(ArgumentText)

public:
    /// Empty if Fatline has nothing to say about it.
    static QString meaning(const ArgumentLine& line);
    /// Its meaning and its origin, a line each.
    static QString explanation(const ArgumentLine& line);
};

} // namespace fatline::gui
