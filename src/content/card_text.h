/// What a card says. Its figures come from the content and the stat pipeline, so they cannot go stale.
#pragma once

#include "content/content.h"

#include <span>

namespace totality {

struct Change {
    std::string label;
    std::string before; ///< empty where there is no before
    std::string after;
};

struct CardText {
    std::string title;
    std::string tag; ///< "New weapon", "Level 3"
    std::string body;
    std::vector<Change> changes;
    Id<ModelDef> icon;
};

/// The card that raises a weapon to `level`.
CardText weapon_card(const WeaponDef& weapon, int level, const Stats& stats);

/// The card that adds one stack of an upgrade to `stacks`.
CardText upgrade_card(const Content& content, Id<UpgradeDef> id, const CharacterDef& character,
                      std::span<const int> stacks);

/// The card offered when no other is left.
CardText rest_card(const LevelRules& rules);

} // namespace totality
