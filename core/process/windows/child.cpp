#include "core/process/native.h"
#include "core/process/windows/invocation.h"
#include "core/process/windows/pipe.h"
#include "core/support/byte_queue.h"

#include <array>
#include <thread>

namespace fatline::native {
namespace {

constexpr UINT statusWhenStopped = 143;

Handle inheritable(HANDLE handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return own(copy);
}

/// A process in a job object, so that all it starts ends with it, and with this process however that ends.
class Child {
public:
    std::error_code start(const Command& command, const std::array<HANDLE, 3>& streams, DWORD flags) {
        Invocation invocation;
        if (const std::error_code error = prepare(command, invocation))
            return error;
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                  JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                                  JOB_OBJECT_LIMIT_BREAKAWAY_OK;
        if (!m_job || !SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
            return lastError();

        // Only these three are inherited, or a child would hold the pipes of those that start beside it open.
        const std::array copies{inheritable(streams[0]), inheritable(streams[1]), inheritable(streams[2])};
        std::vector<HANDLE> inherited{copies[0].get(), copies[1].get(), copies[2].get()};
        std::erase(inherited, nullptr);
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        std::vector<std::byte> storage(size);
        STARTUPINFOEXW startup{{.cb = sizeof startup,
                                .dwFlags = STARTF_USESTDHANDLES,
                                .hStdInput = copies[0].get(),
                                .hStdOutput = copies[1].get(),
                                .hStdError = copies[2].get()},
                               reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data())};
        if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size))
            return lastError();
        PROCESS_INFORMATION started{};
        // Suspended, so that it can start nothing before it is in the job.
        const bool hasStarted =
            (inherited.empty() ||
             // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion)
             UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                                       inherited.size() * sizeof(HANDLE), nullptr, nullptr)) &&
            CreateProcessW(
                invocation.program.c_str(), invocation.commandLine.data(), nullptr, nullptr, !inherited.empty(),
                flags | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                invocation.environment.data(), invocation.workingFolder.c_str(), &startup.StartupInfo, &started);
        const std::error_code error = hasStarted ? std::error_code() : lastError();
        DeleteProcThreadAttributeList(startup.lpAttributeList);
        return error ? error : adopt(own(started.hProcess), own(started.hThread));
    }

    HANDLE process() const { return m_process.get(); }
    void endAll() const { TerminateJobObject(m_job.get(), statusWhenStopped); }

    /// Unknown must not pass for success.
    DWORD exitCode() const {
        DWORD code = 255;
        WaitForSingleObject(process(), INFINITE);
        GetExitCodeProcess(process(), &code);
        return code;
    }

    uint64_t peakMemory() const {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
        QueryInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &job, sizeof job, nullptr);
        return job.PeakJobMemoryUsed;
    }

private:
    std::error_code adopt(Handle process, const Handle& thread) {
        m_process = std::move(process);
        if (AssignProcessToJobObject(m_job.get(), m_process.get()) && ResumeThread(thread.get()) != DWORD(-1))
            return {};
        const std::error_code error = lastError();
        TerminateProcess(m_process.get(), statusWhenStopped);
        return error;
    }

    Handle m_job = own(CreateJobObjectW(nullptr, nullptr));
    Handle m_process;
};

/// A crash ends a program with the exception's code, which stands where POSIX has a signal.
std::string crashName(DWORD exitCode) {
    switch (exitCode) {
    case STATUS_ACCESS_VIOLATION: return "Access violation";
    case STATUS_ILLEGAL_INSTRUCTION: return "Illegal instruction";
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return "Division by zero";
    case STATUS_STACK_OVERFLOW: return "Stack overflow";
    case STATUS_STACK_BUFFER_OVERRUN: return "Aborted";
    case STATUS_DLL_NOT_FOUND: return "A DLL was not found";
    case STATUS_CONTROL_C_EXIT: return "Interrupt";
    default: return {};
    }
}

