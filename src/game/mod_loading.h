/// Loads the game's content with the mods that the settings switch on and those that the command line gives.
#pragma once

#include "client/settings.h"
#include "game/folder_watch.h"

#include <map>

namespace totality {

/// The one spelling of a folder by which mods are compared. One that does not exist keeps its own.
std::filesystem::path canonical_folder(const std::filesystem::path& folder);

/// `from_flags` is the game's folder and then each `--mod`. The settings' mods go between the two, so that a flag wins,
/// and a mod that is named twice is laid once.
std::vector<std::filesystem::path> folders_with(std::span<const std::filesystem::path> from_flags,
                                                const Settings& settings);

/// Which mods are in the content, and what is wrong with the files. Folders are canonical.
struct ModStatus {
    std::vector<std::filesystem::path> loaded; ///< in the order laid
    std::vector<std::string> errors;
    /// The same errors by mod, with file names relative to its folder.
    std::map<std::filesystem::path, std::vector<std::string>> errors_of;
    bool outdated = false; ///< the content in use is older than its files, which no longer load
};

struct LoadedContent {
    std::optional<Content> content; ///< none if the game's own files or a required mod have an error
    ModStatus status;
};

/// `reading` is of `folders_with(from_flags, settings)`. A mod of the settings that has an error is left out, and the
/// others still load. Those in `from_flags` and in `required` are never left out.
LoadedContent load_with_mods(FolderWatch::Reading reading, std::span<const std::filesystem::path> from_flags,
                             std::span<const std::filesystem::path> required = {});
LoadedContent load_with_mods(std::span<const std::filesystem::path> from_flags, const Settings& settings);

} // namespace totality
