/// The program behind an icon. It runs one command of the console program beside it, with no console.
#include "platform/windows/win32.h"

int main() {
    const std::filesystem::path program = totality::program_path().parent_path() / "totality.exe";
    std::wstring line = L"totality " TOTALITY_LAUNCHED_COMMAND;
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, FALSE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &startup, &process) == FALSE) {
        MessageBoxW(nullptr,
                    L"totality.exe is not beside this program. Extract the whole zip, and start it from there.",
                    L"Totality cannot start", MB_ICONERROR);
        return 1;
    }
    AllowSetForegroundWindow(process.dwProcessId);
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return static_cast<int>(status);
}
