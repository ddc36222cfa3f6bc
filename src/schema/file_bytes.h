/// Reads a user's file whole.
#pragma once

#include "schema/diagnostics.h"

#include <filesystem>
#include <optional>

namespace totality {

constexpr std::uintmax_t mebibyte = 1U << 20U;

/// Whether a path, with every link followed, lies in a folder. It need not exist.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Reports why it could not. `what` names the kind of file in the message about its size, as "a table".
std::optional<std::string> read_bytes(const std::filesystem::path& file, std::uintmax_t most, std::string_view what,
                                      Diagnostics& diagnostics);

} // namespace totality
