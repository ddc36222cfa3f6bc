/// Sets up crash reports: the advice that they give the user, and the file that they are appended to.
#pragma once

#include <filesystem>
#include <span>

namespace totality {

/// Installs handlers that write a crash report to standard error, and append it to crash.log in `folder` unless that is
/// empty. `profile` is the folder in which runs are being saved, if any. Call this once, before starting any thread.
void log_crashes(const std::filesystem::path& folder, const std::filesystem::path& profile,
                 std::span<const char* const> arguments);

} // namespace totality
