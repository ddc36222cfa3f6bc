/// Loads the model, audio and map files that a definition names into the definition, which then needs no files.
#pragma once

#include "content/assets/asset.h"
#include "content/content.h"
#include "schema/decode.h"

#include <functional>

namespace totality {

/// The state for importing the assets of one file, just after it has been decoded into its definition.
struct ImportContext {
    const Content& content; ///< its props are already resolved
    const SourceLocation& file;
    FieldLocations& locations;
    std::size_t& budget;
    Diagnostics& diagnostics;
};

template <class Def> void import_assets(Def& /*def*/, const ImportContext& /*import*/) {}
void import_assets(ModelDef& model, const ImportContext& import);
void import_assets(SoundDef& sound, const ImportContext& import);
void import_assets(RoomDef& room, const ImportContext& import);
void import_assets(StageDef& stage, const ImportContext& import);

/// Calls `read` if this file names a Tiled map for the terrain at `path`. `read` must set the terrain's authored map.
void import_terrain(const ImportContext& import, TerrainDef& terrain, const std::string& path,
                    const std::function<void(const Asset&)>& read);

} // namespace totality
