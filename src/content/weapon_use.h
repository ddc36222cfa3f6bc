/// How each weapon comes to be used, and which of its figures play reads in each case. The audit, the cards, `explain`
/// and `lab dps` all ask here.
#pragma once

#include "content/pipeline.h"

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
    // The first of each.
    Gift caster;
    Id<StageDef> brewed_on;
    Id<EnemyDef> shooter;

    bool automatic() const { return offered || starter || evolved; }
    bool held() const { return primary || automatic(); }
    /// Empty where nothing uses it.
    std::vector<WeaponUse> uses() const;
    /// Whether it is only cast, thrown or shot by enemies. One that nothing uses can still be given with `--with`.
    bool never_held() const { return !held() && !uses().empty(); }
};

/// By the weapon's index.
std::vector<WeaponUsers> weapon_users(const Content& content);

/// A list of effects in a definition, with the damage figure that is written beside it. A weapon's comes from its
/// level instead.
struct EffectList {
    const Effects& effects;
    float damage = 0;
    const Trigger* trigger = nullptr;
};
std::vector<EffectList> effect_lists(const Content& content, Gift gift);

/// Whether the effect's result depends on the damage figure.
bool uses_damage(const Effect& effect, const Content& content);
bool uses_damage(const Effects& effects, const Content& content);

/// Why play ignores this figure when the weapon is used in this way; empty if it does not.
std::string why_ignored(const WeaponDef& weapon, WeaponUse use, Figure figure, const Content& content);
/// Whether a figure that play ignores still changes how the weapon is drawn or rated.
bool is_cosmetic(const WeaponDef& weapon, WeaponUse use, Figure figure);

/// One way in which a weapon is cast: from a gift, perhaps through other casts.
struct CastRoute {
    Gift source;
    float damage = 0;                ///< as in EffectList
    std::vector<effect::Cast> casts; ///< in order; the last is of the weapon
};
std::vector<CastRoute> cast_routes(const Content& content, Id<WeaponDef> weapon);

/// The damage figure that the weapon has at the end of the route, with the source at this level.
float damage_along(const CastRoute& route, const Loadout& loadout, const Stats& stats, int level);

} // namespace totality
