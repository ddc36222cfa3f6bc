/// Generates the text of upgrade cards. Values come from the content and the stat pipeline, so they cannot go stale.
#pragma once

#include "content/rules/build.h"

namespace totality {

struct CardValueChange {
    std::string label;
    std::string before; ///< empty if there is no previous value
    std::string after;
};

/// An evolution recipe that uses the card's grantable.
struct RecipeHint {
    GrantableId partner; ///< unset for a starter that evolves automatically
    Id<WeaponDef> result;
    bool partner_held = false;
    std::string needs; ///< "Level 5 + Whetstone"
};

enum class CardKind : std::uint8_t { other, weapon, item, upgrade, pact, evolution };

struct CardText {
    std::string title;
    std::string tag; ///< "New Weapon", "Weapon, level 3 of 5"
    std::string flavour;
    std::string rules;      ///< what it does; for a pact, the benefit
    std::string price;      ///< a pact's drawback
    std::string last_level; ///< what an item's last level adds
    std::vector<CardValueChange> changes;
    std::vector<RecipeHint> recipes; ///< those whose partner is held come first
    Id<ModelDef> icon;
    Id<RarityDef> rarity;
    std::string tags; ///< "blade, fire"
    CardKind kind = CardKind::other;
    std::vector<CardValueChange> figures; ///< all of its values, exactly. If empty, `changes` has them all
};

/// The card for adding levels of a grantable to a build. Formulas read `facts`, or if null those at the start of a run.
/// An unset id gives the Rest card, which is offered when nothing else is left.
CardText offered_card(const Content& content, const Build& build, GrantableId grantable,
                      const PlayerFacts* facts = nullptr, int levels = 1);

/// The card for a grantable that the build already holds, at its current level.
CardText held_card(const Content& content, const Build& build, GrantableId grantable,
                   const PlayerFacts* facts = nullptr);

/// The card for one of a character's abilities, or with a null id, for their own.
CardText ability_card(const Content& content, Id<CharacterDef> character, Id<AbilityDef> ability);

/// What a character's ability does, as a sentence.
std::string ability_text(const Ability& ability, const Build& build, const Stats& stats, const Content& content);

} // namespace totality
