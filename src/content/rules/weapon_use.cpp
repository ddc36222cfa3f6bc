#include "content/rules/weapon_use.h"

#include "content/modes/mode_content.h"
#include "core/match.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

bool picks_a_target(const WeaponDef& weapon, WeaponUse use) {
    return (use == WeaponUse::held || use == WeaponUse::cast) && picks_enemy(weapon.targeting);
}

/// Must match `sim/weapons/projectile_spawn.cpp` and `sim/weapons/projectile_update.cpp`, and for enemies
/// `sim/ai/telegraphed_shots.cpp`.
bool motion_reads_stat(const WeaponDef& weapon, WeaponUse use, WeaponStat weapon_stat) {
    using namespace motion;
    const Motion& kind = weapon.motion;
    const auto* homing = std::get_if<Homing>(&kind);
    switch (static_cast<std::size_t>(weapon_stat)) {
        case weapon_stat_index("area"): return !is_any<Sentry>(kind);
        case weapon_stat_index("range"):
            if (is_any<Straight>(kind)) return picks_a_target(weapon, use);
            return homing != nullptr ? use != WeaponUse::shot : !is_radial(kind);
        case weapon_stat_index("speed"):
            return is_any<Straight, Homing, Arc, Boomerang, Orbit, motion::Wave, Lob>(kind);
        case weapon_stat_index("duration"):
            return is_any<Straight, Homing, Boomerang, Orbit, Beam, Mine, Pool, Sentry>(kind);
        case weapon_stat_index("pierce"): return is_any<Hitscan, Chain, Straight, Homing, Arc>(kind);
        case weapon_stat_index("bounce"):
            return is_any<Straight>(kind) || (homing != nullptr && !homing->flies_over_obstacles);
        default: return true;
    }
}

std::string_view motion_name(const Motion& motion) {
    return std::visit([](const auto& kind) { return kind.variant_name; }, motion);
}

std::string why_damage_is_ignored(const WeaponDef& weapon, WeaponUse use, const Content& content) {
    if (use == WeaponUse::cast) return "a cast uses its caster's damage, times the cast's share";
    const auto by_trigger = [&](const Trigger& trigger) { return uses_damage(trigger.effects, content); };
    const bool used = use == WeaponUse::shot || uses_damage(weapon.effects, content) ||
                      uses_damage(weapon.ending, content) || uses_damage(weapon.flight, content) ||
                      (use == WeaponUse::held && std::ranges::any_of(weapon.triggers, by_trigger));
    return used ? "" : "none of the weapon's effects deals damage";
}

void follow_casts(const Content& content, const Effects& effects, Id<WeaponDef> wanted, CastRoute& route,
                  std::vector<CastRoute>& found) {
    for (const Effect* effect : all_effects(effects)) {
        const auto* cast = std::get_if<effect::Cast>(effect);
        if (cast == nullptr || cast->hostile) continue;
        route.casts.push_back(*cast);
        if (cast->weapon == wanted) found.push_back(route);
        for (const auto list : {&WeaponDef::effects, &WeaponDef::flight, &WeaponDef::ending})
            follow_casts(content, content.weapons[cast->weapon].*list, wanted, route, found);
        route.casts.pop_back();
    }
}

} // namespace

std::vector<WeaponUse> WeaponUsers::uses() const {
    std::vector<WeaponUse> found;
    if (held()) found.push_back(WeaponUse::held);
    if (caster) found.push_back(WeaponUse::cast);
    if (potion_stage) found.push_back(WeaponUse::thrown);
    if (shooter) found.push_back(WeaponUse::shot);
    return found;
}