/// Hands over what one pipe has, if it comes in time and before `unless`, which may be null, is signalled.
bool readAvailable(std::array<Pipe, 2>& pipes, HANDLE unless, DWORD wait, const ProcessOptions& options,
                   ProcessResult& result) {
    std::vector<HANDLE> watched;
    if (unless)
        watched.push_back(unless);
    for (const Pipe& pipe : pipes)
        if (pipe.isOpen())
            watched.push_back(pipe.readiness());
    const DWORD ready = WaitForMultipleObjects(static_cast<DWORD>(watched.size()), watched.data(), FALSE, wait);
    if (ready >= watched.size() || watched[ready] == unless)
        return false;
    for (const Stream stream : {Stream::Output, Stream::Error})
        if (const std::string text = pipes.at(static_cast<size_t>(stream)).take(); !text.empty())
            deliver(stream, text, options, result);
    return true;
}

/// Gives the end to read from, and has `feeder` write the queue's bytes into the other.
Handle openInput(ByteQueue& queue, std::jthread& feeder) {
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    if (CreatePipe(&readEnd, &writeEnd, nullptr, 0))
        feeder = std::jthread([&queue, writeEnd](const std::stop_token& ended) {
            const Handle pipe = own(writeEnd);
            DWORD written = 0;
            for (std::string bytes = queue.take(ended);
                 !bytes.empty() &&
                 WriteFile(writeEnd, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);)
                bytes = queue.take(ended);
        });
    return own(readEnd);
}

std::error_code startWatched(Child& child, std::array<Pipe, 2>& pipes, std::jthread& feeder, const Command& command,
                             const ProcessOptions& options) {
    const Handle output = pipes[0].open();
    const Handle error = pipes[1].open();
    const Handle input = options.input ? openInput(*options.input, feeder)
                                       : own(CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                         nullptr, OPEN_EXISTING, 0, nullptr));
    if (!output || !error || !input)
        return lastError();
    if (options.sharesTerminal)
        return child.start(command,
                           {options.input ? input.get() : GetStdHandle(STD_INPUT_HANDLE),
                            GetStdHandle(STD_OUTPUT_HANDLE), error.get()},
                           0);
    // One pipe for both streams is the only way to keep their order. Without a console to share, each tool would open
    // one.
    return child.start(command, {input.get(), (options.onOutput ? output : error).get(), error.get()},
                       CREATE_NEW_PROCESS_GROUP | (GetConsoleWindow() ? 0 : CREATE_NO_WINDOW));
}

} // namespace

std::error_code runChild(const Command& command, const ProcessOptions& options, ProcessResult& result) {
    std::array<Pipe, 2> pipes;
    std::jthread feeder;
    Child child;
    if (const std::error_code error = startWatched(child, pipes, feeder, command, options))
        return error;
    {
        const std::stop_callback onStop(options.stop, [&] {
            result.stopped = true;
            child.endAll();
        });
        while (readAvailable(pipes, child.process(), INFINITE, options, result)) {
        }
    }
    const DWORD exitCode = child.exitCode();
    result.exitCode = static_cast<int>(exitCode);
    result.signal = crashName(exitCode);
    result.peakMemory = child.peakMemory();
    child.endAll();
    while (!options.stop.stop_requested() && readAvailable(pipes, nullptr, 0, options, result)) {
    }
    return {};
}

std::error_code passThrough(const Command& command, int& exitCode) {
    // Ctrl+C reaches the child too, and this process must stay to give its status.
    const PHANDLER_ROUTINE outlast = [](DWORD) -> BOOL { return TRUE; };
    SetConsoleCtrlHandler(outlast, TRUE);
    Child child;
    const std::error_code error = child.start(
        command, {GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)}, 0);
    if (!error)
        exitCode = static_cast<int>(child.exitCode());
    SetConsoleCtrlHandler(outlast, FALSE);
    return error;
}

} // namespace fatline::native
