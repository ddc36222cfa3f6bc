/// Reads content packs (the game's content and each mod) without resolving them. The editing tools work on these.
#pragma once

#include "content/loading/definition_files.h"
#include "content/loading/mod_record.h"
#include "schema/asset_data.h"

#include <algorithm>
#include <optional>

namespace totality {

struct ModDependency {
    std::string name;
    std::string version;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "A text in place of this table sets it.", .required = true, .shorthand = true}),
            field<&S::version>("version", {.help = R"(Such as "1.2" for that or later, "=1.4", or ">=1.2, <2".)"})};
    }
};

/// The contents of a mod's mod.toml.
struct ModInfo {
    std::string name;
    std::string version;
    std::string description;
    std::string author;
    std::string license;
    std::string link;
    std::string picture;
    std::string game_version;
    bool standalone = false;
    std::string save_folder;
    std::vector<ModDependency> dependencies;
    std::vector<Rename> renamed;

    bool needs(const std::string& mod) const { return std::ranges::count(dependencies, mod, &ModDependency::name) > 0; }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What other mods call it. If not given, its folder's name."}),
            field<&S::version>("version", {.help = R"(Numbers with dots, such as "1.4.2".)"}),
            field<&S::description>("description"),
            field<&S::author>("author"),
            field<&S::license>("license",
                               {.help = R"(Such as "CC-BY-4.0". Put its full text in a file named LICENSE.)"}),
            field<&S::link>("link", {.help = "Where to find more. It is shown as text."}),
            field<&S::picture>("picture", {.help = "A PNG or a JPEG in the mod, for the Mods screen."}),
            field<&S::game_version>(
                "game_version", {.help = "The versions of the game that it works with, written as for a dependency."}),
            field<&S::standalone>("standalone",
                                  {.help = "It is a whole game: no shipped content is loaded beneath it."}),
            field<&S::save_folder>("save_folder", {.help = "Names a whole game's folder of saves, and its exported "
                                                           "program. If not given, it comes from `name`."}),
            field<&S::dependencies>("dependencies",
                                    {.help = "The mods that must be enabled, and are loaded first.", .max_count = 64}),
            field<&S::renamed>(
                "renamed", {.help = "Ids that have changed, oldest first. Profiles follow them.", .max_count = 10000})};
    }
};

/// Beside an exported game's content, it holds any mods that the game always plays with.
constexpr std::string_view bundled_mods_folder = "bundled";

/// "Night & Day 2" gives "night-day-2". A name with other letters also gets a number that comes from them.
std::string file_name_from(std::string_view name);
std::string save_folder_of(const ModInfo& info);
/// The version that a mod of this game compares its `game_version` with.
std::string game_version_of(const ModInfo& game);

class ZippedMod;

struct ContentPack {
    std::filesystem::path folder; ///< or a mod's zip file
    ModInfo info;
    std::vector<DefinitionFile> sources;
    std::shared_ptr<const ZippedMod> unzipped; ///< keeps a zip's files for as long as `sources` refer to them

    /// The folder that holds its files, which for a zip is a temporary one.
    std::filesystem::path files_folder() const;
};

/// Reads only the mod's mod.toml, and ignores any errors in it.
ModInfo read_mod_info(const std::filesystem::path& mod);

/// The picture that its mod.toml names, as an `Image`. It is empty if there is none, or it cannot be read.
AssetData read_mod_picture(const std::filesystem::path& mod);

/// The first folder is the game's, and only it may be standalone. Mods keep the order given, except that each comes
/// after its dependencies.
std::vector<ContentPack> read_content_packs(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics);

/// Names every pack except the first, which is the game's own.
ModRecord mod_record_of(std::span<const ContentPack> packs);

} // namespace totality
