/// The stat pipeline computes player and weapon stats from a build. It always starts from the authored values, so the
/// order in which upgrades were picked never matters.
#pragma once

#include "content/rules/build_scope.h"

namespace totality {

/// One step in the calculation of a stat, recorded so that it can be explained.
struct StatStep {
    enum class Kind : std::uint8_t { authored, add, multiply, blend, bounds, gain };

    Kind kind = Kind::authored;
    GrantableId source;
    double operand = 0;
    double value = 0;                 ///< after this step
    const Formula* formula = nullptr; ///< that gave the operand, if any did
};
using StatTrace = std::vector<StatStep>;

/// A modifier's multiplier, scaled by the perk's strength.
inline float factor_at(float multiply, float strength) {
    return std::max(1 + strength * (multiply - 1), 0.0F);
}

inline float factor_of(const Formula& multiply, float strength, const FormulaScope& scope) {
    return multiply.is_plain() ? factor_at(multiply.value, strength) : multiply(scope);
}

/// A variable's stored value, then every add and every multiply, and its limits.
float variable_value(const Loadout& loadout, Id<VariableDef> variable, StatTrace* trace);

/// (the character's base value + every add) * every multiply, clamped to the stat's bounds.
float stat_value(const Loadout& loadout, Stat stat, StatTrace* trace = nullptr);
Stats player_stats(const Loadout& loadout);

/// Starts from the level's row and scales it by the player's stats, using the weapon's weights. Then applies the weapon
/// modifiers of each kind of grantable in turn (items before pacts, adds before multiplies), and clamps to the bounds.
/// Levels count from 1.
float weapon_stat_value(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level,
                        WeaponStat weapon_stat, StatTrace* trace = nullptr);
WeaponStats compute_weapon_stats(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level);

/// The scale of a grantable's perks at the given level.
PerkScale perk_scale_of(const Content& content, GrantableId grantable, int level);

/// The damage value of the effects of a trigger, an ability or a pickup.
inline float effect_damage(const Formula& authored, PerkScale scale, const Stats& stats, const FormulaScope& scope) {
    return authored.is_plain() ? authored.value * scale.strength * stats.damage : authored(scope);
}

/// The same, estimated.
inline float effect_damage(const Formula& authored, PerkScale scale, const Stats& stats) {
    return authored.is_plain() ? authored.value * scale.strength * stats.damage : authored.value;
}

/// The damage of a cast, which replaces the cast weapon's own damage.
inline float cast_damage(float caster_damage, float share) {
    return std::min(caster_damage * share, max_weapon_damage);
}

/// A cast weapon always uses its first level. Formulas in the cast have their typical values.
WeaponStats compute_cast_stats(const Loadout& loadout, const Stats& stats, const effect::Cast& cast,
                               float caster_damage);

/// Frequency and luck affect only a plain number below 1. For a formula, this is its typical value.
inline float trigger_chance(const Trigger& trigger, PerkScale scale, const Stats& stats) {
    const float chance = trigger.chance.value;
    return trigger.chance.is_plain() && chance < 1 ? std::min(chance * scale.frequency * stats.luck, 1.0F) : chance;
}

inline float blast_radius(const effect::Blast& blast, const Stats& stats) {
    return blast.radius.value * (blast.radius.is_plain() ? stats.area : 1);
}

inline float ability_cooldown(const Ability& ability, const Stats& stats) {
    return ability.cooldown.is_plain() ? ability.cooldown.value * stats.cooldown * stats.ability_cooldown
                                       : ability.cooldown.value;
}

/// The shot count for a potion or an enemy's weapon. These do not carry a fractional shot over to the next use.
inline int whole_shot_count(const WeaponStats& weapon_stats) {
    return std::max(static_cast<int>(weapon_stats.count), 1);
}

inline float orbit_radius(const WeaponStats& weapon_stats) {
    return std::max(weapon_stats.range, min_orbit_radius);
}

/// Limited to the cooldown, so that each use ends before the next begins.
inline float orbit_duration(const WeaponStats& weapon_stats) {
    return std::min(weapon_stats.duration, weapon_stats.cooldown);
}

/// The index of a key in the field table of `WeaponStats`. An unknown key does not compile.
consteval std::size_t weapon_stat_index(std::string_view key) {
    std::size_t row = 0;
    while (names_of(WeaponStat{}).at(row) != key) ++row;
    return row;
}
consteval WeaponStat weapon_stat_named(std::string_view key) {
    return static_cast<WeaponStat>(weapon_stat_index(key));
}

consteval Stat stat_named(std::string_view key) {
    std::size_t row = 0;
    while (names_of(Stat{}).at(row) != key) ++row;
    return static_cast<Stat>(row);
}

/// Whether the simulation rounds the stat down to an integer.
bool is_integer_stat(Stat stat);
bool is_integer_stat(WeaponStat weapon_stat);

/// The player stat that scales this weapon stat, if there is one.
std::optional<Stat> scaling_stat_of(WeaponStat weapon_stat);

/// The weight of that player stat; 0 if there is none.
float scaling_weight_of(const WeaponScaling& scaling, WeaponStat weapon_stat);

/// Whether a weapon modifier or change selects the weapon that the scope is about.
template <class Filter> bool applies_to(const Filter& filter, const BuildScope& scope) {
    const Loadout& loadout = scope.loadout;
    const Id<WeaponDef> weapon = scope.subject.weapon;
    if (filter.role != WeaponRole::any) {
        const bool primary = primary_in(loadout.content, loadout.build) == weapon;
        // A weapon that is only cast has neither role.
        if (filter.role == WeaponRole::primary ? !primary : primary || !loadout.build.has(weapon)) return false;
    }
    return (!filter.weapon || evolves_from(loadout.content, weapon, filter.weapon)) && filter.when(scope);
}

/// Levels count from 1. A weapon with copies has one row for them all.
inline const WeaponLevel& level_row(const WeaponDef& weapon, int level) {
    return weapon.levels[std::clamp<std::size_t>(level, 1, weapon.levels.size()) - 1];
}

const Formula& formula_in(const WeaponLevel& level, WeaponStat weapon_stat);
void set_value(WeaponStats& weapon_stats, WeaponStat weapon_stat, float value);

const FieldMeta& stat_meta(Stat stat);
const FieldMeta& stat_meta(WeaponStat weapon_stat);
float value_in(const Stats& stats, Stat stat);
float value_in(const WeaponStats& weapon_stats, WeaponStat weapon_stat);

} // namespace totality
