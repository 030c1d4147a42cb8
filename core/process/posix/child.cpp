#include "core/process/native.h"

#include "core/support/byte_queue.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <shared_mutex>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <thread>
#include <unistd.h>
#include <utility>

#ifdef __APPLE__
extern "C" char** environ;
#elif defined(__GLIBC__) && __GLIBC_MINOR__ < 29
// From packaging/portable.
extern "C" int posix_spawn_file_actions_addchdir_np(posix_spawn_file_actions_t* actions, const char* folder);
#endif

namespace fatline::native {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto timeToEndPolitely = 500ms;
constexpr auto longestWait = 100ms;
#ifdef __APPLE__
constexpr uint64_t unitOfPeakMemory = 1;
#else
constexpr uint64_t unitOfPeakMemory = 1024;
#endif

const sigset_t blockedAtStart = [] {
    sigset_t signals;
    pthread_sigmask(SIG_BLOCK, nullptr, &signals);
    return signals;
}();

/// Without pipe2, no child may start between making a pipe and closing it to children.
std::shared_mutex inheritance;

bool openPipe(std::array<int, 2>& ends) {
#ifdef __APPLE__
    const std::scoped_lock lock(inheritance);
    return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
}

/// A pseudo-terminal that passes bytes on as they are.
bool openTerminal(std::array<int, 2>& ends) {
    // The lock also guards ptsname's buffer.
    const std::scoped_lock lock(inheritance);
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    if (ends[0] < 0 || fcntl(ends[0], F_SETFD, FD_CLOEXEC) != 0 || grantpt(ends[0]) != 0 || unlockpt(ends[0]) != 0)
        return false;
    const char* name = ptsname(ends[0]);
    ends[1] = name ? open(name, O_WRONLY | O_NOCTTY | O_CLOEXEC) : -1;
    termios mode{};
    if (ends[1] < 0 || tcgetattr(ends[1], &mode) != 0)
        return false;
    cfmakeraw(&mode);
    const winsize size{.ws_row = 40, .ws_col = 120};
    return tcsetattr(ends[1], TCSANOW, &mode) == 0 && ioctl(ends[1], TIOCSWINSZ, &size) == 0;
}

class Pipe {
public:
    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        closeReadEnd();
        closeWriteEnd();
    }

    bool open() { return openPipe(m_ends); }
    /// As a pipe, where a container has no terminals.
    bool openAsTerminal() {
        if (openTerminal(m_ends))
            return true;
        closeReadEnd();
        closeWriteEnd();
        return open();
    }
    int readEnd() const { return m_ends[0]; }
    int writeEnd() const { return m_ends[1]; }
    void closeReadEnd() { closeEnd(m_ends[0]); }
    void closeWriteEnd() { closeEnd(m_ends[1]); }

private:
    static void closeEnd(int& end) {
        if (end >= 0)
            close(std::exchange(end, -1));
    }

    std::array<int, 2> m_ends{-1, -1};
};

Strings environmentFor(const Command& command) {
    Strings entries;
    for (char** entry = environ; *entry; ++entry)
        if (const std::string name(*entry, std::strcspn(*entry, "="));
            !command.environment.contains(name) && !llvm::is_contained(command.withoutVariables, name))
            entries.emplace_back(*entry);
    for (const auto& [name, value] : command.environment)
        entries.push_back(name + "=" + value);
    return entries;
}

