#include "lab/trial.h"

#include "bot/party.h"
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
    summary.state_hash = state_hash(state).text();
    summary.kills = state.progress.kills;
    summary.score = state.progress.score;
    summary.level = state.progress.level;
    if (!player.alive()) summary.killed_by = player.last_attacker;
    summary.captures = state.shrines.captures;
    summary.coins = player.coins;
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

void note_moments(Summary& summary, const Events& events) {
    for (const Event& event : events) {
        const auto* came = std::get_if<event::Came>(&event);
        if (came == nullptr) continue;
        const auto count = [came](Moment moment) { return came->moment == moment ? 1 : 0; };
        summary.floor += count(Moment::descended) + count(Moment::level_began);
        summary.rooms += count(Moment::descended) + count(Moment::room_entered);
        summary.waves += count(Moment::wave_cleared);
        summary.thefts += count(Moment::stolen);
        summary.potions += count(Moment::brewed);
    }
}

void note_fights(Summary& summary, const Events& events, Tick now) {
    for (const Event& event : events) {
        if (const auto* hurt = std::get_if<event::PlayerHurt>(&event)) summary.damage_taken += hurt->damage;
        if (const auto* boss = std::get_if<event::BossArrived>(&event)) summary.bosses.push_back({boss->kind, now});
        const auto* died = std::get_if<event::EnemyDied>(&event);
        if (died != nullptr && !summary.bosses.empty() && summary.bosses.back().id == died->kind)
            summary.bosses.back().fell = now;
    }
}

void note_scene(Summary& summary, const Run& run) {
    View view;
    run.observe(0, view);
    if (const auto* eclipse = std::get_if<EclipseView>(&view.scene.goal)) summary.laps = eclipse->lap;
    if (const auto* vigil = std::get_if<VigilView>(&view.scene.goal))
        summary.ember_lost = vigil->ember_is == EmberIs::lost;
}

void note_evolutions(Summary& summary, const Events& events, Tick now) {
    for (const Event& event : events) {
        const auto* gained = std::get_if<event::Gained>(&event);
        if (gained == nullptr || gained->player != PlayerId::at(0) || !gained->gift.as<EvolutionDef>()) continue;
        summary.evolutions.push_back(gained->gift.as<EvolutionDef>());
        summary.evolution_ticks.push_back(now);
    }
}

} // namespace

Summary play_out(Run& run, Skill skill, Tick until, AfterVictory after) {
    const State& state = run.state();
    BotParty bots{skill, state.players.size(), run.content(), state.setup.seed};
    Summary summary;
    while (run.outcome() == Outcome::running && run.now() < until) {
        const Events& events = run.step(bots.decide(run));
        note_evolutions(summary, events, run.now());
        note_moments(summary, events);
        note_fights(summary, events, run.now());
        note_tick(summary, state);
        if (after == AfterVictory::go_on && run.outcome() == Outcome::victory)
            run.step(std::array{Command{.go_on = true}});
    }
    note_scene(summary, run);
    note_end(summary, state);
    return summary;
}

Value report(const Summary& summary, const Content& content) {
    return encode(summary, directory_of(content));
}

} // namespace totality
