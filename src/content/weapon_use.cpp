#include "content/weapon_use.h"

#include "core/match.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

bool picks_a_target(const WeaponDef& weapon, WeaponUse use) {
    return (use == WeaponUse::held || use == WeaponUse::cast) && weapon.targeting != Targeting::aimed &&
           weapon.targeting != Targeting::ahead;
}

/// Must match `sim/weapons/launch.cpp` and `sim/weapons/flight.cpp`, and for enemies `sim/ai/marked_shots.cpp`.
bool motion_reads(const WeaponDef& weapon, WeaponUse use, Figure figure) {
    using namespace motion;
    const Motion& kind = weapon.motion;
    const auto* homing = std::get_if<Homing>(&kind);
    switch (static_cast<std::size_t>(figure)) {
        case figure_row("area"): return !is_any<Sentry>(kind);
        case figure_row("range"):
            if (is_any<Straight>(kind)) return picks_a_target(weapon, use);
            return homing != nullptr ? use != WeaponUse::shot : !is_radial(kind);
        case figure_row("speed"): return is_any<Straight, Homing, Arc, Boomerang, Orbit, motion::Wave, Lob>(kind);
        case figure_row("duration"): return is_any<Straight, Homing, Boomerang, Orbit, Beam, Mine, Pool, Sentry>(kind);
        case figure_row("pierce"): return is_any<Hitscan, Chain, Straight, Homing, Arc>(kind);
        case figure_row("bounce"): return is_any<Straight>(kind) || (homing != nullptr && !homing->soars);
        default: return true;
    }
}

std::string_view motion_name(const Motion& motion) {
    return std::visit([](const auto& kind) { return kind.verb; }, motion);
}

std::string why_damage_is_ignored(const WeaponDef& weapon, WeaponUse use, const Content& content) {
    if (use == WeaponUse::cast) return "a cast uses its caster's damage, times the cast's share";
    const auto by_trigger = [&](const Trigger& trigger) { return uses_damage(trigger.effects, content); };
    const bool used = use == WeaponUse::shot || uses_damage(weapon.effects, content) ||
                      uses_damage(weapon.ending, content) ||
                      (use == WeaponUse::held && std::ranges::any_of(weapon.triggers, by_trigger));
    return used ? "" : "none of the weapon's effects deals damage";
}

void follow_casts(const Content& content, const Effects& effects, Id<WeaponDef> wanted, CastRoute& route,
                  std::vector<CastRoute>& found) {
    for (const Effect& effect : effects) {
        const auto* cast = std::get_if<effect::Cast>(&effect);
        if (cast == nullptr) continue;
        route.casts.push_back(*cast);
        if (cast->weapon == wanted) found.push_back(route);
        follow_casts(content, content.weapons[cast->weapon].effects, wanted, route, found);
        follow_casts(content, content.weapons[cast->weapon].ending, wanted, route, found);
        route.casts.pop_back();
    }
}

} // namespace

std::vector<WeaponUse> WeaponUsers::uses() const {
    std::vector<WeaponUse> found;
    if (held()) found.push_back(WeaponUse::held);
    if (caster) found.push_back(WeaponUse::cast);
    if (brewed_on) found.push_back(WeaponUse::thrown);
    if (shooter) found.push_back(WeaponUse::shot);
    return found;
}

std::vector<WeaponUsers> weapon_users(const Content& content) {
    std::vector<WeaponUsers> users(content.weapons.size());
    const auto keep_first = [](auto& first, auto next) {
        if (!first) first = next;
    };
    for (std::size_t i = 0; i < users.size(); ++i) users[i].offered = content.weapons.defs[i].weight > 0;
    for (const CharacterDef& character : content.characters.defs) {
        users[character.primary.index].primary = true;
        for (const Id<WeaponDef> starter : character.starters) users[starter.index].starter = true;
    }
    for (const EvolutionDef& recipe : content.evolutions.defs) users[recipe.result.index].evolved = true;
    each_gift(content, [&](Gift gift) {
        for (const EffectList& list : effect_lists(content, gift))
            for (const Effect& effect : list.effects)
                if (const auto* cast = std::get_if<effect::Cast>(&effect))
                    keep_first(users[cast->weapon.index].caster, gift);
    });
    for (std::size_t i = 0; i < content.stages.size(); ++i)
        if (const auto* vigil = std::get_if<stage_kind::Vigil>(&content.stages.defs[i].goal))
            for (const PotionDef& potion : vigil->potions)
                keep_first(users[potion.weapon.index].brewed_on, Id<StageDef>::at(i));
    for (std::size_t i = 0; i < content.enemies.size(); ++i)
        for (const AttackDef& attack : content.enemies.defs[i].attacks)
            if (const auto* shoot = std::get_if<action::Shoot>(&attack.action))
                keep_first(users[shoot->weapon.index].shooter, Id<EnemyDef>::at(i));
    return users;
}

