#include "content/assets/import_assets.h"

#include "content/assets/audio_file.h"
#include "content/assets/gltf.h"
#include "content/assets/map_import.h"
#include "content/assets/model_fit.h"
#include "content/modes/mode_content.h"

namespace totality {
namespace {

bool is_set_in_file(const ImportContext& import, const std::string& key) {
    return import.locations.has(key) && import.locations.of(key).file == import.file.file;
}

/// Calls `read(asset)` if this file names an asset under `key`. Returns whether one was read without error.
template <class Read>
bool read_asset_at_key(const ImportContext& import, const std::string& key, const std::string& name, Read read) {
    if (!is_set_in_file(import, key) || name.empty()) return false;
    try {
        const Asset asset{import.locations.of(key), name, import.budget};
        read(asset);
        import.diagnostics.add(asset.warnings());
        return true;
    } catch (const AssetError& error) {
        import.diagnostics.error(error.location, error.what());
        return false;
    }
}

/// Inherited asset data is copied, so it is charged to the budget again. Returns whether it fitted.
bool try_charge_budget(const ImportContext& import, std::size_t bytes) {
    try {
        charge_asset_budget(import.budget, bytes, {import.file.file});
        return true;
    } catch (const AssetError& error) {
        import.diagnostics.error(error.location, error.what());
        return false;
    }
}

template <class Element, class Own, class Read>
void import_list(const ImportContext& import, const std::string& file, std::vector<Element>& list,
                 const std::string& own_key, Own& own, Read read) {
    if (is_set_in_file(import, "file")) list.clear();
    if (read_asset_at_key(import, "file", file, [&](const Asset& asset) { list = read(asset); }) &&
        !is_set_in_file(import, own_key))
        own.clear();
    if (!try_charge_budget(import, list.size() * sizeof(Element))) list = {};
}

} // namespace

void import_terrain(const ImportContext& import, TerrainDef& terrain, const std::string& path,
                    const std::function<void(const Asset&)>& read) {
    const std::string key = path + ".tiled";
    if (is_set_in_file(import, key) && !read_asset_at_key(import, key, terrain.tiled, read))
        terrain.authored_map.reset();
    if (!terrain.authored_map) return;
    // An authored map sets its own size.
    if (!is_set_in_file(import, key) && is_set_in_file(import, path + ".size"))
        import.diagnostics.error(
            import.locations.of(path + ".size"),
            path + ".size is set by the Tiled map that this inherits; to generate the ground, add tiled = \"\"");
    if (!is_set_in_file(import, path + ".ramparts")) terrain.partition_walls.reset();
    if (!try_charge_budget(import, terrain.authored_map->flooded.size() +
                                       terrain.authored_map->props.size() * sizeof(AuthoredProp)))
        terrain.authored_map.reset();
}

void import_assets(ModelDef& model, const ImportContext& import) {
    import_list(import, model.file, model.triangles, "parts", model.parts,
                [&](const Asset& asset) { return fit_within_bounds(read_gltf(asset), model.height, asset); });
    if (model.height > 0 && !model.triangles.empty() && is_flat(model.triangles))
        import.diagnostics.warn(import.locations.of("height"),
                                "height cannot be applied, as the file's model is flat; remove it, and use scale");
}

void import_assets(SoundDef& sound, const ImportContext& import) {
    import_list(import, sound.file, sound.samples, "tones", sound.tones, read_audio_file);
}

void import_assets(RoomDef& room, const ImportContext& import) {
    if (is_set_in_file(import, "map") && is_set_in_file(import, "tiled") && !room.tiled.empty())
        return import.diagnostics.error(import.locations.of("tiled"),
                                        "tiled stands in for `map`, and this file gives both; remove one");
    if (is_set_in_file(import, "map")) room.tiled.clear();
    read_asset_at_key(import, "tiled", room.tiled, [&](const Asset& asset) {
        room.map.clear();
        room.map = read_room(asset);
        import.locations.replace("map", file_location(asset.path().string()));
    });
}

void import_assets(StageDef& stage, const ImportContext& import) {
    const Catalog<PropDef>& props = import.content.props;
    import_terrain(import, stage.terrain, "terrain",
                   [&](const Asset& asset) { read_arena(asset, props, stage.terrain); });
    mode_content(stage).import_maps(stage, import);
}

} // namespace totality
