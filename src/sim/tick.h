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
void tick(State& state, std::span<const Command> commands, const Content& content, Scratch& scratch);

} // namespace totality
