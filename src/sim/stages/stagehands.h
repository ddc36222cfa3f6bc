/// The interface through which a game mode uses the shared systems.
#pragma once

#include "protocol/chart.h"
#include "sim/director/director.h"
#include "sim/loot/barrels.h"
#include "sim/progression/shrines.h"

namespace totality {

/// The limit for each, on one floor or level.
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

    /// Pushes enemies in the doorway out to the side that they were on.
    void shut(Id<Door> id) const;
    void open(Id<Door> id) const;

    /// Spawns a boss even if the enemy cap is reached.
    void call_boss(Id<EnemyDef> boss, Vec2 at) const;

    void draw_in_gems() const;

    /// Moves the party to another floor or level. Gems and precious pickups come along. Enemies, other pickups, barrels
    /// and shrines are removed.
    void move_on(Vec2 start) const;

    /// Advances an interactable's activation by one tick. Returns the player who activated it in this tick, or null.
    Player* work(Fixture& fixture) const;

    /// A living player within interaction range of the position, or null.
    Player* player_at(Vec2 place) const;
};

} // namespace totality
