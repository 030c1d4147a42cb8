// What glibc 2.28 lacks of the functions that were compiled against. The program is linked with 2.28 itself, so one
// that is missing here stops the link.

#include <fcntl.h>
#include <pthread.h>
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
