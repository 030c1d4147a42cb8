#include "tests/windows/program/roles.h"

#include "core/process/arguments.h"
#include "core/process/interrupts.h"
#include "core/process/native.h"
#include "core/process/windows/win32.h"

#include <array>

namespace fatline::test {
namespace {

using native::toUtf8;
using native::toWide;

void write(DWORD stream, std::string_view text) {
    DWORD written = 0;
    WriteFile(GetStdHandle(stream), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

int say(std::string_view text) {
    write(STD_OUTPUT_HANDLE, text);
    return 0;
}

int echo(const Strings& arguments) {
    Strings reread = utf8Arguments(0, nullptr);
    reread.erase(reread.begin());
    return say(reread == arguments ? bracketed(arguments) : "utf8Arguments differs from the C runtime");
}

int showVariables(const Strings& names) {
    Strings values;
    for (const std::string& name : names) {
        const wchar_t* value = _wgetenv(toWide(name).c_str());
        values.push_back(value ? toUtf8(value) : "unset");
    }
    return say(bracketed(values));
}

int useBothStreams(const Strings&) {
    say("one ");
    write(STD_ERROR_HANDLE, "two ");
    say("three");
    return 4;
}

/// Starts a sleeper in the plain way, says its number, then stays if it has an argument.
int leaveChild(const Strings& arguments) {
    std::wstring line = L'"' + toWide(playing("").arguments.front()) + L"\" sleep";
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION started{};
    CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &started);
    say(std::to_string(started.dwProcessId));
    Sleep(arguments.empty() ? 0 : INFINITE);
    return 0;
}

/// Dies without any clean-up while its child and grandchild run.
int dieAsParent(const Strings&) {
    ProcessResult unused;
    const auto die = [](Stream, std::string_view number) {
        say(number);
        TerminateProcess(GetCurrentProcess(), 9);
    };
    return native::runChild(playing("leave-child", {"stay"}), {{}, die}, unused).value();
}

int tryToLock(const Strings& arguments) {
    intptr_t handle = 0;
    return say(native::tryLock(arguments.front(), handle) == std::errc::operation_would_block ? "held" : "free");
}

int passOn(const Strings&) {
    int status = 0;
    return native::passThrough(playing("both-streams"), status) ? 99 : status;
}

int interruptItself(const Strings&) {
    const std::stop_token stop = stopOnInterrupt();
    endAsInterrupted();
    // It leads a group of its own, which starts deaf to Ctrl+C. Wine does not pass Ctrl+Break to handlers.
    SetConsoleCtrlHandler(nullptr, FALSE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, GetCurrentProcessId());
    for (int waited = 0; waited < 2000 && !stop.stop_requested(); ++waited)
        Sleep(10);
    say(stop.stop_requested() ? "stopped" : "not stopped");
    endAsInterrupted();
    return 0;
}

} // namespace

Command playing(const std::string& role, const Strings& arguments) {
    std::array<wchar_t, MAX_PATH> path{};
    GetModuleFileNameW(nullptr, path.data(), path.size());
    Command command{{toUtf8(path.data()), role}};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
}

std::string bracketed(const Strings& texts) {
    std::string all;
    for (const std::string& text : texts)
        all += "[" + text + "]";
    return all;
}

int play(const Strings& arguments) {
    const std::map<std::string, int (*)(const Strings&)> roles{
        {"echo", echo},
        {"variables", showVariables},
        {"both-streams", useBothStreams},
        {"leave-child", leaveChild},
        {"die-as-parent", dieAsParent},
        {"lock", tryToLock},
        {"pass-on", passOn},
        {"interrupt", interruptItself},
        {"folder", [](const Strings&) { return say(toUtf8(native::fullPath(L"."))); }},
        {"flood", [](const Strings&) { return say(std::string(3'000'000, 'x')); }},
        {"sleep", [](const Strings&) { return static_cast<int>(SleepEx(INFINITE, FALSE)); }},
        {"crash", [](const Strings&) { return static_cast<int>(STATUS_ACCESS_VIOLATION); }}};
    return roles.at(arguments.front())({arguments.begin() + 1, arguments.end()});
}

} // namespace fatline::test
