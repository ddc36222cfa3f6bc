#include "content/assets/import_assets.h"

#include "content/assets/asset_codec.h"
#include "content/assets/audio_file.h"
#include "content/assets/font_file.h"
#include "content/assets/gltf.h"
#include "content/assets/map_import.h"
#include "content/assets/model_fit.h"
#include "content/assets/sprite_sheet.h"
#include "content/modes/mode_content.h"
#include "schema/describe.h"
#include "schema/encode.h"

#include <fmt/format.h>

namespace totality {
namespace {

bool is_set_in_file(const ImportContext& import, const std::string& key) {
    return import.locations.has(key) && import.locations.of(key).file == import.file.file;
}

/// The innermost mod that holds the file.
std::filesystem::path mod_folder_of(const ImportContext& import, const SourceLocation& location) {
    const std::filesystem::path file{*location.file};
    std::filesystem::path found;
    for (const std::filesystem::path& folder : import.state.mod_folders)
        if (file.string().starts_with((folder / "").string()) && folder.string().size() > found.string().size())
            found = folder;
    return found.empty() ? file.parent_path().parent_path() : found;
}

/// Calls `read(asset)` if the definition names an asset under `key`, in this file or one that it inherits. Returns
/// whether one was read without error.
bool read_asset_at_key(const ImportContext& import, const std::string& key, const std::string& name,
                       const std::function<void(const Asset&)>& read) {
    if (!import.locations.has(key) || name.empty()) return false;
    const SourceLocation location = import.locations.of(key);
    try {
        const Asset asset{mod_folder_of(import, location), location, name, import.state.budget};
        read(asset);
        import.diagnostics.add(asset.warnings());
        import.state.files_read.insert(asset.files_read().begin(), asset.files_read().end());
        return true;
    } catch (const AssetError& error) {
        import.diagnostics.error(error.location, error.what());
    } catch (const SettingError& error) {
        import.diagnostics.error(import.locations.has(error.key) ? import.locations.of(error.key) : location,
                                 fmt::format("{}: {}", error.key, error.what()));
    }
    return false;
}

/// `use` tells apart the readers of one file, and their settings.
std::optional<ImportedAsset> import_cached(const ImportContext& import, const std::string& key, const std::string& name,
                                           Hash use, const ImportCache::Reader& read) {
    std::optional<ImportedAsset> result;
    read_asset_at_key(import, key, name,
                      [&](const Asset& asset) { result = import.state.cache.import(asset, use, read); });
    return result;
}

/// Sets `data` if this file sets `key`. Returns whether it read an asset.
bool import_data(const ImportContext& import, const std::string& key, const std::string& name, std::string_view use,
                 AssetData& data, AssetData (*read)(const Asset&)) {
    if (!is_set_in_file(import, key)) return false;
    Hash hash;
    hash.add(use.data(), use.size());
    const auto result =
        import_cached(import, key, name, hash, [&](const Asset& asset) { return ImportedAsset{read(asset)}; });
    data = result ? result->data : AssetData{};
    return result.has_value();
}

template <class... Settings> Hash hash_of_settings(const Settings&... settings) {
    Hash hash;
    (hash_into(hash, type_of<Settings>(), &settings), ...);
    return hash;
}

std::optional<ImportedAsset> import_mesh(const ModelDef& def, const ImportContext& import) {
    return import_cached(import, "file", def.file, hash_of_settings(def.clips, def.hide, def.adjust),
                         [&](const Asset& asset) {
                             const ImportedModel model = read_gltf(asset, def);
                             const ModelBounds bounds = model.bounds(0);
                             const BakedClip* death = model.find(Clip::death);
                             return ImportedAsset{pack_asset(model), width_of(bounds), bounds.high.z - bounds.low.z,
                                                  death != nullptr ? death->seconds : 0};
                         });
}

std::optional<ImportedAsset> import_sprite(const ModelDef& def, const ImportContext& import) {
    return import_cached(import, "file", def.file, hash_of_settings(def.clips, def.sprite), [&](const Asset& asset) {
        const SpriteSheet sheet = read_sprite_sheet(asset, def.sprite, def.clips);
        return ImportedAsset{.data = pack_asset(sheet), .death_seconds = sheet.seconds_of(Clip::death)};
    });
}

void warn_of_size(const ModelDef& model, const ImportedAsset& mesh, const ImportContext& import) {
    if (model.height > 0 && mesh.width > 0 && is_flat(mesh.width, mesh.height))
        import.diagnostics.warn(import.locations.of("height"),
                                "height cannot be applied, as the file's model is flat; remove it, and use scale");
    if (model.height == 0 && is_implausible(mesh.width * model.scale, mesh.height * model.scale))
        import.diagnostics.warn(import.locations.of("file"),
                                fmt::format("the file's model is {:g} units tall, which cannot be metres, so it is "
                                            "drawn {} m tall; give it a height",
                                            mesh.height, fallback_model_height));
}

} // namespace

bool is_sprite_file(const std::filesystem::path& file) {
    const std::string extension = lowercase_extension(file);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".json";
}

void import_terrain(const ImportContext& import, TerrainDef& terrain, const std::string& path,
                    const std::function<void(const Asset&)>& read) {
    const std::string key = path + ".tiled";
    const bool names_map = is_set_in_file(import, key);
    if (names_map || (is_set_in_file(import, path + ".draw_tiles") && !terrain.tiled.empty())) {
        terrain.tile_art = {};
        if (!read_asset_at_key(import, key, terrain.tiled, read)) terrain.authored_map.reset();
    }
    if (!terrain.authored_map) return;
    // An authored map sets its own size.
    if (!names_map && is_set_in_file(import, path + ".size"))
        import.diagnostics.error(
            import.locations.of(path + ".size"),
            path + ".size is set by the Tiled map that this inherits; to generate the ground, add tiled = \"\"");
    if (!is_set_in_file(import, path + ".ramparts")) terrain.partition_walls.reset();
    try { // an inherited map is a copy, so it is charged again
        charge_asset_budget(import.state.budget,
                            terrain.authored_map->flooded.size() +
                                terrain.authored_map->props.size() * sizeof(AuthoredProp),
                            {import.file.file});
    } catch (const AssetError& error) {
        import.diagnostics.error(error.location, error.what());
        terrain.authored_map.reset();
    }
}

void import_assets(ModelDef& model, const ImportContext& import) {
    const bool names_file = is_set_in_file(import, "file");
    const bool has_inherited_data = !model.mesh.bytes().empty() || !model.sheet.bytes().empty();
    if (!names_file && !has_inherited_data) return;
    const bool is_sprite = is_sprite_file(model.file);
    const std::optional<ImportedAsset> result = is_sprite ? import_sprite(model, import) : import_mesh(model, import);
    model.mesh = model.sheet = {};
    model.death_seconds = result ? std::min(result->death_seconds, max_death_seconds) : 0;
    if (!result) return;
    (is_sprite ? model.sheet : model.mesh) = result->data;
    if (names_file && !is_set_in_file(import, "parts")) model.parts.clear();
    if (!is_sprite) warn_of_size(model, *result, import);
}

void import_assets(SoundDef& sound, const ImportContext& import) {
    const auto read = [](const Asset& asset) { return encode_samples(read_audio_file(asset)); };
    if (import_data(import, "file", sound.file, "sound", sound.samples, read) && !is_set_in_file(import, "tones"))
        sound.tones.clear();
}

void import_assets(MusicDef& music, const ImportContext& import) {
    const auto read = [](const Asset& asset) { return AssetData{read_music_file(asset)}; };
    if (import_data(import, "file", music.file, "music", music.recording, read) && !is_set_in_file(import, "layers"))
        music.layers.clear();
}

void import_assets(RulesDef& rules, const ImportContext& import) {
    const auto read_picture = [](const Asset& asset) {
        Image image = shrunk_to_fit(read_image(asset), max_image_side / 2);
        bleed_edges(image);
        return pack_asset(image);
    };
    import_data(import, "title.logo", rules.title.logo, "picture", rules.title.logo_image, read_picture);
    import_data(import, "title.icon", rules.title.icon, "picture", rules.title.icon_image, read_picture);
    const auto import_font = [&](const std::string& key, const std::string& name, AssetData& data) {
        import_data(import, key, name == "serif" || name == "sans" ? "" : name, "font", data,
                    [](const Asset& asset) { return AssetData{read_font_file(asset)}; });
    };
    import_font("theme.text_font", rules.theme.text_font, rules.theme.text_font_file);
    import_font("theme.number_font", rules.theme.number_font, rules.theme.number_font_file);
}

void import_assets(RoomDef& room, const ImportContext& import) {
    if (is_set_in_file(import, "map") && is_set_in_file(import, "tiled") && !room.tiled.empty())
        return import.diagnostics.error(import.locations.of("tiled"),
                                        "tiled stands in for `map`, and this file gives both; remove one");
    if (is_set_in_file(import, "map")) room.tiled.clear();
    if (!is_set_in_file(import, "tiled")) return;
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
