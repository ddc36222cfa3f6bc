#include "sim/players/player_stats.h"
#include "content/rules/weapon_use.h"

namespace totality {
namespace {

constexpr std::size_t max_pending_gains = 256;

template <class Index> std::uint32_t mask_of(Index index) {
    return 1U << static_cast<unsigned>(index);
}

LiveStats find_live_stats(const Player& player, const Content& content) {
    LiveStats live;
    each_perk(content, player.build, [&](const HeldPerk& held) {
        const auto varies = [&](const auto& modifier) {
            return !held.perk.when.test.is_constant() || !modifier.add.is_constant() ||
                   !modifier.multiply.is_constant();
        };
        for (const Modifier& modifier : held.perk.modifiers) {
            if (!varies(modifier)) continue;
            if (modifier.stat)
                live.stats |= mask_of(*modifier.stat);
            else
                live.bonuses |= std::uint64_t{1} << content.variables[modifier.variable].bonus.index;
        }
        for (const WeaponModifier& modifier : held.perk.weapon_modifiers)
            if (varies(modifier) || (modifier.when.inputs & ~(reads::weapon | reads::self)) != 0)
                live.weapon_stats |= mask_of(modifier.stat);
        live.weapon_forms = live.weapon_forms || !held.perk.weapon_changes.empty();
        for (const WeaponChange& change : held.perk.weapon_changes)
            live.flight_effects = live.flight_effects || !change.flight.empty();
        live.allies = live.allies || !held.perk.allies.empty();
    });
    player.build.each<WeaponDef>([&](Id<WeaponDef> weapon, int level) {
        for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i)
            if (!formula_in(level_row(content.weapons[weapon], level), static_cast<WeaponStat>(i)).is_constant())
                live.weapon_stats |= mask_of(i);
    });
    return live;
}

/// Recalculates what the masks select, and the weapon stats that a changed stat scales.
void recompute_stats(Player& player, const Content& content, LiveStats stale) {
    const Loadout loadout = player.loadout(content);
    StatSolver solver{loadout, player.stats, stale.stats, stale.bonuses};
    for (std::size_t i = 0; i < player.bonuses.size(); ++i) player.bonuses[i] = solver.bonus(Id<VariableBonus>::at(i));
    const Stats before = std::exchange(player.stats, solver.all_stats());
    if (player.stats.health != before.health) player.health = player.health / before.health * player.stats.health;
    if (player.stats.mana != before.mana) player.mana = player.mana / before.mana * player.stats.mana;
    for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i) {
        const auto stat = static_cast<WeaponStat>(i);
        const std::optional<Stat> scaling = scaling_stat_of(stat);
        if ((stale.weapon_stats & mask_of(i)) == 0 &&
            (!scaling || value_in(before, *scaling) == value_in(player.stats, *scaling)))
            continue;
        for (HeldWeapon& held : player.weapons)
            set_value(held.stats, stat,
                      weapon_stat_value(loadout, player.stats, held.kind, player.build.level_of(held.kind), stat));
    }
    if (stale.weapon_forms)
        for (HeldWeapon& held : player.weapons) held.form = weapon_form(loadout, player.stats, held.kind);
}

/// There is an entry for each copy. The newest copies go first.
void sync_weapons(Player& player, const Content& content) {
    const auto excess_of = [&](Id<WeaponDef> kind) {
        return std::ranges::count(player.weapons, kind, &HeldWeapon::kind) -
               copies_at(content, kind, player.build.level_of(kind));
    };
    for (auto i = std::ssize(player.weapons); i-- > 0;)
        if (excess_of(player.weapons[i].kind) > 0) player.weapons.erase(player.weapons.begin() + i);
    player.build.each<WeaponDef>([&](Id<WeaponDef> kind, int) {
        while (excess_of(kind) < 0) player.weapons.push_back({kind});
    });
}

/// Existing triggers keep their cooldowns and counters.
void sync_triggers(Player& player, const Content& content) {
    std::erase_if(player.triggers, [&](const TriggerState& trigger_state) {
        return !player.build.has(trigger_state.source) && !trigger_state.source.as<PickupDef>();
    });
    player.trigger_mask = content.index.enemy_events;
    const auto add_triggers = [&](GrantableId source, const std::vector<Trigger>& triggers, int slot, PerkScale scale,
                                  int level) {
        constexpr auto key = [](const TriggerState& trigger_state) {
            return std::pair{trigger_state.source, trigger_state.slot};
        };
        for (const Trigger& trigger : triggers) {
            const TriggerState fresh{source, slot++, trigger.on};
            auto entry = std::ranges::lower_bound(player.triggers, key(fresh), {}, key);
            if (entry == player.triggers.end() || key(*entry) != key(fresh))
                entry = player.triggers.insert(entry, fresh);
            entry->scale = scale;
            entry->level = level;
            entry->on = trigger.on;
            player.trigger_mask |= bit_of(trigger.on);
        }
    };
    each_perk(content, player.build, [&](const HeldPerk& held) {
        add_triggers(held.source, held.perk.triggers, held.perk_index * static_cast<int>(max_triggers), held.scale,
                     held.level);
    });
    for (const HeldWeapon& held : player.weapons)
        add_triggers(held.kind, content.weapons[held.kind].triggers, 0, {}, player.build.level_of(held.kind));
    for (std::size_t i = 0; i < content.pickups.size(); ++i)
        add_triggers(Id<PickupDef>::at(i), content.pickups.defs[i].triggers, 0, {}, 1);
}

} // namespace

