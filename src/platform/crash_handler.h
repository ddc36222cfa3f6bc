/// Writes a report with a stack trace when the program crashes.
#pragma once

#include <filesystem>
#include <string>

namespace totality {

/// After this call, a crash writes its cause, then `advice`, then the stack, to standard error. It also appends them to
/// `log_file` unless that is empty, and creates that file's folder if it must. The handler saves no game state, because
/// memory may be corrupt. Call this once, before starting any thread.
void install_crash_handler(const std::filesystem::path& log_file, std::string advice);

} // namespace totality
