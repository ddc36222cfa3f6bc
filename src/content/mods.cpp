#include "content/mods.h"

#include "content/load.h"
#include "content/renames.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/file_bytes.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

/// Sorts packs topologically, so that each mod comes after its dependencies.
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

void check_renamed(const ModInfo& info, const Origins& origins, Diagnostics& diagnostics) {
    const std::vector<std::string_view> kinds = content_kinds();
    for (std::size_t i = 0; i < info.renamed.size(); ++i) {
        const auto refuse = [&](const char* key, const std::string& cause) {
            const Place place = origins.of(fmt::format("renamed[{}].{}", i + 1, key));
            if (!diagnostics.has_error_on(place)) diagnostics.error(place, cause);
        };
        const auto& [kind, from, to] = info.renamed[i];
        if (std::ranges::count(kinds, kind) == 0)
            refuse("kind", fmt::format("unknown kind {}{}", quote(kind), suggest(kind, kinds)));
        for (const auto& [key, id] : {std::pair{"from", from}, {"to", to}})
            if (!is_id(id))
                refuse(key,
                       fmt::format("{} cannot be an id, which has only small letters, digits, _ and -", quote(id)));
    }
}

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
        check_renamed(layer.info, origins[layers.size() - 1], diagnostics);
    }
    Stacker stacker{layers, origins, diagnostics};
    for (std::size_t i = 0; i < layers.size(); ++i) stacker.lay(i);
    std::vector<Layer> stacked(layers.size());
    std::ranges::transform(stacker.order, stacked.begin(), [&](std::size_t index) { return std::move(layers[index]); });
    return stacked;
}

ModRecord mod_record_of(std::span<const Layer> layers) {
    std::set<std::string> names;
    std::vector<ModRename> renames;
    for (std::size_t i = 1; i < layers.size(); ++i) {
        names.insert(layers[i].info.name);
        std::vector<ModRename> own;
        for (const Rename& rename : layers[i].info.renamed) own.push_back({rename, layers[i].info.name});
        // A rename is written into every mod that has a file for the definition, but counts only once.
        std::ranges::move(renames_beyond(std::move(own), renames), std::back_inserter(renames));
    }
    // Ignore renames of the game's own ids, so that no mod can take away what a profile holds under them.
    std::erase_if(renames, [&](const ModRename& entry) {
        return std::ranges::any_of(layers.front().sources, [&](const Source& source) {
            return source.kind == entry.rename.kind && source.id == entry.rename.from;
        });
    });
    return {std::vector(names.begin(), names.end()), renames};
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
