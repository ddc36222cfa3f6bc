#include "sim/progression/stage_flow.h"

#include "sim/effects/effects.h"
#include "sim/effects/triggers.h"
#include "sim/players/player_facts.h"

namespace totality {
namespace {

void resample_run(EffectWorld& world) {
    sample_run_facts(world.state, world.content);
    world.mark_all_stale(Staleness::facts);
    refresh_stale_players(world, Staleness::facts);
}

EffectContext stage_context(const State& state) {
    return context_for(state, leading_player(state.players), state.config.stage);
}

void clear_field(EffectWorld& world) {
    State& state = world.state;
    Enemies& enemies = state.enemies;
    const auto is_cleared = [](const auto& enemy) { return enemy.group == SpawnGroup::horde && !enemy.stage_boss; };
    std::erase_if(enemies.pending_spawns, is_cleared);
    std::erase_if(state.director.orders, [&](const SpawnOrder& order) { return is_cleared(order.spawn); });
    for (std::uint32_t slot = 0; slot < enemies.slots.size(); ++slot)
        if (enemies.slots[slot].kind && is_cleared(enemies.slots[slot]))
            despawn(enemies, enemies.bodies.handle_in(slot));
    remove_dead_ai_states(state.ai_states, enemies);
    remove_hostile_projectiles(state.projectiles);

    Gems& gems = state.gems;
    if (!gems.active.empty()) gems.active.back().xp += std::exchange(gems.pending, 0);
    for (Gem& gem : gems.active) {
        gem.attracted_to = nearest_player(state.players, gem.position);
        gem.position = state.players[gem.attracted_to.index].position;
    }
    collect_gems(gems, state.players, world.content.rules().loot, world.context.now, world.before,
                 world.queues.trigger_events, world.events);
}

void begin_phase(const FlowPhase& phase, EffectWorld& world) {
    FlowState& flow = world.state.flow;
    flow.has_begun = true;
    flow.must_end = false;
    flow.began_at = world.context.now;
    ++flow.number;
    resample_run(world);
    EffectRun run{world, stage_context(world.state)};
    const Tick duration = ticks(phase.duration(run.scope));
    flow.ends_at = phase.duration == 0 ? Tick{} : flow.began_at + std::max(duration, Tick{1});
    run_effects(phase.begin, run);
    world.raise_for_all(TriggerEventKind::phase_begin, static_cast<float>(flow.number));
}

void end_phase(const FlowPhase& phase, const StageDef& stage, EffectWorld& world) {
    FlowState& flow = world.state.flow;
    EffectRun run{world, stage_context(world.state)};
    run_effects(phase.end, run);
    // These run before the field is cleared, so that they can count the enemies that are left.
    for (std::size_t seat = 0; seat < world.state.players.size(); ++seat) {
        TriggerEvent end{TriggerEventKind::phase_end,
                         {PlayerId::at(seat)},
                         world.state.players[seat].position,
                         {static_cast<float>(flow.number)}};
        run_triggers_for(end, world);
    }
    if (phase.clears) clear_field(world);
    for (Player& player : world.state.players)
        if (phase.offer && player.pending_offers.offers.size() < max_pending_offers)
            player.pending_offers.offers.push_back(phase.offer);
    const auto exit = std::ranges::find_if(phase.next, [&](const PhaseExit& each) { return each.when(run.scope); });
    flow.phase = exit != phase.next.end()
                     ? static_cast<int>(std::ranges::find(stage.flow, exit->phase, &FlowPhase::id) - stage.flow.begin())
                     : flow.phase + 1;
    flow.has_begun = false;
    flow.ends_at = {};
}

} // namespace

void update_flow(EffectWorld& world) {
    const StageDef& stage = world.content.stages[world.state.config.stage];
    const FlowState& flow = world.state.flow;
    const FlowPhase* phase = current_phase(flow, stage);
    if (phase == nullptr) return;
    if (!flow.has_begun) return begin_phase(*phase, world);
    const bool is_timed_out = flow.ends_at > Tick{} && world.context.now + Tick{1} >= flow.ends_at;
    if (flow.must_end || is_timed_out || phase->until(EffectRun{world, stage_context(world.state)}.scope))
        end_phase(*phase, stage, world);
}

Outcome scripted_outcome(EffectWorld& world) {
    State& state = world.state;
    const StageDef& stage = world.content.stages[state.config.stage];
    Outcome outcome = std::exchange(state.flow.forced_outcome, Outcome::running);
    if (!stage.win_when.never() || !stage.lose_when.never()) {
        resample_run(world);
        const EffectRun run{world, stage_context(state)};
        if (run.player.alive() && stage.win_when(run.scope)) outcome = Outcome::victory;
        if ((outcome == Outcome::running || has_won(state)) && stage.lose_when(run.scope)) outcome = Outcome::defeat;
    }
    // Play after a victory cannot be won again, and stays a victory however it ends.
    if (has_won(state)) return outcome == Outcome::defeat ? Outcome::victory : Outcome::running;
    return outcome;
}

} // namespace totality
