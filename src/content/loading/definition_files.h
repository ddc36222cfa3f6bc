/// Finds and parses the definition files of a content folder or a mod: `KIND/ID.toml`.
#pragma once

#include "schema/value.h"

#include <filesystem>

namespace totality {

/// One parsed definition file.
struct DefinitionFile {
    std::string kind;
    std::string id;
    Value table;                     ///< empty if the file could not be parsed
    std::filesystem::path subfolder; ///< within the folder of its kind

    std::filesystem::path path_in_mod() const { return kind / subfolder / (id + ".toml"); }
};

constexpr std::uintmax_t max_definition_bytes = 4U << 20U;

bool is_id(std::string_view name);
/// Whether it is named as a licence or a list of credits is. Downloaded art often comes with them.
bool is_license_file(const std::filesystem::path& file);

/// Appends the folder's files to `sources`, sorted by name. Reads nothing outside the folder. First recovers any
/// interrupted edit in it. Returns the parsed mod.toml, or an empty value if there is none.
Value read_definition_folder(const std::filesystem::path& folder, std::span<const std::string_view> kinds,
                             std::vector<DefinitionFile>& sources, Diagnostics& diagnostics);

} // namespace totality
