// A child's working folder, which posix_spawn can set only from glibc 2.29.

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <unistd.h>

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
