/// Reads content packs (the game's content and each mod) without resolving them. The editing tools work on these.
#pragma once

#include "content/loading/definition_files.h"
#include "content/loading/mod_record.h"

#include <optional>

namespace totality {

/// The contents of a mod's mod.toml.
struct ModInfo {
    std::string name;
    std::string version;
    std::string description;
    std::vector<std::string> dependencies;
    std::vector<Rename> renamed;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What other mods call it. If not given, its folder's name."}),
            field<&S::version>("version"), field<&S::description>("description"),
            field<&S::dependencies>(
                "dependencies",
                {.help = "The names of mods that must be enabled, and are loaded first.", .max_count = 64}),
            field<&S::renamed>(
                "renamed", {.help = "Ids that have changed, oldest first. Profiles follow them.", .max_count = 10000})};
    }
};

class ZippedMod;

struct ContentPack {
    std::filesystem::path folder; ///< or a mod's zip file
    ModInfo info;
    std::vector<DefinitionFile> sources;
    std::shared_ptr<const ZippedMod> unzipped; ///< keeps a zip's files for as long as `sources` refer to them
};

/// Reads only the mod's mod.toml, and ignores any errors in it.
ModInfo read_mod_info(const std::filesystem::path& mod);

/// The first folder is the game's. Mods keep the order given, except that each comes after its dependencies.
std::vector<ContentPack> read_content_packs(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics);

/// Covers every pack except the first, which is the game's own.
ModRecord mod_record_of(std::span<const ContentPack> packs);

} // namespace totality
