#include "sim/players/player_stats.h"

namespace totality {
namespace {

void recompute_stats(Player& player, const Content& content) {
    const Loadout loadout = player.loadout(content);
    const Stats before = std::exchange(player.stats, player_stats(loadout));
    if (player.stats.health != before.health) player.health = player.health / before.health * player.stats.health;
    if (player.stats.mana != before.mana) player.mana = player.mana / before.mana * player.stats.mana;
    for (HeldWeapon& held : player.weapons)
        held.stats = compute_weapon_stats(loadout, player.stats, held.kind, player.build.level_of(held.kind));
}

void sync_weapons(Player& player) {
    std::erase_if(player.weapons, [&](const HeldWeapon& held) { return !player.build.has(held.kind); });
    player.build.each<WeaponDef>([&](Id<WeaponDef> kind, int) {
        if (std::ranges::count(player.weapons, kind, &HeldWeapon::kind) == 0) player.weapons.push_back({kind});
    });
}

/// Existing triggers keep their cooldowns and counters.
void sync_triggers(Player& player, const Content& content) {
    std::erase_if(player.triggers,
                  [&](const TriggerState& trigger_state) { return !player.build.has(trigger_state.source); });
    player.trigger_mask = 0;
    const auto add_triggers = [&](GrantableId source, const std::vector<Trigger>& triggers, int slot, PerkScale scale) {
        constexpr auto key = [](const TriggerState& trigger_state) {
            return std::pair{trigger_state.source, trigger_state.slot};
        };
        for (const Trigger& trigger : triggers) {
            const TriggerState fresh{source, slot++, trigger.on};
            auto entry = std::ranges::lower_bound(player.triggers, key(fresh), {}, key);
            if (entry == player.triggers.end() || key(*entry) != key(fresh))
                entry = player.triggers.insert(entry, fresh);
            entry->scale = scale;
            entry->on = trigger.on;
            player.trigger_mask |= 1U << static_cast<unsigned>(trigger.on);
        }
    };
    each_perk(content, player.build, [&](const HeldPerk& held) {
        add_triggers(held.source, held.perk.triggers, held.side * static_cast<int>(max_triggers), held.scale);
    });
    for (const HeldWeapon& held : player.weapons) add_triggers(held.kind, content.weapons[held.kind].triggers, 0, {});
}

} // namespace

void apply_build(Player& player, const Content& content) {
    sync_weapons(player);
    sync_triggers(player, content);
    recompute_stats(player, content);
}

void rebuild_derived_stats(Player& player, const Content& content) {
    player.radius = content.characters[player.character].radius;
    player.stats = player_stats(player.loadout(content));
    apply_build(player, content);
}

Player new_player(const Content& content, Id<CharacterDef> character, Vec2 position) {
    const CharacterDef& def = content.characters[character];
    Player player{.character = character,
                  .position = position,
                  .anchor = position,
                  .radius = def.radius,
                  .health = def.stats.health,
                  .mana = def.stats.mana,
                  .build = starting_build(content, character),
                  .stats = def.stats};
    player.weapons.push_back({def.primary});
    apply_build(player, content);
    return player;
}

void reserve(Player& player, const Content& content) {
    const std::size_t grantables = grantable_count(content);
    player.build.held.reserve(grantables);
    player.pending_offers.chests.reserve(content.rules().loot.pickup_cap);
    player.pending_offers.banished.reserve(grantables);
    player.weapons.reserve(content.weapons.size());
    player.triggers.reserve(grantables * max_triggers);
    player.damage_dealt.reserve(grantables);
    player.ingredients.held.reserve(content.pickups.size());
    player.potions.reserve(content.rules().interactables.potion_capacity);
}

void grant(Player& player, GrantableId grantable, const Content& content) {
    if (const auto id = grantable.as<EvolutionDef>()) {
        const EvolutionDef& recipe = content.evolutions[id];
        for (HeldWeapon& held : player.weapons)
            if (held.kind == recipe.ingredients.front().weapon) held = {recipe.result};
    }
    add_to_build(player.build, grantable, content);
    apply_build(player, content);
}

void replace_grantable(Player& player, GrantableId outgoing, GrantableId incoming, const Content& content) {
    player.build.set(outgoing, 0);
    grant(player, incoming, content);
}

void update_conditions(Player& player, const EnemyQuery& enemy_query, const Content& content, Tick now) {
    const CombatRules& rules = content.rules().combat;
    if (distance(player.position, player.anchor) > rules.still_radius) {
        player.anchor = player.position;
        player.anchored_at = now;
    }
    const float still_for = (now - player.anchored_at).seconds();
    PlayerConditionState conditions{player.health / player.stats.health,
                                    player.mana / player.stats.mana,
                                    still_for,
                                    still_for < rules.moving_within && player.anchored_at > Tick{},
                                    0,
                                    (now - player.ability_used).seconds(),
                                    (now - player.hurt_at).seconds()};
    enemy_query.within(disc(player.position, rules.near_radius), [&](std::size_t) { ++conditions.enemies_near; });

    bool changed = false;
    each_perk(content, player.build, [&](const HeldPerk& held) {
        changed = changed || held.perk.when.holds(conditions) != held.perk.when.holds(player.conditions);
    });
    player.conditions = conditions;
    if (changed) recompute_stats(player, content);
}

const Trigger* find_trigger(const TriggerState& trigger_state, const Content& content) {
    const auto in = [](const std::vector<Trigger>& triggers, int slot) {
        return slot >= 0 && slot < std::ssize(triggers) ? &triggers[slot] : nullptr;
    };
    if (const auto id = trigger_state.source.as<WeaponDef>())
        return in(content.weapons[id].triggers, trigger_state.slot);
    const Trigger* found = nullptr;
    each_perk(content, trigger_state.source, 1, [&](const HeldPerk& held) {
        if (found == nullptr)
            found = in(held.perk.triggers, trigger_state.slot - held.side * static_cast<int>(max_triggers));
    });
    return found;
}

HordeScaling horde_scaling_of(std::span<const Player> players, const PartyRules& rules) {
    HordeScaling scaling{0, 0, 0};
    for (const Player& player : players)
        scaling = {std::max(scaling.health, player.stats.enemy_health),
                   std::max(scaling.speed, player.stats.enemy_speed), std::max(scaling.count, player.stats.spawn_rate)};
    const auto others = static_cast<float>(players.size() - 1);
    return {scaling.health * (1 + rules.health * others), scaling.speed,
            scaling.count * (1 + rules.enemy_count * others)};
}

} // namespace totality
