#pragma once

// Each record states something that stays true whatever happens later: these facts gave these outputs; a file with this
// stamp has this content. A lost or outdated record can therefore cost time, but cannot give a wrong binary.

#include "core/store/encoding.h"

#include <memory>

namespace fatline {

/// One thing that a job's result depends on. Facts are labelled, so that two sets can say how they differ.
struct Fact {
    /// In the order in which they are blamed for a change.
    enum class Kind : uint8_t {
        Tool,         ///< a program, and its fingerprint
        Library,      ///< one that a tool was loaded with
        Variable,     ///< of the environment, and its digest
        Arguments,    ///< the command, without the job's own files
        Prelude,      ///< the job ran with one, so its result is no answer for a job that has none
        Folder,       ///< the project's, or that of the job's outputs, where the result holds only there
        OwnArguments, ///< the names of the job's own files, and its unit ID
        Unsettled,    ///< a file that changed while the build ran; it matches nothing
        Header,       ///< a file that the job's dependency file lists, and its digest
        File,         ///< any other that was read, likewise
        Found,        ///< a path that was looked for: "file", "folder", or empty if nothing is there
        Listing,      ///< a folder, and the digest of its names
        Link,         ///< a path, and where it leads
        SameFile,     ///< two headers' paths that lead to one file, which #pragma once can tell
        Identity,     ///< a file's device and inode numbers
        Input,        ///< the digest of another job's output
        Unrepeatable, ///< the source that reads the clock; or no name, if what the job reads is not all known
        Unobserved,   ///< the tool whose doings could not be seen
        OtherOutput,  ///< a file that was written besides the job's outputs
    };

    Kind kind = Kind::File;
    std::string name;
    std::string value;

    auto operator<=>(const Fact&) const = default;
};

/// Jobs share sets: all that include the same system headers hold one between them.
struct FactSet {
    std::string id; ///< the digest of the encoded facts
    std::vector<Fact> facts;
};

using Facts = std::shared_ptr<const FactSet>;

/// Sorted, each fact once.
Facts makeFactSet(std::vector<Fact> facts);

struct OutputRecord {
    std::string digest;
    bool executable = false;
};

/// A job's last success.
struct JobRecord {
    Strings given;      ///< the sets of facts that are known before it runs
    Strings discovered; ///< those that come from observing it
    std::vector<OutputRecord> outputs;
    std::string printed;
    bool ranUnsplit = false; ///< the back end had something to say, so the whole compile decided
    std::string passedCheck; ///< what the check of its output was asked, if it found nothing
    int64_t milliseconds = 0;
    uint64_t peakMemory = 0;
};

struct FileRecord {
    FileStamp stamp;
    std::string digest;
};

auto fieldsOf(MaybeConst<Fact> auto& fact) {
    return std::tie(fact.kind, fact.name, fact.value);
}

auto fieldsOf(MaybeConst<OutputRecord> auto& output) {
    return std::tie(output.digest, output.executable);
}

auto fieldsOf(MaybeConst<JobRecord> auto& job) {
    return std::tie(job.given, job.discovered, job.outputs, job.printed, job.ranUnsplit, job.passedCheck,
                    job.milliseconds, job.peakMemory);
}

auto fieldsOf(MaybeConst<FileRecord> auto& file) {
    return std::tie(file.stamp, file.digest);
}

} // namespace fatline
