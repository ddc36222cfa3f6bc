#include "content/assets/imports.h"

#include "content/assets/gltf.h"
#include "content/assets/maps.h"
#include "content/assets/model_fit.h"
#include "content/assets/recording.h"
#include "content/checker.h"

namespace totality {
namespace {

bool is_named(const Import& import, const std::string& key) {
    return import.origins.has(key) && import.origins.of(key).file == import.file.file;
}

/// Calls `read(asset)` if this file names an asset under `key`. Returns whether one was read without error.
template <class Read>
bool read_named(const Import& import, const std::string& key, const std::string& name, Read read) {
    if (!is_named(import, key) || name.empty()) return false;
    try {
        const Asset asset{import.origins.of(key), name, import.budget};
        read(asset);
        import.diagnostics.add(asset.warnings());
        return true;
    } catch (const BadAsset& problem) {
        import.diagnostics.error(problem.place, problem.what());
        return false;
    }
}

/// Inherited asset data is copied, so it is charged to the budget again. Returns whether it fitted.
bool afford(const Import& import, std::size_t bytes) {
    try {
        spend(import.budget, bytes, {import.file.file});
        return true;
    } catch (const BadAsset& problem) {
        import.diagnostics.error(problem.place, problem.what());
        return false;
    }
}

template <class Element, class Own, class Read>
void import_list(const Import& import, const std::string& file, std::vector<Element>& list, const std::string& own_key,
                 Own& own, Read read) {
    if (is_named(import, "file")) list.clear();
    if (read_named(import, "file", file, [&](const Asset& asset) { list = read(asset); }) && !is_named(import, own_key))
        own.clear();
    if (!afford(import, list.size() * sizeof(Element))) list = {};
}

template <class Read>
void import_terrain(const Import& import, TerrainDef& terrain, const std::string& path, Read read) {
    const std::string key = path + ".tiled";
    if (is_named(import, key) && !read_named(import, key, terrain.tiled, read)) terrain.drawing.reset();
    if (!terrain.drawing) return;
    // An authored map sets its own size.
    if (!is_named(import, key) && is_named(import, path + ".size"))
        import.diagnostics.error(
            import.origins.of(path + ".size"),
            path + ".size is set by the Tiled map that this inherits; to generate the ground, add tiled = \"\"");
    if (!is_named(import, path + ".ramparts")) terrain.ramparts.reset();
    if (!afford(import, terrain.drawing->flooded.size() + terrain.drawing->props.size() * sizeof(DrawnProp)))
        terrain.drawing.reset();
}

} // namespace

void import_assets(ModelDef& model, const Import& import) {
    import_list(import, model.file, model.facets, "parts", model.parts,
                [&](const Asset& asset) { return within_range(read_gltf(asset), model.height, asset); });
    if (model.height > 0 && !model.facets.empty() && is_flat(model.facets))
        import.diagnostics.warn(import.origins.of("height"),
                                "height cannot be applied, as the file's model is flat; remove it, and use scale");
}

void import_assets(SoundDef& sound, const Import& import) {
    import_list(import, sound.file, sound.samples, "tones", sound.tones, read_recording);
}

void import_assets(RoomDef& room, const Import& import) {
    if (is_named(import, "map") && is_named(import, "tiled") && !room.tiled.empty())
        return import.diagnostics.error(import.origins.of("tiled"),
                                        "tiled stands in for `map`, and this file gives both; remove one");
    if (is_named(import, "map")) room.tiled.clear();
    read_named(import, "tiled", room.tiled, [&](const Asset& asset) {
        room.map.clear();
        room.map = read_room(asset);
        import.origins.replace("map", whole_file(asset.path().string()));
    });
}

void import_assets(StageDef& stage, const Import& import) {
    const Catalog<PropDef>& props = import.content.props;
    import_terrain(import, stage.terrain, "terrain",
                   [&](const Asset& asset) { read_arena(asset, props, stage.terrain); });
    auto* vigil = std::get_if<stage_kind::Vigil>(&stage.goal);
    for (std::size_t i = 0; vigil != nullptr && i < vigil->levels.size(); ++i)
        import_terrain(import, vigil->levels[i].terrain, element("goal.levels", i) + ".terrain",
                       [&](const Asset& asset) { read_setting(asset, props, vigil->levels[i]); });
}

} // namespace totality
