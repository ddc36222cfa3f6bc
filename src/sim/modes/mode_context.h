/// The interface through which a game mode uses the shared systems.
#pragma once

#include "protocol/explored_map.h"
#include "sim/director/director.h"
#include "sim/loot/barrels.h"
#include "sim/progression/shrines.h"

namespace totality {

/// The limit for each, on one floor or level.
constexpr std::size_t max_barrels_or_shrines = 256;

struct ModeContext {
    const Content& content;
    const StageDef& stage;
    Tick now;
    std::span<const Death> deaths; ///< in this tick
    const EnemyQuery& enemy_query;

    Terrain& terrain;
    ExploredMap& explored_map;
    std::span<Player> players;
    Enemies& enemies;
    AiStates& ai_states;
    Director& director;
    std::vector<Pickup>& pickups;
    Barrels& barrels;
    Shrines& shrines;
    Random& spawn_random;
    Random& placement_random;
    Random& loot_random;
    std::vector<Teleport>& teleports;
    Events& events;

    void emit(WorldEventKind kind, Vec2 position, float radius = 0) const {
        events.emplace_back(event::World{kind, position, radius});
    }
    bool boss_died() const { return std::ranges::any_of(deaths, &Death::stage_boss); }

    /// Pushes enemies in the doorway out to the side that they were on.
    void close_door(Id<Door> id) const;
    void open_door(Id<Door> id) const;

    /// Spawns a boss even if the enemy cap is reached.
    void spawn_boss(Id<EnemyDef> boss, Vec2 position) const;

    void attract_all_gems() const;

    /// Moves the party to another floor or level. Gems and precious pickups come along. Enemies, other pickups, barrels
    /// and shrines are removed.
    void move_party_to(Vec2 start) const;

    /// Advances an interactable's activation by one tick. Returns the player who activated it in this tick, or null.
    Player* interact(Interactable& interactable) const;

    /// A living player within interaction range of the position, or null.
    Player* player_at(Vec2 position) const;
};

} // namespace totality
