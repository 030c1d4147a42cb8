#include "core/process/linux/observer/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct ObserverLog* sharedLog;
static int hasMoved;

static int openUnseen(const char* path, int flags) {
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC);
}

char* variableValue(const char* name) {
    const size_t length = strlen(name);
    for (char** entry = environ; entry && *entry; ++entry)
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return *entry + length + 1;
    return NULL;
}

static void checkFolder(void) {
    struct stat status;
    hasMoved = syscall(SYS_newfstatat, AT_FDCWD, ".", &status, 0) != 0 || status.st_dev != sharedLog->folderDevice ||
               status.st_ino != sharedLog->folderInode;
}

/// Other libraries' constructors may run before this one's. A mapping survives a program that closes every descriptor.
static int attach(void) {
    const char* path = sharedLog ? NULL : variableValue(OBSERVER_LOG_VARIABLE);
    if (!path)
        return sharedLog != NULL;
    const int kept = errno;
    const int descriptor = openUnseen(path, O_RDWR);
    void* memory = mmap(NULL, ObserverLogBytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    syscall(SYS_close, descriptor);
    if (memory != MAP_FAILED) {
        sharedLog = memory;
        checkFolder();
    }
    errno = kept;
    return sharedLog != NULL;
}

static void append(enum ObserverEvent event, const char* folder, size_t folderLength, const char* path,
                   const struct stat* status) {
    const size_t length = strlen(path);
    const size_t bytes = (sizeof(struct ObserverRecord) + folderLength + length + 8) & ~(size_t)7;
    const uint64_t at = sizeof *sharedLog + __atomic_fetch_add(&sharedLog->used, bytes, __ATOMIC_RELAXED);
    if (at + bytes > ObserverLogBytes)
        return;
    struct ObserverRecord* record = (struct ObserverRecord*)((char*)sharedLog + at);
    record->event = event;
    if (status) {
        record->size = status->st_size;
        record->modified = status->st_mtim.tv_sec * INT64_C(1000000000) + status->st_mtim.tv_nsec;
        record->changed = status->st_ctim.tv_sec * INT64_C(1000000000) + status->st_ctim.tv_nsec;
        record->device = status->st_dev;
        record->inode = status->st_ino;
    }
    char* text = (char*)(record + 1);
    memcpy(text, folder, folderLength);
    memcpy(text + folderLength, path, length + 1);
    __atomic_store_n(&record->bytes, bytes, __ATOMIC_RELEASE);
}

/// With a closing slash. 0 if it cannot be told.
static size_t pathOfFolder(int folder, char* path) {
    char name[32] = "/proc/self/fd/";
    char* digit = name + strlen(name);
    for (int scale = 1000000000; scale > 0 && folder >= 0; scale /= 10)
        if (folder >= scale || scale == 1)
            *digit++ = (char)('0' + folder / scale % 10);
    const long length =
        syscall(SYS_readlinkat, AT_FDCWD, folder == AT_FDCWD ? "/proc/self/cwd" : name, path, ObserverPathBytes);
    if (length <= 0 || length == ObserverPathBytes)
        return 0;
    path[length] = '/';
    return length + 1;
}

void noteEvent(enum ObserverEvent event, int folder, const char* path, int opened) {
    if (!path || !*path || !attach())
        return;
    const int kept = errno;
    char start[ObserverPathBytes];
    const int startsElsewhere = *path != '/' && (folder != AT_FDCWD || hasMoved);
    const size_t startLength = startsElsewhere ? pathOfFolder(folder, start) : 0;
    if (startsElsewhere && startLength == 0)
        sharedLog->lostTrack = 1;
    struct stat status;
    append(event, start, startLength, path, opened >= 0 && syscall(SYS_fstat, opened, &status) == 0 ? &status : NULL);
    errno = kept;
}

void noteLookup(enum ObserverEvent event, int failed, int folder, const char* path, int opened) {
    if (!failed || (errno != EFAULT && errno != ENAMETOOLONG))
        noteEvent(failed && (errno == ENOENT || errno == ENOTDIR || errno == ELOOP) ? ObserverAbsent : event, folder,
                  path, opened);
}

void steady(int failed, const char* path, void* status) {
    enum { Digits = 16 };
    const char* wanted = failed ? NULL : variableValue("FATLINE_STEADY_FILE");
    if (!wanted || strlen(wanted) <= Digits || strcmp(wanted + Digits, path) != 0)
        return;
    uint64_t number = 0;
    for (int at = 0; at < Digits; ++at)
        number = number * 16 + (wanted[at] <= '9' ? wanted[at] - '0' : wanted[at] - 'a' + 10);
    ((struct stat*)status)->st_dev = number >> 32;
    ((struct stat*)status)->st_ino = (uint32_t)number;
}

void noteName(enum ObserverEvent event, const char* name) {
    if (attach())
        append(event, "", 0, name, NULL);
}

void noteClock(void) {
    if (attach())
        sharedLog->readsClock = 1;
}

void noteFolderChange(void) {
    // After vfork this is the parent's memory too, so it is never set back.
    hasMoved = 1;
}

/// The figure that wait4 gives is never below what the starting process held.
__attribute__((destructor)) void notePeakMemory(void) {
    if (!sharedLog)
        return;
    char text[4096];
    const int descriptor = openUnseen("/proc/self/status", O_RDONLY);
    const long length = syscall(SYS_read, descriptor, text, sizeof text - 1);
    syscall(SYS_close, descriptor);
    text[length > 0 ? length : 0] = 0;
    uint64_t peak = 0;
    for (const char* at = strstr(text, "VmHWM:"); at && *at && *at != '\n'; ++at)
        if (*at >= '0' && *at <= '9')
            peak = peak * 10 + (*at - '0');
    uint64_t known = 0;
    while (known < peak &&
           !__atomic_compare_exchange_n(&sharedLog->peakKibibytes, &known, peak, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
        continue;
}

static int noteLibrary(struct dl_phdr_info* library, size_t size, void* unused) {
    (void)size;
    (void)unused;
    if (strchr(library->dlpi_name, '/'))
        noteEvent(ObserverLibrary, AT_FDCWD, library->dlpi_name, -1);
    return 0;
}

__attribute__((constructor)) static void noteProgram(void) {
    const char* program = (const char*)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    noteName(ObserverLoaded, program ? program : "");
    noteEvent(ObserverProgram, AT_FDCWD, program, -1);
    dl_iterate_phdr(noteLibrary, NULL);
}
