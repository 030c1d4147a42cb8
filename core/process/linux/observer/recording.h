#pragma once

// All of these keep errno, allocate nothing and take no lock, so they are safe after vfork.

#include "core/process/linux/observer/log.h"

/// `folder` is a descriptor or AT_FDCWD. `opened` is the file's descriptor, or -1.
void noteEvent(enum ObserverEvent event, int folder, const char* path, int opened);

/// After a call that looks for a path: `event` if it is there, whether the call could use it or not.
void noteLookup(enum ObserverEvent event, int failed, int folder, const char* path, int opened);

/// Of a variable or a program, as it is spelled.
/// See steadyFileVariable.
void steady(int failed, const char* path, void* status);
void noteName(enum ObserverEvent event, const char* name);

void noteClock(void);
void noteFolderChange(void);
void notePeakMemory(void);

/// The value without making a record of it.
char* variableValue(const char* name);