std::vector<EffectList> effect_lists(const Content& content, Gift gift) {
    std::vector<EffectList> lists;
    const auto add_triggers = [&](const std::vector<Trigger>& triggers) {
        for (const Trigger& trigger : triggers) lists.push_back({trigger.effects, trigger.damage, &trigger});
    };
    if (const auto id = gift.as<WeaponDef>()) {
        lists.push_back({content.weapons[id].effects});
        lists.push_back({content.weapons[id].ending});
        add_triggers(content.weapons[id].triggers);
    }
    if (const auto id = gift.as<CharacterDef>())
        lists.push_back({content.characters[id].ability.effects, content.characters[id].ability.damage});
    if (const auto id = gift.as<PickupDef>())
        lists.push_back({content.pickups[id].effects, content.pickups[id].damage});
    each_perk(content, gift, 1, [&](const HeldPerk& held) { add_triggers(held.perk.triggers); });
    return lists;
}

bool uses_damage(const Effect& effect, const Content& content) {
    const auto hurts = [&](Id<StatusDef> status) { return content.statuses[status].share_per_second > 0; };
    return match(
        effect, [](const auto&) { return false; }, [](const effect::Damage& e) { return e.share > 0; },
        [&](const effect::Afflict& e) { return e.share > 0 && hurts(e.status); },
        [](const effect::Blast& e) { return e.share > 0; }, [](const effect::Hazard&) { return true; },
        [&](const effect::Cast& e) {
            const WeaponDef& weapon = content.weapons[e.weapon];
            return e.share > 0 && (uses_damage(weapon.effects, content) || uses_damage(weapon.ending, content));
        });
}

bool uses_damage(const Effects& effects, const Content& content) {
    return std::ranges::any_of(effects, [&](const Effect& effect) { return uses_damage(effect, content); });
}

std::string why_ignored(const WeaponDef& weapon, WeaponUse use, Figure figure, const Content& content) {
    constexpr auto users = names("", "a cast", "a potion", "an enemy's shot");
    const std::string_view user = users[static_cast<std::size_t>(use)];
    const bool held = use == WeaponUse::held;
    if (figure == figure_named("damage")) return why_damage_is_ignored(weapon, use, content);
    if (figure == figure_named("mana") && !held) return fmt::format("{} costs no mana", user);
    // An orbit ends when its cooldown does, however it was started.
    if (figure == figure_named("cooldown") && !held && !is_any<motion::Orbit>(weapon.motion))
        return fmt::format("{} has no cooldown of its own", user);
    if (figure == figure_named("count") && std::holds_alternative<pattern::Single>(weapon.pattern))
        return R"(the pattern "single" fires one shot; "fan", "burst" and "ring" fire more)";
    if (figure == figure_named("pierce") && use == WeaponUse::shot && !is_any<motion::Chain>(weapon.motion))
        return "an enemy's shot pierces only if it is a chain";
    if (motion_reads(weapon, use, figure)) return "";
    if (figure == figure_named("range"))
        return is_radial(weapon.motion)
                   ? fmt::format("the motion \"{}\" reaches as far as its area", motion_name(weapon.motion))
                   : "this shot picks no target, and flies for its speed times its duration";
    if (figure == figure_named("bounce") && is_any<motion::Homing>(weapon.motion))
        return "a shot that soars meets no walls";
    return fmt::format("the motion \"{}\" has no use for {}", motion_name(weapon.motion), name_of(figure));
}

bool is_cosmetic(const WeaponDef& weapon, WeaponUse use, Figure figure) {
    if (figure == figure_named("area")) return is_any<motion::Sentry>(weapon.motion) && weapon.size == 0;
    return figure == figure_named("range") && use == WeaponUse::held && is_any<motion::Straight>(weapon.motion);
}

std::vector<CastRoute> cast_routes(const Content& content, Id<WeaponDef> weapon) {
    const std::vector<WeaponUsers> users = weapon_users(content);
    std::vector<CastRoute> found;
    each_gift(content, [&](Gift gift) {
        const Id<WeaponDef> caster = gift.as<WeaponDef>();
        const bool never_held = caster && users[caster.index].never_held();
        if (never_held && !users[caster.index].brewed_on) return;
        for (const EffectList& list : effect_lists(content, gift)) {
            CastRoute route{gift, list.damage};
            if (!never_held || list.trigger == nullptr) follow_casts(content, list.effects, weapon, route, found);
        }
    });
    return found;
}

float damage_along(const CastRoute& route, const Loadout& loadout, const Stats& stats, int level) {
    const Id<WeaponDef> caster = route.source.as<WeaponDef>();
    float damage = caster ? figure_value(loadout, stats, caster, level, figure_named("damage"))
                          : effect_damage(route.damage, potency_of(loadout.content, route.source, level), stats);
    for (const effect::Cast& cast : route.casts) damage = cast_damage(damage, cast);
    return damage;
}

} // namespace totality
