#include "runner/summary.h"

#include "content/load.h"
#include "schema/describe.h"
#include "schema/encode.h"

namespace totality {
namespace {

void note_tick(Summary& summary, const State& state) {
    const Gems& gems = state.gems;
    summary.xp = {gems.dropped, gems.collected, gems.on_ground(), gems.pending};
    if (summary.xp.dropped != summary.xp.collected + summary.xp.on_ground + summary.xp.pending) ++summary.xp_imbalances;
    summary.peak_enemies = std::max(summary.peak_enemies, state.enemies.alive());
    summary.level_up_ticks.resize(state.progress.level - 1, state.now);
    summary.minutes.resize(state.now.count / (60 * ticks_per_second) + 1,
                           {state.enemies.alive(), state.progress.level, state.players.front().health});
}

void note_end(Summary& summary, const State& state) {
    const Player& player = state.players.front();
    summary.outcome = state.outcome;
    summary.ticks = state.now;

    summary.kills = state.progress.kills;

    summary.level = state.progress.level;
    if (!player.alive()) summary.killed_by = player.last_attacker;
    summary.captures = state.shrines.captures;
    for (const Player& each : state.players) summary.coins += each.coins;
    const Build& build = player.build;
    const auto damage_by = [&](Gift gift) { return static_cast<float>(player.damage_by(gift)); };
    for (const HeldWeapon& held : player.weapons)
        summary.weapons.push_back({held.kind, build.level_of(held.kind), damage_by(held.kind)});
    build.each<ItemDef>([&](Id<ItemDef> id, int level) { summary.items.push_back({id, level, damage_by(id)}); });
    build.each<UpgradeDef>([&](Id<UpgradeDef> id, int stacks) { summary.upgrades.push_back({id, stacks}); });
    build.each<DecreeDef>([&](Id<DecreeDef> id, int) { summary.decrees.push_back(id); });
    build.each<BlessingDef>(
        [&](Id<BlessingDef> id, int stacks) { summary.blessings.insert(summary.blessings.end(), stacks, id); });
}

struct Scribe {
    Summary& summary;
    Tick now;

    template <class Other> void operator()(const Other& /*event*/) const {}

    void operator()(const event::Came& came) const {
        const auto count = [&](Moment moment) { return came.moment == moment ? 1 : 0; };
        summary.floor += count(Moment::descended) + count(Moment::level_began);
        summary.rooms += count(Moment::descended) + count(Moment::room_entered);
        summary.puzzles += count(Moment::solved);
        summary.waves += count(Moment::wave_cleared);
        summary.thefts += count(Moment::stolen);
        summary.recoveries += count(Moment::recovered);
        summary.potions += count(Moment::brewed);
    }

    void operator()(const event::PlayerHurt& hurt) const {
        summary.damage_taken = std::min(summary.damage_taken + hurt.damage, static_cast<float>(greatest_tally));
    }
    void operator()(const event::BarrelBroken& /*barrel*/) const { ++summary.barrels; }
    void operator()(const event::BossArrived& boss) const { summary.bosses.push_back({boss.kind, now}); }

    void operator()(const event::EnemyDied& died) const {
        const auto is_it = [&](const BossRecord& boss) { return boss.id == died.kind && !boss.fell; };
        if (const auto boss = std::ranges::find_if(summary.bosses, is_it); boss != summary.bosses.end())
            boss->fell = now;
        auto slain = std::ranges::find(summary.slain, died.kind, &SlainRecord::id);
        if (slain == summary.slain.end()) slain = summary.slain.insert(slain, {died.kind});
        ++slain->count;
    }

    void operator()(const event::Gained& gained) const {
        if (gained.player != PlayerId::at(0) || !gained.gift.as<EvolutionDef>()) return;
        summary.evolutions.push_back(gained.gift.as<EvolutionDef>());
        summary.evolution_ticks.push_back(now);
    }
};

} // namespace

void note_step(Summary& summary, const State& state, const Events& events) {
    for (const Event& event : events) std::visit(Scribe{summary, state.now}, event);
    note_tick(summary, state);
}

Summary completed(Summary summary, const State& state, const Content& content) {
    summary.score_parts = score_of(state, content);
    summary.score = summary.score_parts.total();
    if (const auto* eclipse = std::get_if<EclipseGoal>(&state.goal)) summary.laps = eclipse->lap;
    if (const auto* vigil = std::get_if<VigilGoal>(&state.goal)) summary.ember_lost = vigil->ember.is == EmberIs::lost;
    note_end(summary, state);
    return summary;
}

template const Type& type_of<Summary>();

Value report(const Summary& summary, const Content& content) {
    return encode(summary, directory_of(content));
}

} // namespace totality
