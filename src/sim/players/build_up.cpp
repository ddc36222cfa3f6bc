#include "sim/players/build_up.h"

namespace totality {
namespace {

void refigure(Player& player, const Content& content) {
    const Loadout loadout = player.loadout(content);
    const Stats before = std::exchange(player.stats, player_stats(loadout));
    if (player.stats.health != before.health) player.health = player.health / before.health * player.stats.health;
    if (player.stats.mana != before.mana) player.mana = player.mana / before.mana * player.stats.mana;
    for (HeldWeapon& held : player.weapons)
        held.figures = weapon_figures(loadout, player.stats, held.kind, player.build.level_of(held.kind));
}

void take_up_weapons(Player& player) {
    std::erase_if(player.weapons, [&](const HeldWeapon& held) { return !player.build.has(held.kind); });
    player.build.each<WeaponDef>([&](Id<WeaponDef> kind, int) {
        if (std::ranges::count(player.weapons, kind, &HeldWeapon::kind) == 0) player.weapons.push_back({kind});
    });
}

/// Existing triggers keep their cooldowns and counters.
void arm_triggers(Player& player, const Content& content) {
    std::erase_if(player.triggers, [&](const Armed& armed) { return !player.build.has(armed.source); });
    player.occasions = 0;
    const auto arm = [&](Gift source, const std::vector<Trigger>& triggers, int slot, Potency potency) {
        constexpr auto key = [](const Armed& armed) { return std::pair{armed.source, armed.slot}; };
        for (const Trigger& trigger : triggers) {
            const Armed fresh{source, slot++, trigger.on};
            auto place = std::ranges::lower_bound(player.triggers, key(fresh), {}, key);
            if (place == player.triggers.end() || key(*place) != key(fresh))
                place = player.triggers.insert(place, fresh);
            place->potency = potency;
            place->on = trigger.on;
            player.occasions |= 1U << static_cast<unsigned>(trigger.on);
        }
    };
    each_perk(content, player.build, [&](const HeldPerk& held) {
        arm(held.source, held.perk.triggers, held.side * static_cast<int>(most_triggers), held.potency);
    });
    for (const HeldWeapon& held : player.weapons) arm(held.kind, content.weapons[held.kind].triggers, 0, {});
}

} // namespace

void rebuild(Player& player, const Content& content) {
    take_up_weapons(player);
    arm_triggers(player, content);
    refigure(player, content);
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
    rebuild(player, content);
    return player;
}

void reserve(Player& player, const Content& content) {
    const std::size_t gifts = gift_count(content);
    player.build.held.reserve(gifts);
    player.dues.chests.reserve(content.rules().loot.pickup_cap);
    player.dues.banished.reserve(gifts);
    player.weapons.reserve(content.weapons.size());
    player.triggers.reserve(gifts * most_triggers);
    player.dealt.reserve(gifts);
    player.satchel.held.reserve(content.pickups.size());
    player.belt.reserve(content.rules().fixtures.belt);
}

void grant(Player& player, Gift gift, const Content& content) {
    if (const auto id = gift.as<EvolutionDef>()) {
        const EvolutionDef& recipe = content.evolutions[id];
        for (HeldWeapon& held : player.weapons)
            if (held.kind == recipe.ingredients.front().weapon) held = {recipe.result};
    }
    add_to(player.build, gift, content);
    rebuild(player, content);
}

void exchange(Player& player, Gift outgoing, Gift incoming, const Content& content) {
    player.build.set(outgoing, 0);
    grant(player, incoming, content);
}

void take_stock(Player& player, const Horde& horde, const Content& content, Tick now) {
    const CombatRules& rules = content.rules().combat;
    if (distance(player.position, player.anchor) > rules.still_radius) {
        player.anchor = player.position;
        player.anchored_at = now;
    }
    const float still_for = (now - player.anchored_at).seconds();
    Situation situation{player.health / player.stats.health,
                        player.mana / player.stats.mana,
                        still_for,
                        still_for < rules.moving_within && player.anchored_at > Tick{},
                        0,
                        (now - player.ability_used).seconds(),
                        (now - player.hurt_at).seconds()};
    horde.within(disc(player.position, rules.near_radius), [&](std::size_t) { ++situation.enemies_near; });

    bool turned = false;
    each_perk(content, player.build, [&](const HeldPerk& held) {
        turned = turned || held.perk.when.holds(situation) != held.perk.when.holds(player.situation);
    });
    player.situation = situation;
    if (turned) refigure(player, content);
}

const Trigger* find_trigger(const Armed& armed, const Content& content) {
    const auto in = [](const std::vector<Trigger>& triggers, int slot) {
        return slot >= 0 && slot < std::ssize(triggers) ? &triggers[slot] : nullptr;
    };
    if (const auto id = armed.source.as<WeaponDef>()) return in(content.weapons[id].triggers, armed.slot);
    const Trigger* found = nullptr;
    each_perk(content, armed.source, 1, [&](const HeldPerk& held) {
        if (found == nullptr) found = in(held.perk.triggers, armed.slot - held.side * static_cast<int>(most_triggers));
    });
    return found;
}

Temper temper_of(std::span<const Player> players, const PartyRules& rules) {
    Temper temper{0, 0, 0};
    for (const Player& player : players)
        temper = {std::max(temper.health, player.stats.enemy_health), std::max(temper.speed, player.stats.enemy_speed),
                  std::max(temper.numbers, player.stats.spawn_rate)};
    const auto others = static_cast<float>(players.size() - 1);
    return {temper.health * (1 + rules.health * others), temper.speed, temper.numbers * (1 + rules.numbers * others)};
}

} // namespace totality