void apply_build(Player& player, const Content& content) {
    sync_weapons(player, content);
    sync_triggers(player, content);
    player.live = find_live_stats(player, content);
    player.bonuses.resize(content.index.modified_variables.size());
    recompute_stats(player, content, {~0U, ~0U, ~std::uint64_t{0}, true});
}

void refresh_stats(Player& player, const Content& content) {
    const LiveStats& live = player.live;
    if (update_traits(player.build, content, &player.facts))
        apply_build(player, content);
    else if (live.stats != 0 || live.weapon_stats != 0 || live.bonuses != 0 || live.weapon_forms)
        recompute_stats(player, content, live);
}

void note_gain(Player& player, GrantableId grantable) {
    if (player.gained.size() < max_pending_gains) player.gained.push_back(grantable);
}

void rebuild_derived_stats(Player& player, const Content& content) {
    player.radius = content.characters[player.character].radius;
    player.bonuses.clear();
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
                  .started = false,
                  .stats = def.stats};
    for (const auto& held : player.build.held) note_gain(player, held.id);
    player.weapons.push_back({def.primary});
    apply_build(player, content);
    return player;
}

void reserve(Player& player, const Content& content) {
    const std::size_t grantables = grantable_count(content);
    player.build.held.reserve(grantables);
    player.pending_offers.chests.reserve(content.rules().loot.pickup_cap);
    player.pending_offers.banished.reserve(grantables);
    std::size_t weapon_copies = 0;
    std::size_t triggers = 0;
    for (const WeaponDef& weapon : content.weapons.defs) weapon_copies += weapon.copies;
    each_grantable(content, [&](GrantableId grantable) { triggers += triggers_of(content, grantable).size(); });
    const auto weapon_variables = static_cast<std::size_t>(
        std::ranges::count(content.variables.defs, VariableOwner::weapon, &VariableDef::owner));
    player.weapons.reserve(weapon_copies);
    player.triggers.reserve(triggers);
    player.facts.variables.reserve(content.variables.size() + weapon_variables * content.weapons.size());
    player.facts.allies.held.reserve(content.allies.size());
    player.status_timers.reserve(content.statuses.size());
    player.gained.reserve(max_pending_gains);
    player.pending_offers.offers.reserve(max_pending_offers);
    player.pending_offers.stock.reserve(max_offer_cards * content.offers.size());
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
    const auto recipe = grantable.as<EvolutionDef>();
    const GrantableId gained = recipe ? content.evolutions[recipe].result : grantable;
    normalize_build(player.build, gained, content, &player.facts);
    note_gain(player, gained);
    apply_build(player, content);
}

void grant_levels(Player& player, GrantableId card, int levels, const Content& content) {
    grant(player, card, content);
    for (int given = 1; given < levels; ++given) {
        const Loadout loadout = player.loadout(content);
        if (has_room_for(BuildScope{loadout, player.stats}, card)) grant(player, card, content);
    }
}

void replace_grantable(Player& player, GrantableId outgoing, GrantableId incoming, const Content& content) {
    player.build.set(outgoing, 0);
    grant(player, incoming, content);
}

const Trigger* find_trigger(const TriggerState& trigger_state, const Content& content) {
    const auto in = [](const std::vector<Trigger>& triggers, int slot) {
        return slot >= 0 && slot < std::ssize(triggers) ? &triggers[slot] : nullptr;
    };
    if (const auto id = trigger_state.source.as<WeaponDef>(); id && trigger_state.slot < static_cast<int>(max_triggers))
        return in(content.weapons[id].triggers, trigger_state.slot);
    if (const auto id = trigger_state.source.as<PickupDef>())
        return in(content.pickups[id].triggers, trigger_state.slot);
    const Trigger* found = nullptr;
    each_perk(content, trigger_state.source, 1, [&](const HeldPerk& held) {
        if (found == nullptr)
            found = in(held.perk.triggers, trigger_state.slot - held.perk_index * static_cast<int>(max_triggers));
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
