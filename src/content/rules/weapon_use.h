/// Finds how each weapon is used (held, cast, thrown or shot by enemies), and which of its stats the simulation reads
/// in each case. Shared by the audit, card text, `explain` and `lab dps`.
#pragma once

#include "content/rules/stat_pipeline.h"

namespace totality {

enum class WeaponUse : std::uint8_t {
    held,   ///< by a player, at any level
    cast,   ///< by an effect, with that effect's damage
    thrown, ///< as a potion
    shot,   ///< by an enemy
};

struct WeaponUsers {
    bool offered = false;
    bool primary = false;
    bool starter = false;
    bool evolved = false;
    bool given = false; ///< by an effect or a merge, or to an ally
    // Each of these is the first such user found.
    GrantableId caster;
    Id<StageDef> potion_stage;
    Id<EnemyDef> shooter;

    bool automatic() const { return offered || starter || evolved || given; }
    bool held() const { return primary || automatic(); }
    /// Empty if nothing uses the weapon.
    std::vector<WeaponUse> uses() const;
    /// Whether it is only cast, thrown or shot by enemies. An unused weapon can still be granted with `--with`.
    bool never_held() const { return !held() && !uses().empty(); }
};

/// Indexed by weapon.
std::vector<WeaponUsers> weapon_users(const Content& content);

/// A list of effects in a definition, with the damage value authored beside it. For a weapon, the damage comes from its
/// level instead.
struct EffectList {
    const Effects& effects;
    Formula damage;
    const Trigger* trigger = nullptr;
};
std::vector<EffectList> effect_lists(const Content& content, GrantableId grantable);

/// Its own, and those of its perks.
std::vector<const Trigger*> triggers_of(const Content& content, GrantableId grantable);

/// Whether the effect's result depends on the damage value.
bool uses_damage(const Effect& effect, const Content& content);
bool uses_damage(const Effects& effects, const Content& content);

/// Why the simulation ignores this stat when the weapon is used in this way; empty if the stat is used.
std::string why_stat_is_ignored(const WeaponDef& weapon, WeaponUse use, WeaponStat weapon_stat, const Content& content);
/// Whether a stat that the simulation ignores still changes how the weapon is drawn, or its DPS estimate.
bool is_cosmetic_stat(const WeaponDef& weapon, WeaponUse use, WeaponStat weapon_stat);

/// One chain of casts that leads from a grantable to a weapon.
struct CastRoute {
    GrantableId source;
    Formula damage;                  ///< as in EffectList
    std::vector<effect::Cast> casts; ///< in order; the last one casts the weapon
};
std::vector<CastRoute> cast_routes(const Content& content, Id<WeaponDef> weapon);

/// The weapon's damage at the end of the route, with the source at the given level.
float cast_route_damage(const CastRoute& route, const Loadout& loadout, const Stats& stats, int level);

} // namespace totality
