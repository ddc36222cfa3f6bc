#include "platform/process.h"

#include "platform/crash_handler.h"

#include <malloc.h>

#include <cstdlib>

namespace totality {

std::vector<std::string> initialize_process(int count, char** arguments) {
    return {arguments, arguments + count};
}

std::filesystem::path program_file() {
    return std::filesystem::path{std::getenv("_")}; // Emscripten sets it to the module's `thisProgram`
}

bool is_stderr_a_terminal() {
    return false;
}

void prefer_huge_pages(void* /*memory*/, std::size_t /*size*/) {}

std::size_t heap_bytes_in_use() {
    return mallinfo().uordblks;
}

double other_threads_cpu_ms() {
    return 0;
}

/// A crash reaches the page, or Node, as an exception that has the stack, and they report it.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the other systems keep the advice
void install_crash_handler(const std::filesystem::path& /*log_file*/, std::string /*advice*/) {}

} // namespace totality
