/// Advances the simulation by one tick of 1/60 s.
#pragma once

#include "protocol/command.h"
#include "protocol/debug_view.h"
#include "sim/effects/effect_world.h"
#include "sim/progression/offers.h"
#include "sim/state.h"

namespace totality {

/// Scratch memory for a tick. Nothing carries over between ticks. The caller reads `events` after each one.
struct TickScratch {
    TickScratch(const State& state, const Content& content, ExecutionOptions execution);

    Workers workers;
    PathFinder finder;

    CombatQueues queues;
    CombatBudget budget;
    std::vector<TriggerEvent> deferred_triggers;
    std::vector<EnemyHandle> stragglers;
    std::vector<Teleport> teleports;
    Events events;

    std::vector<RayHit> ray_hits;
    std::vector<Capsule> claimed_positions;
    std::vector<HitCooldown> hit_cooldowns;
    OfferScratch offer_scratch;
    std::vector<float> spawn_weights;
    std::vector<RankedEnemy> ranked;
    TriggerLog* trigger_log = nullptr;
    TickProfile* profile = nullptr;
};

/// Takes one Command for each player. While any offer is open, only choices are read and no time passes. After the run
/// ends this does nothing, unless a player continues from a victory.
///
/// Things that happen in the same tick are resolved in this order:
/// 1. Gains: a revive by another player, pickups, levels, a shrine. They count even if the run ends in this tick.
/// 2. Damage: the players' attacks first, so that an enemy dies even if its killer does.
/// 3. Falls: `fall` triggers run before the others, so that a revived player misses none.
/// 4. Victory, which overrides losing the objective and the party's death. It collects the chests on the ground.
/// 5. Defeat: the objective is lost, or all players have fallen. In endless play the run remains a victory.
/// 6. Offers, only if the run continues: every player's levels, chests and shops at once, and then pacts singly.
///    A fallen player's offers wait for their revival, and offers pending at a victory wait for endless play.
void tick(State& state, std::span<const Command> commands, const Content& content, TickScratch& scratch);

} // namespace totality
