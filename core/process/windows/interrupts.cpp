#include "core/process/interrupts.h"

#include "core/process/windows/win32.h"

namespace fatline {
namespace {

std::stop_source& interrupted() {
    static std::stop_source source;
    return source;
}

BOOL WINAPI onConsoleEvent(DWORD event) {
    interrupted().request_stop();
    // When the console closes, Windows ends the program as soon as this returns, or after a few seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

std::stop_token stopOnInterrupt() {
    [[maybe_unused]] static const BOOL isInstalled = SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    return interrupted().get_token();
}

void endAsInterrupted() {
    if (interrupted().stop_requested())
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

} // namespace fatline
