/// The stat pipeline. Figures are always rebuilt from authored values, so the order of picking never matters.
#pragma once

#include "content/build.h"

namespace totality {

/// A build, and which of its conditions hold.
struct Loadout {
    const Content& content;
    const Build& build;
    const Situation* situation = nullptr; ///< with none, no condition holds
    Gift assumed;                         ///< but this gift's always do

    bool in_force(const HeldPerk& held) const {
        return held.perk.when.always() || held.source == assumed ||
               (situation != nullptr && held.perk.when.holds(*situation));
    }
};

/// One step on the way to a value, for those who would see the working.
struct Step {
    enum class Kind : std::uint8_t { authored, add, multiply, blend, bounds };

    Kind kind = Kind::authored;
    Gift source;
    double operand = 0;
    double value = 0; ///< after this step
};
using Steps = std::vector<Step>;

/// A modifier's factor, at a perk's strength.
inline float factor_at(float multiply, float strength) {
    return std::max(1 + strength * (multiply - 1), 0.0F);
}

/// (the character's + every add) * every multiply, within the stat's bounds.
float stat_value(const Loadout& loadout, Stat stat, Steps* steps = nullptr);
Stats player_stats(const Loadout& loadout);

/// The level's row; blended with the player's stats by the weapon's weights; then the weapon modifiers of each kind of
/// gift in turn, items before Decrees, and adds before multiplies; within bounds. Levels count from 1.
float figure_value(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level, Figure figure,
                   Steps* steps = nullptr);
WeaponLevel weapon_figures(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level);

/// The player's stat that a weapon's figure feels, if it feels one.
std::optional<Stat> stat_behind(Figure figure);

/// How much of that stat it feels; 0 if it feels none.
float weight_of(const Scaling& scaling, Figure figure);

bool applies_to(const Loadout& loadout, const WeaponModifier& modifier, Id<WeaponDef> weapon);

const About& about(Stat stat);
const About& about(Figure figure);
float value_in(const Stats& stats, Stat stat);
float value_in(const WeaponLevel& figures, Figure figure);

} // namespace totality
