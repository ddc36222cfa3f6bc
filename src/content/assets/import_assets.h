/// Loads the model, picture, audio and map files that a definition names into the definition, which then needs no
/// files.
#pragma once

#include "content/assets/import_cache.h"
#include "content/content.h"
#include "schema/decode.h"

#include <functional>
#include <set>

namespace totality {

/// What all the imports of one load share.
struct ImportState {
    ImportCache& cache;
    std::vector<std::filesystem::path> mod_folders;
    std::size_t budget = asset_budget;
    std::set<std::filesystem::path> files_read;
};

/// The state for importing the assets of one file, just after it has been decoded into its definition.
struct ImportContext {
    const Content& content; ///< its props are already resolved
    const SourceLocation& file;
    FieldLocations& locations;
    ImportState& state;
    Diagnostics& diagnostics;
};

template <class Def> void import_assets(Def& /*def*/, const ImportContext& /*import*/) {}
void import_assets(ModelDef& model, const ImportContext& import);
void import_assets(SoundDef& sound, const ImportContext& import);
void import_assets(MusicDef& music, const ImportContext& import);
void import_assets(RoomDef& room, const ImportContext& import);
void import_assets(RulesDef& rules, const ImportContext& import);
void import_assets(StageDef& stage, const ImportContext& import);

/// Calls `read` if this file names a Tiled map for the terrain at `path`. `read` must set the terrain's authored map.
void import_terrain(const ImportContext& import, TerrainDef& terrain, const std::string& path,
                    const std::function<void(const Asset&)>& read);

/// Whether a model's file is a picture or Aseprite's JSON, and not glTF.
bool is_sprite_file(const std::filesystem::path& file);

} // namespace totality
