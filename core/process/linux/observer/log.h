#pragma once

// The memory in which the observed processes tell Fatline what they do. Both C and C++ read this file.

#include <stdint.h>

#define OBSERVER_LOG_VARIABLE "FATLINE_OBSERVER_LOG"

enum { ObserverLogBytes = 64 << 20, ObserverPathBytes = 4096 };

/// The first are in the order of Access::Kind.
enum ObserverEvent {
    ObserverRead,
    ObserverFound,
    ObserverAbsent,
    ObserverListed,
    ObserverResolved,
    ObserverWritten,
    ObserverProgram,
    ObserverLibrary,
    ObserverVariable,
    // Each start that does not fail must be followed by the same program loading the library.
    ObserverStarting,
    ObserverNotStarted,
    ObserverLoaded,
};

/// Its path follows, with a NUL, padded to a multiple of 8 bytes.
struct ObserverRecord {
    uint32_t bytes; ///< of all of it; written last
    uint32_t event;
    uint64_t size;
    int64_t modified;
    int64_t changed;
    uint64_t device;
    uint64_t inode;
};

/// The records follow.
struct ObserverLog {
    uint64_t used; ///< bytes of records; past the end, if they did not fit
    uint64_t lostTrack;
    uint64_t readsClock;
    uint64_t peakKibibytes;
    uint64_t folderDevice; ///< where the first program began, and relative paths start
    uint64_t folderInode;
};
