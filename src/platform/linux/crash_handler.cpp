#include "platform/crash_handler.h"

#include <execinfo.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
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
    for (const char* text : {"\nCrashed with SIG", sigabbrev_np(signal), crash_context().advice.c_str()})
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

void install_crash_handler(const std::filesystem::path& log_file, std::string advice) {
    CrashContext& context = crash_context();
    std::filesystem::path above;
    for (const std::filesystem::path& part : log_file.parent_path()) context.folders.push_back(above /= part);
    context.file = log_file.string();
    context.advice = std::move(advice);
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
