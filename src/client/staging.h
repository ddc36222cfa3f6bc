/// The playing cutscene's state in one frame, which the renderer and the HUD read.
#pragma once

#include "content/defs/cutscene_def.h"
#include "core/shapes.h"
#include "protocol/ids.h"

namespace totality {

struct Staging {
    /// Its tracks, eased between keys. With no cutscene, they change nothing.
    CutsceneKey key;
    float presence = 0; ///< from 0 to 1. It hides the HUD, and brings in the letterbox
    bool is_ending = false;
    float time = 0;                    ///< seconds
    float overtime = 0;                ///< seconds for which things have moved since the run ended
    std::optional<EnemyHandle> killer; ///< the nearest enemy of the kind that dealt the last blow
    Vec2 enemy_position;               ///< of that, or of the boss
    const CutsceneDef* cutscene = nullptr;
    /// From the camera to its subject. Enemies here shrink, so that they do not hide it.
    Capsule clearing;
    Capsule vista; ///< the same for props, and further when the camera looks at the sky
    Id<EnemyDef> enemy;
};

/// Turns a player's facing toward or away from the sun, by the cutscene's `gaze`.
Vec2 staged_facing(Vec2 facing, const Staging& staging);

} // namespace totality
