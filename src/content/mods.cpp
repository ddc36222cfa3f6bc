#include "content/mods.h"

#include "content/load.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/file_bytes.h"
#include "schema/toml.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Lays each mod down after those that it needs.
struct Stacker {
    std::vector<Layer>& given_layers;
    std::span<const Origins> origins;
    Diagnostics& diagnostics;
    std::vector<std::size_t> order;
    std::vector<std::size_t> waiting;

    void lay(std::size_t index) {
        if (std::ranges::count(order, index) > 0) return;
        waiting.push_back(index);
        const std::vector<std::string>& needs = given_layers[index].info.dependencies;
        for (std::size_t i = 0; i < needs.size(); ++i) {
            const Place place = origins[index].of(fmt::format("dependencies[{}]", i + 1));
            const auto needed = static_cast<std::size_t>(
                std::ranges::find(given_layers, needs[i], [](const Layer& layer) { return layer.info.name; }) -
                given_layers.begin());
            if (needed == given_layers.size())
                diagnostics.error(place, fmt::format("needs the mod {}; switch it on, or give its folder to --mod too",
                                                     quote(needs[i])));
            else if (std::ranges::count(waiting, needed) > 0)
                diagnostics.error(place, fmt::format("needs the mod {}, which leads back here", quote(needs[i])));
            else
                lay(needed);
        }
        waiting.pop_back();
        order.push_back(index);
    }
};

} // namespace

std::vector<Layer> read_layers(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics) {
    std::vector<Layer> layers;
    std::vector<Origins> origins(folders.size());
    for (const std::filesystem::path& folder : folders) {
        Layer& layer = layers.emplace_back(Layer{folder});
        std::error_code unreachable;
        layer.info.name = std::filesystem::canonical(folder, unreachable).filename().string();
        const Value manifest = read_folder(folder, content_kinds(), layer.sources, diagnostics);
        decode(manifest, type_of<ModInfo>(), &layer.info, Target::inherited, {}, origins[layers.size() - 1],
               diagnostics);
    }
    Stacker stacker{layers, origins, diagnostics};
    for (std::size_t i = 0; i < layers.size(); ++i) stacker.lay(i);
    std::vector<Layer> stacked(layers.size());
    std::ranges::transform(stacker.order, stacked.begin(), [&](std::size_t index) { return std::move(layers[index]); });
    return stacked;
}

ModInfo glance_at(const std::filesystem::path& folder) {
    ModInfo info{folder.filename().string()};
    Diagnostics unheard;
    Origins origins;
    const std::filesystem::path file = folder / "mod.toml";
    const std::string text =
        is_within(file, folder) ? read_bytes(file, largest_definition, "", unheard).value_or("") : "";
    decode(parse_toml(text, {}, unheard).value_or(Value{}), type_of<ModInfo>(), &info, Target::inherited, {}, origins,
           unheard);
    return info;
}

} // namespace totality
