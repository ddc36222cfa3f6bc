/// What a stage's kind may do to the systems that every stage shares. Those systems never ask which kind is running.
#pragma once

#include "protocol/chart.h"
#include "sim/director/director.h"
#include "sim/loot/barrels.h"
#include "sim/progression/shrines.h"

namespace totality {

/// Of barrels or shrines, on one floor or level.
constexpr std::size_t most_furnishings = 256;

struct Stagehands {
    const Content& content;
    const StageDef& stage;
    Tick now;
    std::span<const Death> deaths; ///< in this tick
    const Horde& horde;

    Terrain& terrain;
    Chart& chart;
    std::span<Player> players;
    Enemies& enemies;
    Minds& minds;
    Director& director;
    std::vector<Pickup>& pickups;
    Barrels& barrels;
    Shrines& shrines;
    Random& spawns;
    Random& places;
    Random& loot;
    std::vector<Return>& returns;
    Events& events;

    void mark(Moment moment, Vec2 at, float radius = 0) const { events.emplace_back(event::Came{moment, at, radius}); }
    bool boss_fell() const { return std::ranges::any_of(deaths, &Death::objective); }

    /// Enemies in a doorway are put out of it, to the side that they were on.
    void shut(Id<Door> id) const;
    void open(Id<Door> id) const;

    /// Brings a boss in at a place, whatever caps are full.
    void call_boss(Id<EnemyDef> boss, Vec2 at) const;

    void draw_in_gems() const;

    /// Takes the party to another floor or level. Its gems and chests come too, and all else is left behind.
    void move_on(Vec2 start) const;

    /// One tick of standing at a fixture. Returns who has just worked it, if anyone has.
    Player* work(Fixture& fixture) const;

    /// A living player within a fixture's reach of the place, if there is one.
    Player* player_at(Vec2 place) const;
};

} // namespace totality
