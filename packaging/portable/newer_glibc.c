// What glibc 2.28 lacks of the functions that were compiled against. The program is linked with 2.28 itself, so one
// that is missing here stops the link.

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Zero means that there may be threads.
char __libc_single_threaded = 0;

// On 64-bit Linux the kernel's struct stat is glibc's.
int fstatat(int folder, const char* path, struct stat* status, int flags) {
    return (int)syscall(SYS_newfstatat, folder, path, status, flags);
}

int stat(const char* path, struct stat* status) {
    return fstatat(AT_FDCWD, path, status, 0);
}

int lstat(const char* path, struct stat* status) {
    return fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

int fstat(int file, struct stat* status) {
    return (int)syscall(SYS_fstat, file, status);
}

int pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                           const struct timespec* deadline) {
    const long second = 1000000000;
    struct timespec now, end;
    clock_gettime(clock, &now);
    clock_gettime(CLOCK_REALTIME, &end);
    end.tv_nsec += deadline->tv_nsec - now.tv_nsec + second;
    end.tv_sec += deadline->tv_sec - now.tv_sec - 1 + end.tv_nsec / second;
    end.tv_nsec %= second;
    return pthread_cond_timedwait(condition, mutex, &end);
}

/// Of this thread's next posix_spawnp, where glibc cannot keep it with the actions.
static __thread const char* wantedFolder;

int posix_spawn_file_actions_addchdir_np(posix_spawn_file_actions_t* actions, const char* folder) {
    int (*ofGlibc)(posix_spawn_file_actions_t*, const char*) = dlsym(RTLD_NEXT, __func__);
    if (ofGlibc)
        return ofGlibc(actions, folder);
    wantedFolder = folder;
    return 0;
}

__typeof__(posix_spawnp) __real_posix_spawnp;

struct Spawn {
    pid_t* id;
    const char* program;
    const posix_spawn_file_actions_t* actions;
    const posix_spawnattr_t* attributes;
    char* const* arguments;
    char* const* environment;
    int error;
};

static int spawnInWantedFolder(void* wanted) {
    struct Spawn* spawn = wanted;
    spawn->error = chdir(wantedFolder) != 0
                       ? errno
                       : __real_posix_spawnp(spawn->id, spawn->program, spawn->actions, spawn->attributes,
                                             spawn->arguments, spawn->environment);
    return 0;
}

/// A thread without CLONE_FS has a working folder of its own, and its child is the whole program's. It borrows this
/// thread's local storage while this one waits. Containers forbid unshare(), which an ordinary thread would need.
int __wrap_posix_spawnp(pid_t* id, const char* program, const posix_spawn_file_actions_t* actions,
                        const posix_spawnattr_t* attributes, char* const* arguments, char* const* environment) {
    if (!wantedFolder)
        return __real_posix_spawnp(id, program, actions, attributes, arguments, environment);
    struct Spawn spawn = {id, program, actions, attributes, arguments, environment, 0};
    _Alignas(16) char stack[1 << 16];
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (clone(spawnInWantedFolder, stack + sizeof stack,
              CLONE_VM | CLONE_VFORK | CLONE_THREAD | CLONE_SIGHAND | CLONE_FILES, &spawn) < 0)
        spawn.error = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    wantedFolder = NULL;
    return spawn.error;
}
