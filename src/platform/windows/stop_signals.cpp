#include "platform/stop_signals.h"

#include "platform/windows/win32.h"

#include <atomic>
#include <thread>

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

/// A program that uses user32.dll hears of a shutdown or a sign-out only through a window. It may be ended as soon as
/// that has answered, so this too waits for the main thread.
LRESULT CALLBACK on_window_message(HWND window, UINT message, WPARAM is_ending, LPARAM detail) {
    if (message != WM_ENDSESSION || is_ending == FALSE) return DefWindowProcW(window, message, is_ending, detail);
    constexpr DWORD time_to_save_ms = 4000;
    stop_flag() = true;
    Sleep(time_to_save_ms);
    return 0;
}

void watch_for_shutdown() {
    const WNDCLASSW type{
        .lpfnWndProc = on_window_message, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = L"totality-stop"};
    if (RegisterClassW(&type) == 0) return; // it is being watched already
    CreateWindowExW(0, type.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, type.hInstance, nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

} // namespace

void catch_stop_signals() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    std::thread{watch_for_shutdown}.detach();
}

bool take_stop_request() {
    return stop_flag().exchange(false);
}

} // namespace totality
