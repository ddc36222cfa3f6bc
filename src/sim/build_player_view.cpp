#include "sim/build_player_view.h"

#include "sim/players/player_stats.h"
#include "sim/weapons/firing.h"

namespace totality {
namespace {

bool is_item_inactive(GrantableId grantable, int level, const Player& player, const BuildScope& scope, Tick now) {
    const Content& content = scope.loadout.content;
    bool active = false;
    each_perk(content, grantable, level,
              [&](const HeldPerk& held) { active = active || (held.perk.has_passives() && scope.is_active(held)); });
    for (const TriggerState& trigger_state : player.triggers) {
        if (trigger_state.source != grantable) continue;
        const Trigger& trigger = trigger_of(trigger_state, content);
        active = active || ((trigger.on == TriggerEventKind::timer || trigger_state.ready_at - now < ticks(1)) &&
                            (trigger.uses == 0 || trigger_state.used < trigger.uses(scope)));
    }
    return !active;
}

void fill_build_view(const Player& player, const BuildScope& scope, Tick now, PlayerView& view) {
    const Content& content = scope.loadout.content;
    view.build = player.build;
    view.weapon_slots = static_cast<int>(player.stats.weapon_slots);
    view.item_slots = static_cast<int>(player.stats.item_slots);
    view.weapons.clear();
    for (const HeldWeapon& held : player.weapons) {
        const FiringStyle style = firing_style(content, held.kind, held.form);
        view.weapons.push_back({held.kind, held.stats.area,
                                is_radial(style.motion) ? held.stats.area : held.stats.range,
                                is_in_use(player, held, content), style.motion_change});
    }
    view.inactive_items.clear();
    player.build.each<ItemDef>([&](Id<ItemDef> item, int level) {
        if (is_item_inactive(item, level, player, scope, now)) view.inactive_items.emplace_back(item);
    });
    view.damage_dealt.clear();
    for (const DamageTotal& total : player.damage_dealt)
        view.damage_dealt.push_back({total.source, static_cast<float>(total.damage())});
}

void fill_player_view(const Player& player, Tick now, PlayerView& view) {
    view.character = player.character;
    view.position = player.position;
    view.step = player.step;
    view.facing = player.facing;
    view.health = player.health;
    view.max_health = player.stats.health;
    view.mana = player.mana;
    view.max_mana = player.stats.mana;
    view.speed = player.stats.speed;
    view.vision = player.stats.vision;
    view.ability_charge = now >= player.ability_ready ? 1
                                                      : (now - player.ability_used).seconds() /
                                                            (player.ability_ready - player.ability_used).seconds();
    view.dashing = player.dashing(now);
    view.hurt_at = player.hurt_at;
    view.last_attacker = player.last_attacker;
    view.last_cause = player.last_cause;
    view.invulnerable = now < player.invulnerable_until;
    view.ingredients = player.ingredients;
    view.potions = player.potions;
    view.revive_progress = player.revive_progress;
}

void fill_gauges(const Player& player, const BuildScope& scope, PlayerView& view) {
    const Catalog<VariableDef>& variables = scope.loadout.content.variables;
    view.gauges.clear();
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const VariableDef& def = variables.defs[i];
        const auto add = [&, id = Id<VariableDef>::at(i)](Id<WeaponDef> weapon, int level) {
            scope.subject = {.level = level, .weapon = weapon};
            if (def.show_when(scope)) view.gauges.push_back({id, weapon, scope.variable(id), scope.variable_max(id)});
        };
        if (def.show == GaugeStyle::hidden || is_per_object(def.owner)) continue;
        if (def.owner == VariableOwner::weapon)
            player.build.each<WeaponDef>(add);
        else
            add({}, 1);
    }
}

/// An active item's readiness is its cooldown's. While its condition does not hold, it is 0.
void fill_timers(const Player& player, const BuildScope& scope, Tick now, PlayerView& view) {
    view.statuses.clear();
    player.build.each<StatusDef>([&](Id<StatusDef> status, int) {
        const auto timer = std::ranges::find(player.status_timers, status, &StatusTimer::status);
        view.statuses.push_back(
            {status, timer == player.status_timers.end()
                         ? 1
                         : saturate((timer->until - now).seconds() / std::max(timer->duration, Tick{1}).seconds())});
    });
    view.actives.clear();
    for (const TriggerState& state : player.triggers) {
        if (state.on != TriggerEventKind::use || std::ranges::count(view.actives, state.source, &TimerView::source) > 0)
            continue;
        const Trigger& trigger = trigger_of(state, scope.loadout.content);
        scope.subject = {state.level, state.scale.strength, state.source.as<WeaponDef>()};
        const bool is_usable = trigger.when.holds(scope) && (trigger.uses == 0 || state.used < trigger.uses(scope));
        view.actives.push_back(
            {state.source, now < state.ready_at
                               ? saturate((now - state.last_used).seconds() /
                                          std::max(state.ready_at - state.last_used, Tick{1}).seconds())
                           : is_usable ? 1.0F
                                       : 0.0F});
    }
}

} // namespace

void build_player_view(const Player& player, const Content& content, Tick now, PlayerView& view) {
    const Loadout loadout = player.loadout(content);
    const BuildScope scope{loadout, player.stats};
    fill_player_view(player, now, view);
    fill_build_view(player, scope, now, view);
    fill_gauges(player, scope, view);
    fill_timers(player, scope, now, view);
    if (content.index.has_formulas) view.facts = player.facts;
}

} // namespace totality
