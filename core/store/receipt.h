#pragma once

#include "core/store/encoding.h"

namespace fatline {

/// Everything that a successful build looked at, and what it reported. While all of it is as it was, the next build
/// has nothing to do, and need not even plan.
struct Receipt {
    struct File {
        std::string path;
        FileStamp stamp;
    };
    /// While the folder keeps its stamp, the names need no look of their own.
    struct Absent {
        File folder;
        Strings names;
    };
    struct Variable {
        std::string name;
        std::string digest;
    };
    struct Output {
        std::string target;
        std::string path;
    };

    std::string request; ///< a digest of what the plan was made from
    std::vector<File> files;
    std::vector<Absent> absent;
    std::vector<Variable> variables;
    std::vector<Output> outputs;
    Diagnostics diagnostics;

    /// Adds paths that did not exist. `horizon` is a time before they were looked for.
    void addAbsent(const Strings& paths, int64_t horizon);
};

/// None unless it is whole, is for that request, and every file is as it says.
std::optional<Receipt> readValidReceipt(const std::string& path, const std::string& request);

void writeReceipt(const std::string& path, const Receipt& receipt);

} // namespace fatline
