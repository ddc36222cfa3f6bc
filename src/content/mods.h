/// Reads content packs (the game's content and each mod) without resolving them. The editing tools work on these.
#pragma once

#include "content/mod_record.h"
#include "content/sources.h"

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
                "dependencies", {.help = "The names of mods that must be on, and are laid down first.", .most = 64}),
            field<&S::renamed>("renamed",
                               {.help = "Ids that have changed, oldest first. Profiles follow them.", .most = 10000})};
    }
};

struct Layer {
    std::filesystem::path folder;
    ModInfo info;
    std::vector<Source> sources;
};

/// Reads only the folder's mod.toml, and ignores any errors in it.
ModInfo glance_at(const std::filesystem::path& folder);

/// The first folder is the game's. Mods keep the order given, except that each comes after its dependencies.
std::vector<Layer> read_layers(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics);

/// Covers every pack except the first, which is the game's own.
ModRecord mod_record_of(std::span<const Layer> layers);

} // namespace totality
