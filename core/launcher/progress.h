#pragma once

// While Fatline runs a CMake project's build tool, the launchers below it tell it of each job by adding to one file.

#include "core/build/record/entry.h"
#include "core/process/process.h"

namespace fatline {

/// What a build asks of its launchers. It goes by the environment, since none of it changes a result.
struct Supervision {
    std::string progressFile;
    bool verifies = false;
    std::optional<RunOn> runOn;

    void addTo(Command& command) const;
    static Supervision ofThisProcess();
};

/// `entry` is the text of a record's entry with one job and its event.
void reportProgress(const std::string& file, std::string_view entry);

class ProgressReader {
public:
    explicit ProgressReader(std::string file) : m_file(std::move(file)) {}

    /// The entries that have been added since the last call.
    std::vector<RecordEntry> takeNew();

private:
    std::string m_file;
    uint64_t m_position = 0;
};

} // namespace fatline
