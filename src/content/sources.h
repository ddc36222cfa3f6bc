/// Finds and parses the definition files of a content folder or a mod: `KIND/ID.toml`.
#pragma once

#include "schema/value.h"

#include <filesystem>

namespace totality {

/// One file's say about one definition.
struct Source {
    std::string kind;
    std::string id;
    Value table; ///< empty where the file could not be parsed
};

constexpr std::uintmax_t largest_definition = 4U << 20U;

bool is_id(std::string_view name);

/// Adds the folder's files to `sources`, in order of name. Reads nothing that lies outside the folder.
/// Any edit that was interrupted in it is recovered first. Returns its mod.toml, which is empty if it has none.
Value read_folder(const std::filesystem::path& folder, std::span<const std::string_view> kinds,
                  std::vector<Source>& sources, Diagnostics& diagnostics);

} // namespace totality
