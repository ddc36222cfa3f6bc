/// Reads a whole file with a size limit, and checks that a path stays inside a folder.
#pragma once

#include "schema/diagnostics.h"

#include <filesystem>
#include <optional>

namespace totality {

constexpr std::uintmax_t mebibyte = 1U << 20U;

/// Whether a path is inside a folder once symlinks are resolved. The path need not exist.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Reports any failure to `diagnostics`. `what` names the kind of file in the size error, such as "a table".
std::optional<std::string> read_bytes(const std::filesystem::path& file, std::uintmax_t max_bytes,
                                      std::string_view what, Diagnostics& diagnostics);

} // namespace totality
