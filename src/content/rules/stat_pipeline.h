/// The stat pipeline computes player and weapon stats from a build. It always starts from the authored values, so the
/// order in which upgrades were picked never matters.
#pragma once

#include "content/rules/build.h"

namespace totality {

/// A build, and the state that decides which of its perks' conditions hold.
struct Loadout {
    const Content& content;
    const Build& build;
    const PlayerConditionState* condition_state = nullptr; ///< if null, only unconditional perks are active
    GrantableId assumed_active;                            ///< this grantable's conditions always count as met

    bool is_active(const HeldPerk& held) const {
        return held.perk.when.always() || held.source == assumed_active ||
               (condition_state != nullptr && held.perk.when.holds(*condition_state));
    }
};

/// One step in the calculation of a stat, recorded so that it can be explained.
struct StatStep {
    enum class Kind : std::uint8_t { authored, add, multiply, blend, bounds };

    Kind kind = Kind::authored;
    GrantableId source;
    double operand = 0;
    double value = 0; ///< after this step
};
using StatTrace = std::vector<StatStep>;

/// A modifier's multiplier, scaled by the perk's strength.
inline float factor_at(float multiply, float strength) {
    return std::max(1 + strength * (multiply - 1), 0.0F);
}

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
inline float effect_damage(float authored, PerkScale scale, const Stats& stats) {
    return authored * scale.strength * stats.damage;
}

/// The damage of a cast, which replaces the cast weapon's own damage.
inline float cast_damage(float caster_damage, const effect::Cast& cast) {
    return std::min(caster_damage * cast.fraction, max_weapon_damage);
}

/// A cast weapon always uses its first level.
WeaponStats compute_cast_stats(const Loadout& loadout, const Stats& stats, const effect::Cast& cast,
                               float caster_damage);

/// Frequency and luck affect only a chance below 1.
inline float trigger_chance(const Trigger& trigger, PerkScale scale, const Stats& stats) {
    return trigger.chance < 1 ? std::min(trigger.chance * scale.frequency * stats.luck, 1.0F) : 1;
}

inline float blast_radius(const effect::Blast& blast, const Stats& stats) {
    return blast.radius * stats.area;
}

inline float ability_cooldown(const Ability& ability, const Stats& stats) {
    return ability.cooldown * stats.cooldown * stats.ability_cooldown;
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

/// Whether the simulation rounds the stat down to an integer.
bool is_integer_stat(Stat stat);
bool is_integer_stat(WeaponStat weapon_stat);

/// The player stat that scales this weapon stat, if there is one.
std::optional<Stat> scaling_stat_of(WeaponStat weapon_stat);

/// The weight of that player stat; 0 if there is none.
float scaling_weight_of(const WeaponScaling& scaling, WeaponStat weapon_stat);

bool applies_to(const Loadout& loadout, const WeaponModifier& modifier, Id<WeaponDef> weapon);

const FieldMeta& stat_meta(Stat stat);
const FieldMeta& stat_meta(WeaponStat weapon_stat);
float value_in(const Stats& stats, Stat stat);
float value_in(const WeaponStats& weapon_stats, WeaponStat weapon_stat);

} // namespace totality
