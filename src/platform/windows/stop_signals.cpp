#include "platform/stop_signals.h"

#include "platform/windows/win32.h"

#include <atomic>

namespace totality {
namespace {

std::atomic<bool>& stop_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

/// Runs on a thread of its own. When the console is closing, the process ends as soon as this returns, so it waits for
/// the main thread to save and exit.
BOOL WINAPI on_console_event(DWORD event) {
    stop_flag() = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

void catch_stop_signals() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool take_stop_request() {
    return stop_flag().exchange(false);
}

} // namespace totality
