// Stands in front of the C library's functions that take a path, start a program, or read the environment or the date.
// The system's headers are left out, since they rename some of these functions and declare others in several ways.

#include "core/process/linux/observer/recording.h"

#include <dlfcn.h>
#include <linux/fcntl.h>
#include <stdarg.h>
#include <stddef.h>
#include <sys/syscall.h>

long syscall(long number, ...);
int fileno(void* stream);
int dirfd(void* folder);
char* strchr(const char* text, int character);
size_t strlen(const char* text);
void* memcpy(void* to, const void* from, size_t bytes);
extern char** environ;

#define EXPORTED __attribute__((visibility("default")))

/// The function that this one hides.
#define NEXT(name)                                                                                                     \
    ({                                                                                                                 \
        static void* next;                                                                                             \
        if (!next)                                                                                                     \
            next = dlsym(RTLD_NEXT, #name);                                                                            \
        (__typeof__(&(name)))next;                                                                                     \
    })

/// Before glibc 2.34 the first dlsym allocates. So a tool's own allocator, such as cicc's, would wait for itself if it
/// led here while it starts. Until that dlsym is over, the calls that allocators make go straight to the kernel.
static int mayLookUp;

__attribute__((constructor)) static void lookUpOnce(void) {
    mayLookUp = dlsym(RTLD_NEXT, "open") != NULL;
}

/// Calls it, and then makes the note, which can use `result`.
#define AFTER(type, name, parameters, arguments, note)                                                                 \
    EXPORTED type name parameters {                                                                                    \
        type result = NEXT(name) arguments; /* NOLINT(bugprone-macro-parentheses) */                                   \
        note;                                                                                                          \
        return result;                                                                                                 \
    }

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)

static void noteOpen(int result, int folder, const char* path, int flags) {
    // Linkers open their inputs for writing too, but do not create them.
    if ((flags & O_ACCMODE) == O_WRONLY || (flags & (O_CREAT | O_TRUNC)))
        noteEvent(ObserverWritten, folder, path, -1);
    else
        noteLookup(flags & O_PATH        ? ObserverFound
                   : flags & O_DIRECTORY ? ObserverListed
                                         : ObserverRead,
                   result < 0, folder, path, result);
}

#define OPEN(name, folder, parameters, ...)                                                                            \
    EXPORTED int name parameters {                                                                                     \
        va_list rest;                                                                                                  \
        va_start(rest, flags);                                                                                         \
        const int mode = flags & (O_CREAT | __O_TMPFILE) ? va_arg(rest, int) : 0;                                      \
        va_end(rest);                                                                                                  \
        const int result =                                                                                             \
            mayLookUp ? NEXT(name)(__VA_ARGS__, mode) : (int)syscall(SYS_openat, folder, path, flags, mode);           \
        noteOpen(result, folder, path, flags);                                                                         \
        return result;                                                                                                 \
    }

static void noteStream(void* stream, const char* path, const char* mode) {
    noteOpen(stream ? fileno(stream) : -1, AT_FDCWD, path, mode[0] == 'r' ? O_RDONLY : O_WRONLY);
}

#define FOUND(folder) noteLookup(ObserverFound, result != 0, folder, path, -1)
#define WRITTEN(folder, path) noteEvent(ObserverWritten, folder, path, -1)

/// A link that leads nowhere is there for a call that does not follow it.
#define FOUND_UNLESS_LINK(folder, flags)                                                                               \
    noteLookup(flags& AT_SYMLINK_NOFOLLOW ? ObserverResolved : ObserverFound, result != 0, folder, path, -1)

/// Programs from before glibc 2.33 call these, which dlsym may no longer find.
#define OLD_STAT(name, folder, flags, parameters)                                                                      \
    EXPORTED int name parameters {                                                                                     \
        (void)version;                                                                                                 \
        const int result = (int)syscall(SYS_newfstatat, folder, path, status, flags);                                  \
        FOUND_UNLESS_LINK(folder, flags);                                                                              \
        steady(result, path, status);                                                                                  \
        return result;                                                                                                 \
    }

