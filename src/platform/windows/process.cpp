#include "platform/process.h"

#include "platform/host.h"
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>

namespace totality {

const Host& host() {
    static constexpr Host windows{
        .reuses_addresses = false, .video_drivers = "windows", .hidden_video_drivers = "windows"};
    return windows;
}

std::vector<std::string> initialize_process(int /*count*/, char** /*arguments*/) {
    for (std::FILE* stream : {stdout, stderr}) {
        // An exported game has no console, and `fmt::print` throws if it cannot write.
        if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) std::freopen("NUL", "w", stream);
        _setmode(_fileno(stream), _O_BINARY);
    }
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(code_page); // the console outlives the program
    });

    // The arguments that `main` is given have lost every letter outside the system's code page.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments(count);
    for (int i = 0; i < count; ++i) arguments[i] = to_utf8(wide[i]);
    LocalFree(wide);
    return arguments;
}

std::filesystem::path program_file() {
    return program_path();
}

bool is_stderr_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

void prefer_huge_pages(void* /*memory*/, std::size_t /*size*/) {}

std::size_t heap_bytes_in_use() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage; // all private memory, of which the heap is nearly all
}

double other_threads_cpu_ms() {
    const auto read_ms = [](auto get_times, HANDLE handle) {
        FILETIME unused{};
        FILETIME kernel{};
        FILETIME user{};
        get_times(handle, &unused, &unused, &kernel, &user);
        const auto to_ms = [](FILETIME time) { return (0x1p32 * time.dwHighDateTime + time.dwLowDateTime) / 1e4; };
        return to_ms(kernel) + to_ms(user);
    };
    return read_ms(GetProcessTimes, GetCurrentProcess()) - read_ms(GetThreadTimes, GetCurrentThread());
}

} // namespace totality
