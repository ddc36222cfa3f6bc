#include "platform/process.h"

#include <memory>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace totality {

std::vector<std::string> initialize_process(int count, char** arguments) {
    std::signal(SIGXFSZ, SIG_IGN);
    return {arguments, arguments + count};
}

std::filesystem::path program_file() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

bool is_stderr_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void prefer_huge_pages(void* memory, std::size_t size) {
    constexpr std::size_t huge_page = 2U << 20U;
    if (memory != nullptr && std::align(huge_page, huge_page, memory, size) != nullptr)
        madvise(memory, size - size % huge_page, MADV_HUGEPAGE);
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
