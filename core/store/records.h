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
        Variable,     ///< of the environment
        Arguments,    ///< the command, without the job's own files
        NoPrelude,    ///< the setting is off
        Folder,       ///< the project's, where an output holds it
        OwnArguments, ///< the names of the job's own files, and its unit ID
        Unsettled,    ///< a file that changed while the build ran; it matches nothing
        File,         ///< its digest
        Found,        ///< a file that is, or could come to be, found in place of another
        Identity,     ///< a file's device and inode numbers
        Input,        ///< the digest of another job's output
        Unrepeatable, ///< a file, and what in it makes each run differ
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
    Strings discovered; ///< those that come from its dependency file
    std::vector<OutputRecord> outputs;
    std::string printed;
    bool ranUnsplit = false; ///< the back end had something to say, so the whole compile decided
    std::string passedCheck; ///< what the check of its output was asked, if it found nothing
    int64_t milliseconds = 0;
    uint64_t peakMemory = 0;
};

/// What a file's text says about other files, and about its own compilation.
struct Mentions {
    Strings quoted;           ///< names in #include "…"
    Strings probed;           ///< names in __has_include
    Strings linked;           ///< the files of a linker script or a thin archive
    std::string unrepeatable; ///< "__TIME__"
    bool computedInclude = false;
    bool readsOwnPath = false; ///< in a way that a precompiled header changes
};

struct FileRecord {
    FileStamp stamp;
    std::string digest;
    Mentions mentions;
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
    auto& mentions = file.mentions;
    return std::tie(file.stamp, file.digest, mentions.quoted, mentions.probed, mentions.linked, mentions.unrepeatable,
                    mentions.computedInclude, mentions.readsOwnPath);
}

} // namespace fatline
