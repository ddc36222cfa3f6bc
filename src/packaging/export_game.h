/// Makes a zip that plays one game by itself, from the game's files and a platform's runtime.
#pragma once

#include "content/assets/image.h"
#include "content/content.h"
#include "content/loading/content_pack.h"
#include "packaging/package_files.h"

namespace totality {

enum class ExportTarget : std::uint8_t { web, windows, linux_desktop };
constexpr auto names_of(ExportTarget /*tag*/) {
    return names("web", "windows", "linux");
}

/// What every platform's package is made from.
struct ExportedGame {
    std::string title;
    std::string tagline;
    std::string file_name; ///< of its program and its folder
    std::string save_folder;
    ThemeDef theme;
    Image icon;
    PackageFiles files; ///< its content, fonts and translations, as they lie beside the program
    std::string licenses;
};

/// A runtime is a folder that holds a platform's build of the program, with no game. `runtimes` holds those that this
/// installation has. Throws `FileError`, which says how to get one that is missing.
std::filesystem::path find_runtime(ExportTarget target, const std::filesystem::path& runtimes);

/// `packs` are the game and any mods that it always plays with, and `translations` holds the interface's. Returns the
/// zip's bytes, or none if the content has an error. Throws `FileError`.
std::optional<std::string> export_game(std::span<const ContentPack> packs, ExportTarget target,
                                       const std::filesystem::path& runtime, const std::filesystem::path& translations,
                                       Diagnostics& diagnostics);

} // namespace totality
