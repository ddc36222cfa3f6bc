/// The running program: where it is installed, what it is attached to, and what it has used.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace totality {

/// Call first in `main`, with its arguments. Returns them in UTF-8. Afterwards the standard streams pass UTF-8 through
/// unchanged, and a file size limit causes a write error, like a full disk, and not an exit.
std::vector<std::string> initialize_process(int count, char** arguments);

/// The executable, with symbolic links resolved.
std::filesystem::path program_file();
/// For messages. An exported game's program has that game's name.
inline std::string program_name() {
    return program_file().stem().string();
}
inline std::filesystem::path program_folder() {
    return program_file().parent_path();
}

bool is_stderr_a_terminal();

std::size_t heap_bytes_in_use();

/// Asks for a large block that has not been touched yet to be backed by huge pages, where the system has them.
void prefer_huge_pages(void* memory, std::size_t size);

/// Processor time that threads other than the caller's have used, in milliseconds.
double other_threads_cpu_ms();

} // namespace totality
