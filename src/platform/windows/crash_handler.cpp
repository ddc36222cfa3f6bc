#include "platform/crash_handler.h"

#include "platform/windows/win32.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <vector>

namespace totality {
namespace {

/// Prepared in advance, because the heap may be corrupt.
struct CrashContext {
    std::vector<std::filesystem::path> folders; ///< the file's ancestors, outermost first
    std::filesystem::path file;
    std::string advice;
};

CrashContext& crash_context() {
    static CrashContext context;
    return context;
}

/// The stack is written as offsets into the program, since it is loaded at a different address each time.
void write_crash_report(HANDLE file, DWORD code) {
    const auto write = [&](std::string_view text) {
        DWORD written = 0;
        WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    };
    const auto write_hex = [&](const char* before, unsigned long long number) {
        std::array<char, 80> text{};
        std::snprintf(text.data(), text.size(), "%s0x%llX", before, number);
        write(text.data());
    };
    write_hex("\nCrashed with exception ", code);
    write(crash_context().advice);
    std::array<void*, 62> frames{};
    const WORD count = CaptureStackBackTrace(0, frames.size(), frames.data(), nullptr);
    for (WORD i = 0; i < count; ++i)
        write_hex(" +", reinterpret_cast<std::uintptr_t>(frames[i]) -
                            reinterpret_cast<std::uintptr_t>(GetModuleHandleW(nullptr)));
    write("\n");
}

void report_crash(DWORD code) {
    for (const std::filesystem::path& folder : crash_context().folders) CreateDirectoryW(folder.c_str(), nullptr);
    write_crash_report(CreateFileW(crash_context().file.c_str(), FILE_APPEND_DATA, FILE_SHARE_READ, nullptr,
                                   OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr),
                       code);
    write_crash_report(GetStdHandle(STD_ERROR_HANDLE), code);
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    report_crash(exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

void install_crash_handler(const std::filesystem::path& log_file, std::string advice) {
    CrashContext& context = crash_context();
    std::filesystem::path above;
    for (const std::filesystem::path& part : log_file.parent_path()) context.folders.push_back(above /= part);
    context.file = log_file;
    context.advice = std::move(advice);

    ULONG handler_stack_bytes = 1U << 16U; // in case the crash is a stack overflow
    SetThreadStackGuarantee(&handler_stack_bytes);
    SetUnhandledExceptionFilter(on_exception);
    std::signal(SIGABRT, [](int /*signal*/) { report_crash(STATUS_FATAL_APP_EXIT); });
}

} // namespace totality