#define WITH_SUFFIX(n)                                                                                                 \
    OPEN(open##n, AT_FDCWD, (const char* path, int flags, ...), path, flags)                                           \
    OPEN(openat##n, at, (int at, const char* path, int flags, ...), at, path, flags)                                   \
    AFTER(int, __open##n##_2, (const char* path, int flags), (path, flags), noteOpen(result, AT_FDCWD, path, flags))   \
    AFTER(int, __openat##n##_2, (int at, const char* path, int flags), (at, path, flags),                              \
          noteOpen(result, at, path, flags))                                                                           \
    AFTER(int, creat##n, (const char* path, unsigned mode), (path, mode), WRITTEN(AT_FDCWD, path))                     \
    AFTER(void*, fopen##n, (const char* path, const char* mode), (path, mode), noteStream(result, path, mode))         \
    AFTER(void*, freopen##n, (const char* path, const char* mode, void* old), (path, mode, old),                       \
          noteStream(result, path, mode))                                                                              \
    AFTER(int, mkstemp##n, (char* path), (path), WRITTEN(AT_FDCWD, path))                                              \
    AFTER(int, stat##n, (const char* path, void* status), (path, status),                                              \
          (FOUND(AT_FDCWD), steady(result, path, status)))                                                             \
    AFTER(int, lstat##n, (const char* path, void* status), (path, status),                                             \
          FOUND_UNLESS_LINK(AT_FDCWD, AT_SYMLINK_NOFOLLOW))                                                            \
    AFTER(int, fstatat##n, (int at, const char* path, void* status, int flags), (at, path, status, flags),             \
          FOUND_UNLESS_LINK(at, flags))                                                                                \
    AFTER(int, statfs##n, (const char* path, void* status), (path, status), FOUND(AT_FDCWD))                           \
    AFTER(int, scandir##n, (const char* path, void* list, void* filter, void* order), (path, list, filter, order),     \
          noteLookup(ObserverListed, result < 0, AT_FDCWD, path, -1))                                                  \
    OLD_STAT(__xstat##n, AT_FDCWD, 0, (int version, const char* path, void* status))                                   \
    OLD_STAT(__lxstat##n, AT_FDCWD, AT_SYMLINK_NOFOLLOW, (int version, const char* path, void* status))                \
    OLD_STAT(__fxstatat##n, at, flags, (int version, int at, const char* path, void* status, int flags))

WITH_SUFFIX()
WITH_SUFFIX(64)

AFTER(int, statx, (int at, const char* path, int flags, unsigned mask, void* status), (at, path, flags, mask, status),
      FOUND_UNLESS_LINK(at, flags))
EXPORTED int access(const char* path, int mode) {
    const int result = mayLookUp ? NEXT(access)(path, mode) : (int)syscall(SYS_faccessat, AT_FDCWD, path, mode);
    FOUND(AT_FDCWD);
    return result;
}

AFTER(int, eaccess, (const char* path, int mode), (path, mode), FOUND(AT_FDCWD))
AFTER(int, euidaccess, (const char* path, int mode), (path, mode), FOUND(AT_FDCWD))
AFTER(int, faccessat, (int at, const char* path, int mode, int flags), (at, path, mode, flags), FOUND(at))
AFTER(void*, opendir, (const char* path), (path),
      noteLookup(ObserverListed, !result, AT_FDCWD, path, result ? dirfd(result) : -1))

#define RESOLVED(failed, folder) noteLookup(ObserverResolved, failed, folder, path, -1)

EXPORTED long readlink(const char* path, char* text, size_t size) {
    const long result =
        mayLookUp ? NEXT(readlink)(path, text, size) : syscall(SYS_readlinkat, AT_FDCWD, path, text, size);
    RESOLVED(result < 0, AT_FDCWD);
    return result;
}

AFTER(long, readlinkat, (int at, const char* path, char* text, size_t size), (at, path, text, size),
      RESOLVED(result < 0, at))
AFTER(char*, __realpath_chk, (const char* path, char* text, size_t size), (path, text, size),
      RESOLVED(!result, AT_FDCWD))
AFTER(char*, canonicalize_file_name, (const char* path), (path), RESOLVED(!result, AT_FDCWD))

/// dlsym may give the old version of realpath, which refuses to allocate.
EXPORTED char* realpath(const char* path, char* text) {
    return text ? __realpath_chk(path, text, ObserverPathBytes) : canonicalize_file_name(path);
}

AFTER(int, unlink, (const char* path), (path), WRITTEN(AT_FDCWD, path))
AFTER(int, unlinkat, (int at, const char* path, int flags), (at, path, flags), WRITTEN(at, path))
AFTER(int, remove, (const char* path), (path), WRITTEN(AT_FDCWD, path))
AFTER(int, rename, (const char* from, const char* to), (from, to), (WRITTEN(AT_FDCWD, from), WRITTEN(AT_FDCWD, to)))
AFTER(int, renameat, (int in, const char* from, int at, const char* to), (in, from, at, to),
      (WRITTEN(in, from), WRITTEN(at, to)))
AFTER(int, renameat2, (int in, const char* from, int at, const char* to, unsigned flags), (in, from, at, to, flags),
      (WRITTEN(in, from), WRITTEN(at, to)))
AFTER(int, link, (const char* from, const char* to), (from, to),
      (noteLookup(ObserverRead, result != 0, AT_FDCWD, from, -1), WRITTEN(AT_FDCWD, to)))
AFTER(int, symlink, (const char* from, const char* to), (from, to), WRITTEN(AT_FDCWD, to))
AFTER(int, chdir, (const char* path), (path), noteFolderChange())
AFTER(int, fchdir, (int folder), (folder), noteFolderChange())

/// glob lists folders by calls that cannot be seen. It is the way in which GNU ld reads /etc/ld.so.conf.d.
static void notePattern(const char* pattern) {
    char folder[ObserverPathBytes] = ".";
    for (size_t at = 0, copied = 0; pattern[at] && !strchr("*?[", pattern[at]) && at + 1 < sizeof folder; ++at)
        for (; pattern[at] == '/' && copied <= at; folder[++copied] = 0)
            folder[copied] = pattern[copied];
    noteEvent(ObserverListed, AT_FDCWD, folder, -1);
}

AFTER(int, glob, (const char* pattern, int flags, void* onError, void* list), (pattern, flags, onError, list),
      notePattern(pattern))
AFTER(int, glob64, (const char* pattern, int flags, void* onError, void* list), (pattern, flags, onError, list),
      notePattern(pattern))

/// The loader searches by the caller's address, so this must end in a jump. The build makes sure with -O2.
EXPORTED void* dlopen(const char* path, int flags) {
    if (path && strchr(path, '/'))
        noteEvent(ObserverRead, AT_FDCWD, path, -1);
    return NEXT(dlopen)(path, flags);
}

EXPORTED char* getenv(const char* name) {
    noteName(ObserverVariable, name);
    return variableValue(name);
}

// A preprocessor asks for the local time only to expand __TIME__, __DATE__ or __TIMESTAMP__, and not even then if
// SOURCE_DATE_EPOCH is set. Unlike -Wdate-time, this sees through -w and system headers.
AFTER(void*, localtime, (const void* time), (time), noteClock())
AFTER(void*, localtime_r, (const void* time, void* parts), (time, parts), noteClock())

/// The C library searches PATH by calls that cannot be seen. GCC finds its assembler so.
static const char* searchedFor(const char* program) {
    const size_t nameBytes = strlen(program) + 1;
    for (const char* rest = strchr(program, '/') ? NULL : getenv("PATH"); rest;) {
        char path[ObserverPathBytes];
        const char* end = strchr(rest, ':');
        const size_t length = end ? (size_t)(end - rest) : strlen(rest);
        if (length + 1 + nameBytes <= sizeof path) {
            memcpy(path, rest, length);
            path[length] = '/';
            memcpy(path + length + (length > 0), program, nameBytes);
            if (access(path, 1) == 0)
                break;
        }
        rest = end ? end + 1 : NULL;
    }
    return program;
}

#define STARTS(type, name, program, parameters, arguments, failed)                                                     \
    EXPORTED type name parameters {                                                                                    \
        noteName(ObserverStarting, program);                                                                           \
        type result = NEXT(name) arguments;                                                                            \
        if (failed)                                                                                                    \
            noteName(ObserverNotStarted, program);                                                                     \
        return result;                                                                                                 \
    }

STARTS(int, execve, path, (const char* path, char** words, char** variables), (path, words, variables), 1)
STARTS(int, execvpe, searchedFor(path), (const char* path, char** words, char** variables), (path, words, variables), 1)
STARTS(int, fexecve, "", (int file, char** words, char** variables), (file, words, variables), 1)
STARTS(int, execv, path, (const char* path, char** words), (path, words), 1)
STARTS(int, execvp, searchedFor(path), (const char* path, char** words), (path, words), 1)
STARTS(int, posix_spawn, path,
       (int* id, const char* path, void* actions, void* options, char** words, char** variables),
       (id, path, actions, options, words, variables), result != 0)
STARTS(int, posix_spawnp, searchedFor(path),
       (int* id, const char* path, void* actions, void* options, char** words, char** variables),
       (id, path, actions, options, words, variables), result != 0)
STARTS(int, system, "sh", (const char* line), (line), result == -1)
STARTS(void*, popen, "sh", (const char* line, const char* mode), (line, mode), !result)

#define STARTS_WITH_LIST(name, starter, variables)                                                                     \
    EXPORTED int name(const char* path, const char* first, ...) {                                                      \
        va_list rest;                                                                                                  \
        size_t count = 1;                                                                                              \
        va_start(rest, first);                                                                                         \
        while (va_arg(rest, char*))                                                                                    \
            ++count;                                                                                                   \
        va_end(rest);                                                                                                  \
        char* words[count + 1];                                                                                        \
        words[0] = (char*)first;                                                                                       \
        va_start(rest, first);                                                                                         \
        for (size_t index = 1; index <= count; ++index)                                                                \
            words[index] = va_arg(rest, char*);                                                                        \
        const int result = starter(path, words, variables);                                                            \
        va_end(rest);                                                                                                  \
        return result;                                                                                                 \
    }

STARTS_WITH_LIST(execl, execve, environ)
STARTS_WITH_LIST(execlp, execvpe, environ)
STARTS_WITH_LIST(execle, execve, va_arg(rest, char**))

EXPORTED _Noreturn void _exit(int status) {
    notePeakMemory();
    for (;;)
        syscall(SYS_exit_group, status);
}

EXPORTED _Noreturn void _Exit(int status) {
    _exit(status);
}

// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)
