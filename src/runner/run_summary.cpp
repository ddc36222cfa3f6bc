#include "runner/run_summary.h"

#include "content/loading/load_content.h"
#include "schema/describe.h"
#include "schema/encode.h"

namespace totality {
namespace {

void record_tick_stats(RunSummary& summary, const State& state) {
    const Gems& gems = state.gems;
    summary.xp = {gems.dropped, gems.collected, gems.on_ground(), gems.pending};
    if (summary.xp.dropped != summary.xp.collected + summary.xp.on_ground + summary.xp.pending) ++summary.xp_imbalances;
    summary.peak_enemies = std::max(summary.peak_enemies, state.enemies.alive_count());
    summary.level_up_ticks.resize(state.progress.level - 1, state.now);
    summary.minutes.resize(
        state.now.count / (60 * ticks_per_second) + 1,
        {state.enemies.alive_count(), state.progress.level, state.players[summary.seat.index].health});
}

void record_final_stats(RunSummary& summary, const State& state) {
    const Player& player = state.players[summary.seat.index];
    summary.outcome = state.outcome;
    summary.ticks = state.now;

    summary.kills = state.progress.kills;

    summary.level = state.progress.level;
    if (!player.alive()) summary.killed_by = player.last_attacker;
    summary.captures = state.shrines.captures;
    for (const Player& each : state.players) summary.coins += each.coins;
    const Build& build = player.build;
    const auto damage_by = [&](GrantableId grantable) { return static_cast<float>(player.damage_by(grantable)); };
    for (const HeldWeapon& held : player.weapons)
        summary.weapons.push_back({held.kind, build.level_of(held.kind), damage_by(held.kind)});
    build.each<ItemDef>([&](Id<ItemDef> id, int level) { summary.items.push_back({id, level, damage_by(id)}); });
    build.each<TraitDef>([&](Id<TraitDef> id, int level) { summary.traits.push_back({id, level, damage_by(id)}); });
    build.each<UpgradeDef>([&](Id<UpgradeDef> id, int stacks) { summary.upgrades.push_back({id, stacks}); });
    build.each<PactDef>([&](Id<PactDef> id, int) { summary.pacts.push_back(id); });
    build.each<PartyBuffDef>(
        [&](Id<PartyBuffDef> id, int stacks) { summary.party_buffs.insert(summary.party_buffs.end(), stacks, id); });
}

struct SummaryEventVisitor {
    RunSummary& summary;
    Tick now;

    template <class Other> void operator()(const Other& /*event*/) const {}

    void operator()(const event::World& world_event) const {
        const auto count = [&](WorldEventKind event_kind) { return world_event.kind == event_kind ? 1 : 0; };
        summary.floor += count(WorldEventKind::descended) + count(WorldEventKind::level_started);
        summary.rooms += count(WorldEventKind::descended) + count(WorldEventKind::room_entered);
        summary.puzzles += count(WorldEventKind::solved);
        summary.waves += count(WorldEventKind::wave_cleared);
        summary.thefts += count(WorldEventKind::stolen);
        summary.recoveries += count(WorldEventKind::recovered);
        summary.potions += count(WorldEventKind::brewed);
    }

    void operator()(const event::PlayerHurt& hurt) const {
        summary.damage_taken = std::min(summary.damage_taken + hurt.damage, static_cast<float>(max_tally));
    }
    void operator()(const event::BarrelBroken& /*barrel*/) const { ++summary.barrels; }
    void operator()(const event::BossSpawned& boss) const { summary.bosses.push_back({boss.kind, now}); }

    void operator()(const event::EnemyDied& died) const {
        const auto matches = [&](const BossRecord& boss) { return boss.id == died.kind && !boss.killed_at; };
        if (const auto boss = std::ranges::find_if(summary.bosses, matches); boss != summary.bosses.end())
            boss->killed_at = now;
        auto entry = std::ranges::find(summary.kills_by_enemy, died.kind, &KillRecord::id);
        if (entry == summary.kills_by_enemy.end()) entry = summary.kills_by_enemy.insert(entry, {died.kind});
        ++entry->count;
    }

    void operator()(const event::Granted& gained) const {
        if (gained.player != summary.seat || !gained.grantable.as<EvolutionDef>()) return;
        summary.evolutions.push_back(gained.grantable.as<EvolutionDef>());
        summary.evolution_ticks.push_back(now);
    }
};

} // namespace

void update_summary(RunSummary& summary, const State& state, const Events& events) {
    for (const Event& event : events) std::visit(SummaryEventVisitor{summary, state.now}, event);
    record_tick_stats(summary, state);
}

RunSummary complete_summary(RunSummary summary, const State& state, const Content& content) {
    summary.score_parts = score_of(state, content);
    summary.score = summary.score_parts.total();
    const ModeResult result = mode_result(state.mode);
    summary.laps = result.laps;
    summary.objective_lost = result.objective_lost;
    record_final_stats(summary, state);
    return summary;
}

template const Type& type_of<RunSummary>();

Value report(const RunSummary& summary, const Content& content) {
    return encode(summary, id_registry_of(content));
}

} // namespace totality
