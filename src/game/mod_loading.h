/// Loads the game's content with the mods enabled in the settings and those given on the command line.
#pragma once

#include "client/settings.h"
#include "game/folder_watcher.h"

#include <map>

namespace totality {

/// The canonical path by which mods are compared. A folder that does not exist is returned unchanged.
std::filesystem::path canonical_folder(const std::filesystem::path& folder);

/// `from_flags` is the game's folder followed by each `--mod`. The settings' mods are inserted between the two, so that
/// a flag takes precedence. A mod that is named twice is loaded once.
std::vector<std::filesystem::path> content_folders_with_mods(std::span<const std::filesystem::path> from_flags,
                                                             const Settings& settings);

/// Which mods are loaded, and the errors in their files. Folders are canonical.
struct ModStatus {
    std::vector<std::filesystem::path> loaded; ///< in load order
    std::vector<std::string> errors;
    /// The same errors by mod, with file names relative to its folder.
    std::map<std::filesystem::path, std::vector<std::string>> errors_of;
    bool outdated = false; ///< the content in use is older than its files, which no longer load
};

struct LoadedContent {
    std::optional<Content> content; ///< none if the game's own files or a required mod have an error
    ModStatus status;
};

/// `scan` must cover `content_folders_with_mods(from_flags, settings)`. A mod from the settings that has an error is
/// skipped, and the others still load. Mods in `from_flags` and `required` are never skipped.
LoadedContent load_with_mods(FolderWatcher::ScanResult scan, std::span<const std::filesystem::path> from_flags,
                             std::span<const std::filesystem::path> required = {});
LoadedContent load_with_mods(std::span<const std::filesystem::path> from_flags, const Settings& settings);

} // namespace totality