std::vector<WeaponUsers> weapon_users(const Content& content) {
    std::vector<WeaponUsers> users(content.weapons.size());
    const auto keep_first = [](auto& first, auto next) {
        if (!first) first = next;
    };
    for (std::size_t i = 0; i < users.size(); ++i) users[i].offered = content.weapons.defs[i].weight.can_be_positive();
    for (const CharacterDef& character : content.characters.defs) {
        users[character.primary.index].primary = true;
        for (const Id<WeaponDef> starter : character.starters) users[starter.index].starter = true;
    }
    for (const EvolutionDef& recipe : content.evolutions.defs) users[recipe.result.index].evolved = true;
    for (const CharacterDef& character : content.characters.defs)
        for (const EvolutionDef& recipe : content.evolutions.defs)
            if (can_evolve_primary(content, recipe) && evolves_from(content, recipe.result, character.primary))
                users[recipe.result.index].primary = true;
    for (const ChallengeDef& challenge : content.challenges.defs)
        for (const CardId card : challenge.with)
            if (const auto weapon = card.as<WeaponDef>()) users[weapon.index].given = true;
    each_grantable(content, [&](GrantableId grantable) {
        for (const EffectList& list : effect_lists(content, grantable))
            for (const Effect* effect : all_effects(list.effects)) {
                if (const auto* cast = std::get_if<effect::Cast>(effect))
                    keep_first(users[cast->weapon.index].caster, grantable);
                if (const auto* give = std::get_if<effect::Give>(effect); give != nullptr && give->card.as<WeaponDef>())
                    users[give->card.as<WeaponDef>().index].given = true;
            }
    });
    for (const WeaponDef& weapon : content.weapons.defs)
        if (weapon.merge) users[weapon.merge->into.index].given = true;
    for (const AllyDef& ally : content.allies.defs)
        if (ally.weapon) users[ally.weapon.index].given = true;
    for (std::size_t i = 0; i < content.stages.size(); ++i) {
        const StageDef& stage = content.stages.defs[i];
        for (const PotionDef& potion : mode_content(stage).potions(stage))
            keep_first(users[potion.weapon.index].potion_stage, Id<StageDef>::at(i));
    }
    for (std::size_t i = 0; i < content.enemies.size(); ++i)
        for (const AttackDef& attack : content.enemies.defs[i].attacks)
            if (const auto* shoot = std::get_if<action::Shoot>(&attack.action))
                keep_first(users[shoot->weapon.index].shooter, Id<EnemyDef>::at(i));
    return users;
}

std::vector<EffectList> effect_lists(const Content& content, GrantableId grantable) {
    std::vector<EffectList> lists;
    if (const auto id = grantable.as<WeaponDef>()) {
        lists.push_back({content.weapons[id].effects});
        lists.push_back({content.weapons[id].ending});
        lists.push_back({content.weapons[id].flight});
    }
    if (const auto id = grantable.as<CharacterDef>())
        lists.push_back({content.characters[id].ability.effects, content.characters[id].ability.damage});
    if (const auto id = grantable.as<AbilityDef>())
        lists.push_back({content.abilities[id].ability.effects, content.abilities[id].ability.damage});
    if (const auto id = grantable.as<PickupDef>())
        lists.push_back({content.pickups[id].effects, content.pickups[id].damage});
    if (const auto id = grantable.as<AllyDef>())
        for (const Effects* effects : {&content.allies[id].touch, &content.allies[id].ending})
            lists.push_back({*effects, content.allies[id].damage});
    if (const auto id = grantable.as<StageDef>())
        for (const FlowPhase& phase : content.stages[id].flow)
            for (const Effects* effects : {&phase.begin, &phase.end}) lists.push_back({*effects});
    each_perk(content, grantable, 1, [&](const HeldPerk& held) {
        for (const WeaponChange& change : held.perk.weapon_changes)
            for (const Effects* effects : {&change.effects, &change.ending, &change.flight})
                lists.push_back({*effects, WeaponStats{}.damage});
    });
    for (const Trigger* trigger : triggers_of(content, grantable))
        lists.push_back({trigger->effects, trigger->damage, trigger});
    return lists;
}

std::vector<const Trigger*> triggers_of(const Content& content, GrantableId grantable) {
    std::vector<const Trigger*> found;
    const auto add = [&](const std::vector<Trigger>& triggers) {
        for (const Trigger& trigger : triggers) found.push_back(&trigger);
    };
    grantable.visit([&]<class Def>(Id<Def> id) {
        if constexpr (requires(const Def& def) { def.triggers; }) add(catalog_of<Def>(content)[id].triggers);
    });
    each_perk(content, grantable, 1, [&](const HeldPerk& held) { add(held.perk.triggers); });
    return found;
}

