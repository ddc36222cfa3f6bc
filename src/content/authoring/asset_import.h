/// Brings a model, a picture or an audio file from anywhere into a mod.
#pragma once

#include "content/authoring/pending_edits.h"
#include "schema/diagnostics.h"

namespace totality {

struct AssetImport {
    DefName def;
    std::string text; ///< of the definition's file
    /// The file, those that it refers to and any licence beside it, by the path that each will have. None exists yet.
    std::map<std::filesystem::path, std::string> files;
    Diagnostics warnings;
};

/// Writes nothing. The kind and the id are chosen from the file unless `wanted` gives them. Throws `FileError` if the
/// file cannot be used.
AssetImport plan_asset_import(const std::filesystem::path& file, const std::filesystem::path& mod,
                              const IdRegistry& registry, DefName wanted = {});

} // namespace totality
