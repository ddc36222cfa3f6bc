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

/// How strongly a gift's perks work at a level.
Potency potency_of(const Content& content, Gift gift, int level);

/// The damage figure of a trigger's, an ability's or a pickup's effects.
inline float effect_damage(float authored, Potency potency, const Stats& stats) {
    return authored * potency.strength * stats.damage;
}

/// It takes the place of the cast weapon's own damage.
inline float cast_damage(float casters, const effect::Cast& cast) {
    return std::min(casters * cast.share, most_damage);
}

/// A cast weapon is at its first level.
WeaponLevel cast_figures(const Loadout& loadout, const Stats& stats, const effect::Cast& cast, float casters_damage);

/// Only a chance below 1 is changed by frequency and luck.
inline float trigger_chance(const Trigger& trigger, Potency potency, const Stats& stats) {
    return trigger.chance < 1 ? std::min(trigger.chance * potency.frequency * stats.luck, 1.0F) : 1;
}

inline float blast_radius(const effect::Blast& blast, const Stats& stats) {
    return blast.radius * stats.area;
}

inline float ability_cooldown(const Ability& ability, const Stats& stats) {
    return ability.cooldown * stats.cooldown * stats.ability_cooldown;
}

/// The shots of a potion or of an enemy's weapon, which carry no fraction over to the next use.
inline int whole_shots(const WeaponLevel& figures) {
    return std::max(static_cast<int>(figures.count), 1);
}

inline float orbit_radius(const WeaponLevel& figures) {
    return std::max(figures.range, tightest_orbit);
}

/// Each use ends before the next begins.
inline float orbit_duration(const WeaponLevel& figures) {
    return std::min(figures.duration, figures.cooldown);
}

/// The place of a key in the table of figures. A key that is not there does not compile.
consteval std::size_t figure_row(std::string_view key) {
    std::size_t row = 0;
    while (names_of(Figure{}).at(row) != key) ++row;
    return row;
}
consteval Figure figure_named(std::string_view key) {
    return static_cast<Figure>(figure_row(key));
}

/// Whether play rounds it down to a whole number.
bool is_whole(Stat stat);
bool is_whole(Figure figure);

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