bool uses_damage(const Effect& effect, const Content& content) {
    const auto deals_damage = [&](Id<StatusDef> status) {
        return content.statuses[status].damage_fraction_per_second.can_be_positive();
    };
    return match(
        effect,
        [&](const auto&) {
            bool found = false;
            each_inner_list(effect, [&](const Effects& inner) { found = found || uses_damage(inner, content); });
            return found;
        },
        [](const effect::Damage& e) { return e.fraction.can_be_positive(); },
        [&](const effect::ApplyStatus& e) { return e.fraction.can_be_positive() && deals_damage(e.status); },
        [](const effect::Blast& e) { return e.fraction.can_be_positive(); }, [](const effect::Hazard&) { return true; },
        [&](const effect::Cast& e) {
            const WeaponDef& weapon = content.weapons[e.weapon];
            return e.fraction.can_be_positive() &&
                   (uses_damage(weapon.effects, content) || uses_damage(weapon.ending, content) ||
                    uses_damage(weapon.flight, content));
        });
}

bool uses_damage(const Effects& effects, const Content& content) {
    return std::ranges::any_of(effects, [&](const Effect& effect) { return uses_damage(effect, content); });
}

std::string why_stat_is_ignored(const WeaponDef& weapon, WeaponUse use, WeaponStat weapon_stat,
                                const Content& content) {
    constexpr auto users = names("", "a cast", "a potion", "an enemy's shot");
    const std::string_view user = users[static_cast<std::size_t>(use)];
    const bool held = use == WeaponUse::held;
    if (weapon_stat == weapon_stat_named("damage")) return why_damage_is_ignored(weapon, use, content);
    if (weapon_stat == weapon_stat_named("mana") && !held) return fmt::format("{} costs no mana", user);
    // An orbit ends when its cooldown does, however it was started.
    if (weapon_stat == weapon_stat_named("cooldown") && !held && !is_any<motion::Orbit>(weapon.motion))
        return fmt::format("{} has no cooldown of its own", user);
    if (weapon_stat == weapon_stat_named("count") && std::holds_alternative<pattern::Single>(weapon.pattern))
        return R"(the pattern "single" fires one shot; "fan", "burst" and "ring" fire more)";
    if (weapon_stat == weapon_stat_named("pierce") && use == WeaponUse::shot && !is_any<motion::Chain>(weapon.motion))
        return "an enemy's shot pierces only if it is a chain";
    if (motion_reads_stat(weapon, use, weapon_stat)) return "";
    if (weapon_stat == weapon_stat_named("range"))
        return is_radial(weapon.motion)
                   ? fmt::format("the motion \"{}\" reaches as far as its area", motion_name(weapon.motion))
                   : "this shot picks no target, and flies for its speed times its duration";
    if (weapon_stat == weapon_stat_named("bounce") && is_any<motion::Homing>(weapon.motion))
        return "the shot flies over obstacles, so it never bounces";
    return fmt::format("the motion \"{}\" has no use for {}", motion_name(weapon.motion), name_of(weapon_stat));
}

bool is_cosmetic_stat(const WeaponDef& weapon, WeaponUse use, WeaponStat weapon_stat) {
    if (weapon_stat == weapon_stat_named("area")) return is_any<motion::Sentry>(weapon.motion) && weapon.size == 0;
    return weapon_stat == weapon_stat_named("range") && use == WeaponUse::held &&
           is_any<motion::Straight>(weapon.motion);
}

std::vector<CastRoute> cast_routes(const Content& content, Id<WeaponDef> weapon) {
    const std::vector<WeaponUsers> users = weapon_users(content);
    std::vector<CastRoute> found;
    each_grantable(content, [&](GrantableId grantable) {
        const Id<WeaponDef> caster = grantable.as<WeaponDef>();
        const bool never_held = caster && users[caster.index].never_held();
        if (never_held && !users[caster.index].potion_stage) return;
        for (const EffectList& list : effect_lists(content, grantable)) {
            CastRoute route{grantable, list.damage};
            if (!never_held || list.trigger == nullptr) follow_casts(content, list.effects, weapon, route, found);
        }
    });
    return found;
}

float cast_route_damage(const CastRoute& route, const Loadout& loadout, const Stats& stats, int level) {
    const Id<WeaponDef> caster = route.source.as<WeaponDef>();
    float damage = caster ? weapon_stat_value(loadout, stats, caster, level, weapon_stat_named("damage"))
                          : effect_damage(route.damage, perk_scale_of(loadout.content, route.source, level), stats);
    for (const effect::Cast& cast : route.casts) damage = cast_damage(damage, cast.fraction.value);
    return damage;
}

} // namespace totality
