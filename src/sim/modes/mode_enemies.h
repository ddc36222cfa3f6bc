/// What a game mode may do to enemies: spawn them, run waves of them, send them somewhere and remove them.
#pragma once

#include "sim/director/director.h"
#include "sim/director/waves.h"
#include "sim/modes/mode_tick.h"

namespace totality {

class ModeEnemies {
public:
    /// `query` must be over `enemies`.
    ModeEnemies(Enemies& enemies, AiStates& ai_states, Director& director, const EnemyQuery& query,
                const Catalog<EnemyDef>& defs, Random& spawn_random, Random& placement_random,
                std::vector<Teleport>& teleports, Events& events)
        : enemies_(enemies), ai_states_(ai_states), director_(director), query_(query), defs_(defs),
          spawn_random_(spawn_random), placement_random_(placement_random), teleports_(teleports), events_(events) {}

    const Enemies& pool() const { return enemies_; }
    const EnemyQuery& query() const { return query_; }
    /// Whether the enemy is following a lane.
    bool is_marching(EnemyHandle enemy) const;

    /// For choosing what spawns.
    Random& spawn_random() { return spawn_random_; }
    /// For choosing where it spawns.
    Random& placement_random() { return placement_random_; }

    void spawn(const Spawn& enemy);
    /// Spawns a boss even if the enemy cap is reached.
    void spawn_boss(Id<EnemyDef> boss, Vec2 position);
    /// Spawns a boss in sight of a player. Returns false if there is no room, or if bosses do not land.
    bool land_boss(Id<EnemyDef> boss, SpawnGroup group, Vec2 player, const Terrain& terrain, const BossRules& rules);
    /// Has the director spawn a boss just out of view, once the pool has room.
    void order_boss(Id<EnemyDef> boss, Tick now);
    /// Scales everything that the director spawns from now on.
    void set_escalation(const SpawnScaling& scaling) { director_.escalation = scaling; }

    /// Spawns whatever is due in a wave; `make_spawn(kind)` places each. A stage boss's death ends the wave and removes
    /// its enemies. Returns the number left, alive or yet to spawn.
    template <class MakeSpawn>
    int update_wave(WaveProgress& wave, const WaveSchedule& schedule, const ModeTick& tick, MakeSpawn make_spawn) {
        if (tick.boss_died()) {
            despawn_group(enemies_, SpawnGroup::encounter);
            wave = {};
        }
        while (const Id<EnemyDef> kind = next_in_wave(wave, schedule, enemies_, tick.now, spawn_random_))
            spawn_in_view(make_spawn(kind));
        return wave.remaining(enemies_);
    }

    void give_move_order(EnemyHandle enemy, const MoveOrder& order);
    /// Pushes enemies in the doorway out to the side that they were on.
    void clear_doorway(const Door& door);
    void despawn_all();

private:
    void spawn_in_view(const Spawn& enemy);

    Enemies& enemies_;
    AiStates& ai_states_;
    Director& director_;
    const EnemyQuery& query_;
    const Catalog<EnemyDef>& defs_;
    Random& spawn_random_;
    Random& placement_random_;
    std::vector<Teleport>& teleports_;
    Events& events_;
};

/// Throws `CorruptData` if a stored wave's counts, which are loop bounds, are out of range.
void validate_wave(const WaveProgress& wave);

} // namespace totality
