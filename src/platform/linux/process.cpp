#include "platform/process.h"

#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace totality {

std::vector<std::string> initialize_process(int count, char** arguments) {
    std::signal(SIGXFSZ, SIG_IGN);
    return {arguments, arguments + count};
}

std::filesystem::path program_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

bool is_stderr_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::size_t heap_bytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

double other_threads_cpu_ms() {
    const auto read_ms = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    return read_ms(CLOCK_PROCESS_CPUTIME_ID) - read_ms(CLOCK_THREAD_CPUTIME_ID);
}

} // namespace totality
