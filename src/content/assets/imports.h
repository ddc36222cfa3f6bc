/// Loads the model, audio and map files that a definition names into the definition, which then needs no files.
#pragma once

#include "content/assets/asset.h"
#include "content/content.h"
#include "schema/decode.h"

namespace totality {

/// The state for importing the assets of one file, just after it has been decoded into its definition.
struct Import {
    const Content& content; ///< its props are already resolved
    const Place& file;
    Origins& origins;
    std::size_t& budget;
    Diagnostics& diagnostics;
};

template <class Def> void import_assets(Def& /*def*/, const Import& /*import*/) {}
void import_assets(ModelDef& model, const Import& import);
void import_assets(SoundDef& sound, const Import& import);
void import_assets(RoomDef& room, const Import& import);
void import_assets(StageDef& stage, const Import& import);

} // namespace totality
