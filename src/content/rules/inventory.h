/// Inventory rules: slots, merging copies, traits derived from the build, prices, and the build's changes to weapons.
#pragma once

#include "content/rules/build_scope.h"

namespace totality {

/// How many slots of this kind the build fills. For the ordinary ones, the slot is null and `Def` tells which.
template <class Def> int slots_used(const Content& content, const Build& build, Id<SlotDef> slot = {});

/// Whether one more level or copy of a weapon, item or upgrade can be taken: it has a slot, or makes room for itself.
bool has_room_for(const BuildScope& scope, GrantableId card);

bool can_merge(const Content& content, const Build& build, Id<WeaponDef> weapon);
void merge_copies(const Content& content, Build& build, Id<WeaponDef> weapon);

/// Call after adding `newest` to a build. Merges copies, empties a slot that swaps, and updates the traits.
void normalize_build(Build& build, GrantableId newest, const Content& content, const PlayerFacts* facts);

/// Sets each trait's level, in order of id. Returns whether any changed.
bool update_traits(Build& build, const Content& content, const PlayerFacts* facts);

/// A card's own rarity, if it has one.
Id<RarityDef> rarity_of(const Content& content, GrantableId card);

/// A card's own price; 0 for a kind that has none.
float card_price(const Content& content, GrantableId card);

/// What the player has of a currency.
float funds_in(const Currency& currency, const BuildScope& scope);
/// A price in health must leave the player at least 1 point.
bool can_afford(const Currency& currency, int price, const BuildScope& scope);

/// A held weapon's behaviour, after the build's changes to it.
struct WeaponForm {
    static constexpr std::size_t max_changes = 8;

    std::array<Id<WeaponChange>, max_changes> changes{}; ///< in the build's order, followed by nulls

    template <class S> static constexpr auto fields() { return std::array{field<&S::changes>("changes")}; }

    /// The last change that has this optional member, or null.
    template <class Member> Id<WeaponChange> last_with(Member WeaponChange::*member, const Content& content) const {
        Id<WeaponChange> found;
        for (std::size_t i = 0; i < max_changes && changes[i]; ++i)
            if (content.index.weapon_changes[changes[i].index].*member) found = changes[i];
        return found;
    }
};

WeaponForm weapon_form(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon);

/// `change` is null, or one that replaces the motion.
inline const Motion& motion_of(const Content& content, Id<WeaponDef> weapon, Id<WeaponChange> change) {
    if (change.index < content.index.weapon_changes.size())
        if (const std::optional<Motion>& motion = content.index.weapon_changes[change.index].motion) return *motion;
    return content.weapons[weapon].motion;
}

/// The parts of a weapon that decide where its shots go.
struct FiringStyle {
    Targeting targeting;
    const FirePattern& pattern;
    const Motion& motion;
    float turn = 0;
    Id<WeaponChange> motion_change;
};

FiringStyle firing_style(const Content& content, Id<WeaponDef> weapon, const WeaponForm& form = {});

} // namespace totality
