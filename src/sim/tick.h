/// One sixtieth of a second of play.
#pragma once

#include "protocol/command.h"
#include "protocol/debug_view.h"
#include "sim/crowd/step.h"
#include "sim/progression/offers.h"
#include "sim/state.h"

namespace totality {

/// Working memory. Nothing in it outlasts a tick, apart from the events, which are there to be read after it.
struct Scratch {
    Scratch(const State& state, const Content& content, Execution execution);

    Workers workers;
    Grid grid;
    CrowdStep crowd;
    PathFinder finder;

    FightQueues queues;
    std::vector<Happening> after_falls;
    std::vector<EnemyHandle> stragglers;
    std::vector<Return> returns;
    Events events;

    std::vector<std::uint32_t> frontier;
    std::vector<RayHit> ray_hits;
    std::vector<Capsule> places_taken;
    std::vector<Graze> grazes;
    Deck deck;
    std::vector<float> spawn_weights;
    Probe* probe = nullptr;
};

/// Takes one Command for each player. While an offer is open, it takes only the choice, and time stands still.
/// Once the run is over, it does nothing, unless a player goes on from a victory.
///
/// What falls on one tick is settled in this order:
/// 1. Gains: a revival by a friend, pickups, levels, a shrine. They count even if the run ends in this tick.
/// 2. Blows: the players' first, so that an enemy dies even if its killer does.
/// 3. Falls: a `fall` trigger runs before any other, so that one who is revived misses none.
/// 4. Victory, which stands over the Ember's loss and over the party's death. It collects the chests on the ground.
/// 5. Defeat: the Ember is lost, or nobody is left standing. In endless play it leaves the victory standing.
/// 6. Offers, only while the run goes on: by seat, and for each seat levels, then chests, then Decrees. Those owed to
///    a fallen player wait for their revival, and those owed at a victory wait for endless play.
void tick(State& state, std::span<const Command> commands, const Content& content, Scratch& scratch);

} // namespace totality