std::vector<char*> pointersTo(const Strings& strings) {
    std::vector<char*> pointers;
    for (const std::string& text : strings)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

class Child {
public:
    explicit Child(const ProcessOptions& options) : m_options(options) {}

    /// An errno value, or 0.
    int start(const Command& command) {
        if (!(m_options.printsAtOnce ? m_output.openAsTerminal() : m_output.open()) || !m_error.open() ||
            (m_options.input && !m_input.open()))
            return errno;
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        if (m_options.input)
            posix_spawn_file_actions_adddup2(&actions, m_input.readEnd(), STDIN_FILENO);
        else if (!m_options.sharesTerminal)
            posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        if (!m_options.sharesTerminal) {
            // One pipe for both streams is the only way to keep their order.
            posix_spawn_file_actions_adddup2(&actions, (m_options.onOutput ? m_output : m_error).writeEnd(),
                                             STDOUT_FILENO);
        }
        posix_spawn_file_actions_adddup2(&actions, m_error.writeEnd(), STDERR_FILENO);
        if (!command.workingFolder.empty())
            posix_spawn_file_actions_addchdir_np(&actions, command.workingFolder.c_str());

        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigaddset(&signals, SIGPIPE);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                                  (hasOwnGroup() ? POSIX_SPAWN_SETPGROUP : 0));

        const Strings environment = environmentFor(command);
        const std::shared_lock lock(inheritance);
        const int error = posix_spawnp(&m_id, command.arguments.front().c_str(), &actions, &attributes,
                                       pointersTo(command.arguments).data(), pointersTo(environment).data());
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        m_output.closeWriteEnd();
        m_error.closeWriteEnd();
        m_input.closeReadEnd();
        return error;
    }

    ProcessResult finish() {
        std::jthread feeder;
        if (m_options.input)
            feeder = std::jthread([this](const std::stop_token& ended) { feed(ended); });
        for (auto pause = 50us; !hasExited();) {
            followStopRequest();
            if (m_output.readEnd() >= 0 || m_error.readEnd() >= 0) {
                readAvailable(longestWait);
            } else {
                // Both streams are closed, which nearly always means that the child is about to exit.
                std::this_thread::sleep_for(pause);
                pause = std::min<std::chrono::microseconds>(pause * 2, longestWait);
            }
        }
        // The child is not reaped yet, so its group's number cannot have gone to anyone else.
        send(SIGKILL);
        while (!m_options.stop.stop_requested() && readAvailable(0ms)) {
        }
        reap();
        return std::move(m_result);
    }

private:
    bool hasOwnGroup() const { return !m_options.sharesTerminal && !m_options.mayAskOnTerminal; }

    void feed(const std::stop_token& ended) {
        sigset_t signals;
        sigemptyset(&signals);
        sigaddset(&signals, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &signals, nullptr);
        // Something that the child started may hold the pipe open without reading.
        fcntl(m_input.writeEnd(), F_SETFL, O_NONBLOCK);
        std::string bytes;
        for (std::string_view rest; !ended.stop_requested();) {
            if (rest.empty())
                rest = bytes = m_options.input->take(ended);
            if (rest.empty())
                break;
            pollfd room{m_input.writeEnd(), POLLOUT, 0};
            poll(&room, 1, static_cast<int>(longestWait.count()));
            const ssize_t size = write(m_input.writeEnd(), rest.data(), rest.size());
            if (size < 0 && errno != EAGAIN && errno != EINTR)
                break;
            rest.remove_prefix(std::max<ssize_t>(size, 0));
        }
        m_input.closeWriteEnd();
    }

    bool hasExited() const {
        siginfo_t info{};
        const int status = waitid(P_PID, m_id, &info, WEXITED | WNOHANG | WNOWAIT);
        return status == 0 ? info.si_pid != 0 : errno != EINTR;
    }

    void send(int signal) const { kill(hasOwnGroup() ? -m_id : m_id, signal); }

    void followStopRequest() {
        if (!m_options.stop.stop_requested())
            return;
        if (!m_result.stopped) {
            m_result.stopped = true;
            m_killTime = Clock::now() + timeToEndPolitely;
            send(SIGTERM);
        } else if (Clock::now() >= m_killTime) {
            send(SIGKILL);
        }
    }

    bool readAvailable(std::chrono::milliseconds wait) {
        std::array<pollfd, 2> watched{{{m_output.readEnd(), POLLIN, 0}, {m_error.readEnd(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) <= 0)
            return false;
        if (watched[0].revents)
            readFrom(m_output, Stream::Output);
        if (watched[1].revents)
            readFrom(m_error, Stream::Error);
        return true;
    }

    void readFrom(Pipe& pipe, Stream stream) {
        std::array<char, 65536> buffer;
        const ssize_t size = read(pipe.readEnd(), buffer.data(), buffer.size());
        if (size == 0 || (size < 0 && errno != EINTR))
            pipe.closeReadEnd();
        if (size > 0)
            deliver(stream, std::string_view(buffer.data(), size), m_options, m_result);
        // clang prints its commands a character at a time, and each write costs it more if it wakes a reader.
        if (size > 0 && size < 1024 && ++m_smallReads > 16)
            std::this_thread::sleep_for(100us);
    }

    void reap() {
        int status = 0;
        rusage usage{};
        pid_t reaped = 0;
        do
            reaped = wait4(m_id, &status, 0, &usage);
        while (reaped < 0 && errno == EINTR);
        m_result.peakMemory = static_cast<uint64_t>(usage.ru_maxrss) * unitOfPeakMemory;
        if (reaped < 0) {
            // The status is lost, as when SIGCHLD is ignored. Unknown must not pass for success.
            m_result.exitCode = 255;
        } else if (WIFSIGNALED(status)) {
            m_result.exitCode = 128 + WTERMSIG(status);
            m_result.signal = strsignal(WTERMSIG(status));
        } else {
            m_result.exitCode = WEXITSTATUS(status);
        }
    }

    const ProcessOptions& m_options;
    Pipe m_input;
    Pipe m_output;
    Pipe m_error;
    pid_t m_id = 0;
    size_t m_smallReads = 0;
    Clock::time_point m_killTime;
    ProcessResult m_result;
};

} // namespace

std::error_code runChild(const Command& command, const ProcessOptions& options, ProcessResult& result) {
    Child child(options);
    if (const int error = child.start(command))
        return {error, std::generic_category()};
    result = child.finish();
    return {};
}

std::error_code passThrough(const Command& command, int&) {
    if (!command.workingFolder.empty() && chdir(command.workingFolder.c_str()) != 0)
        return {errno, std::generic_category()};
    for (const auto& [name, value] : command.environment)
        setenv(name.c_str(), value.c_str(), /*replace=*/1);
    // The program would inherit the signals that stopOnInterrupt blocks.
    sigset_t blocked;
    pthread_sigmask(SIG_SETMASK, &blockedAtStart, &blocked);
    execvp(command.arguments.front().c_str(), pointersTo(command.arguments).data());
    const std::error_code error(errno, std::generic_category());
    pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
    return error;
}

} // namespace fatline::native
