/// The stat pipeline computes player and weapon stats from a build. It always starts from the authored values, so the
/// order in which upgrades were picked never matters.
#pragma once

#include "content/build.h"

namespace totality {

/// A build, and the state that decides which of its perks' conditions hold.
struct Loadout {
    const Content& content;
    const Build& build;
    const Situation* situation = nullptr; ///< if null, only unconditional perks are active
    Gift assumed;                         ///< this grantable's conditions always count as met

    bool in_force(const HeldPerk& held) const {
        return held.perk.when.always() || held.source == assumed ||
               (situation != nullptr && held.perk.when.holds(*situation));
    }
};

/// One step in the calculation of a stat, recorded so that it can be explained.
struct Step {
    enum class Kind : std::uint8_t { authored, add, multiply, blend, bounds };

    Kind kind = Kind::authored;
    Gift source;
    double operand = 0;
    double value = 0; ///< after this step
};
using Steps = std::vector<Step>;

/// A modifier's multiplier, scaled by the perk's strength.
inline float factor_at(float multiply, float strength) {
    return std::max(1 + strength * (multiply - 1), 0.0F);
}

/// (the character's base value + every add) * every multiply, clamped to the stat's bounds.
float stat_value(const Loadout& loadout, Stat stat, Steps* steps = nullptr);
Stats player_stats(const Loadout& loadout);

/// Starts from the level's row and scales it by the player's stats, using the weapon's weights. Then applies the weapon
/// modifiers of each kind of grantable in turn (items before pacts, adds before multiplies), and clamps to the bounds.
/// Levels count from 1.
float figure_value(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level, Figure figure,
                   Steps* steps = nullptr);
WeaponLevel weapon_figures(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level);

/// The scale of a grantable's perks at the given level.
Potency potency_of(const Content& content, Gift gift, int level);

/// The damage value of the effects of a trigger, an ability or a pickup.
inline float effect_damage(float authored, Potency potency, const Stats& stats) {
    return authored * potency.strength * stats.damage;
}

/// The damage of a cast, which replaces the cast weapon's own damage.
inline float cast_damage(float casters, const effect::Cast& cast) {
    return std::min(casters * cast.share, most_damage);
}

/// A cast weapon always uses its first level.
WeaponLevel cast_figures(const Loadout& loadout, const Stats& stats, const effect::Cast& cast, float casters_damage);

/// Frequency and luck affect only a chance below 1.
inline float trigger_chance(const Trigger& trigger, Potency potency, const Stats& stats) {
    return trigger.chance < 1 ? std::min(trigger.chance * potency.frequency * stats.luck, 1.0F) : 1;
}

inline float blast_radius(const effect::Blast& blast, const Stats& stats) {
    return blast.radius * stats.area;
}

inline float ability_cooldown(const Ability& ability, const Stats& stats) {
    return ability.cooldown * stats.cooldown * stats.ability_cooldown;
}

/// The shot count for a potion or an enemy's weapon. These do not carry a fractional shot over to the next use.
inline int whole_shots(const WeaponLevel& figures) {
    return std::max(static_cast<int>(figures.count), 1);
}

inline float orbit_radius(const WeaponLevel& figures) {
    return std::max(figures.range, tightest_orbit);
}

/// Limited to the cooldown, so that each use ends before the next begins.
inline float orbit_duration(const WeaponLevel& figures) {
    return std::min(figures.duration, figures.cooldown);
}

/// The index of a key in the field table of `WeaponLevel`. An unknown key does not compile.
consteval std::size_t figure_row(std::string_view key) {
    std::size_t row = 0;
    while (names_of(Figure{}).at(row) != key) ++row;
    return row;
}
consteval Figure figure_named(std::string_view key) {
    return static_cast<Figure>(figure_row(key));
}

/// Whether the simulation rounds the stat down to an integer.
bool is_whole(Stat stat);
bool is_whole(Figure figure);

/// The player stat that scales this weapon stat, if there is one.
std::optional<Stat> stat_behind(Figure figure);

/// The weight of that player stat; 0 if there is none.
float weight_of(const Scaling& scaling, Figure figure);

bool applies_to(const Loadout& loadout, const WeaponModifier& modifier, Id<WeaponDef> weapon);

const About& about(Stat stat);
const About& about(Figure figure);
float value_in(const Stats& stats, Stat stat);
float value_in(const WeaponLevel& figures, Figure figure);

} // namespace totality
