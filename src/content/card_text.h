/// What a card says. Its figures come from the content and the stat pipeline, so they cannot go stale.
#pragma once

#include "content/build.h"

namespace totality {

struct Change {
    std::string label;
    std::string before; ///< empty where there is no before
    std::string after;
};

/// A recipe that a gift is part of.
struct RecipeHint {
    Gift partner; ///< none for a starter that evolves by itself
    Id<WeaponDef> result;
    bool partner_held = false;
    std::string needs; ///< "Level 5 + Whetstone"
};

struct CardText {
    std::string title;
    std::string tag; ///< "New Weapon", "Weapon, level 3 of 5"
    std::string flavour;
    std::string rules; ///< what it does; of a Decree, its advantage
    std::string price; ///< a Decree's other side
    std::vector<Change> changes;
    std::vector<RecipeHint> recipes; ///< those whose partner is held first
    Id<ModelDef> icon;
};

/// What one more of a gift would do to a build. With no gift, the rest that is offered when nothing else is left.
CardText offered_card(const Content& content, const Build& build, Gift gift);

/// What a gift that the build holds does now.
CardText held_card(const Content& content, const Build& build, Gift gift);

/// What a character's ability does, as a sentence.
std::string ability_text(const Ability& ability, const Stats& stats, const Content& content);

} // namespace totality
