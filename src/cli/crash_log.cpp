#include "cli/crash_log.h"
#include <array>
#include <csignal>
#include <cstring>
#include <execinfo.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#include <vector>

namespace totality {

namespace {

/// Prepared in advance, because a signal handler must not allocate.
struct CrashContext {
    std::vector<std::filesystem::path> folders; ///< the file's ancestors, outermost first
    std::string file;
    std::string advice;
    std::array<char, 1U << 17U> stack; ///< an alternate stack, in case the crash is a stack overflow
};

CrashContext& crash_context() {
    static CrashContext context;
    return context;
}

void write_crash_report(int descriptor, int signal) {
    for (const char* text : {"\ntotality: crashed with SIG", sigabbrev_np(signal), crash_context().advice.c_str()})
        if (write(descriptor, text, std::strlen(text)) < 0) return;
    std::array<void*, 64> frames;
    backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), descriptor);
}

void on_crash(int signal) {
    for (const std::filesystem::path& folder : crash_context().folders) mkdir(folder.c_str(), 0700);
    write_crash_report(open(crash_context().file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666), signal);
    write_crash_report(STDERR_FILENO, signal);
    raise(signal);
}

} // namespace

void log_crashes(const std::filesystem::path& folder, const std::filesystem::path& profile,
                 std::span<const char* const> arguments) {
    CrashContext& context = crash_context();
    std::filesystem::path above;
    for (const std::filesystem::path& part : folder) context.folders.push_back(above /= part);
    if (!folder.empty()) context.file = (folder / "crash.log").string();
    context.advice = fmt::format(
        ". This is a bug in the game, version " TOTALITY_VERSION ".\nThe command was: {}\n{}"
        "To report it, send this text to whoever gave you the game, with what you were doing{}.\n",
        fmt::join(arguments, " "),
        profile.empty() ? "" : "A run in progress is kept as of its last save; the title screen offers it.\n",
        profile.empty() ? "" : " and a copy of " + absolute(profile / "profile.db").string());
    void* frame = nullptr;
    backtrace(&frame, 1); // the first call loads a library, which is unsafe in a signal handler

    const stack_t stack{.ss_sp = context.stack.data(), .ss_size = context.stack.size()};
    sigaltstack(&stack, nullptr);
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}) {
        struct sigaction action {};
        // Keep any handler that a sanitizer or a debugging library installed: it reports more.
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
        action.sa_handler = on_crash;
        action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
        sigaction(signal, &action, nullptr);
    }
}

} // namespace totality
