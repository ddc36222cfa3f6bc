/// What is left behind when the program dies of a fault of its own.
#pragma once

#include <filesystem>
#include <span>

namespace totality {

/// From now on a crash writes what is needed to report it: to standard error, and to the end of crash.log in `folder`
/// unless that is empty. `profile` is the folder in which runs are being kept, if any. It saves nothing, since what is
/// in memory may be spoilt. Call it once, before any thread.
void log_crashes(const std::filesystem::path& folder, const std::filesystem::path& profile,
                 std::span<const char* const> arguments);

} // namespace totality
