/// The running program: where it is installed, what it is attached to, and what it has used.
#pragma once

#include <cstddef>
#include <filesystem>

namespace totality {

/// Call first in `main`. Afterwards a file size limit causes a write error, like a full disk, and not an exit.
void initialize_process();

/// The folder that holds the executable, with symbolic links resolved.
std::filesystem::path program_folder();

bool is_stderr_a_terminal();

std::size_t heap_bytes_in_use();

/// Processor time that threads other than the caller's have used, in milliseconds.
double other_threads_cpu_ms();

} // namespace totality
