/// Evaluates a player's stats and formulas from the `View`, for the numbers on cards and in the HUD.
#pragma once

#include "content/content.h"
#include "content/rules/stat_pipeline.h"
#include "protocol/view.h"

namespace totality {

/// Null for content with no formulas, whose figures depend on the build alone.
inline const PlayerFacts* known_facts(const PlayerView& player, const Content& content) {
    return content.index.has_formulas ? &player.facts : nullptr;
}

/// Evaluates formulas for one player. Figures are at rest: a bonus for moving, for example, is left out.
struct ShownPlayer {
    ShownPlayer(const PlayerView& player, const Content& content)
        : loadout{content, player.build, known_facts(player, content), {}, true} {}
    ShownPlayer(const ShownPlayer&) = delete;
    ShownPlayer& operator=(const ShownPlayer&) = delete;

    Loadout loadout;
    Stats stats = player_stats(loadout);
    BuildScope scope{loadout, stats};
};

} // namespace totality
