/// The references that combat systems need, and the queues through which they communicate.
#pragma once

#include "protocol/event.h"
#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct CombatQueues {
    /// Bounds the memory that any content can use in one tick. Once it is reached, further attacks hit nothing.
    static constexpr std::size_t max_targets_per_tick = 1U << 19U;

    std::vector<Shot> shots;
    std::vector<EffectRequest> effects;
    std::vector<EnemyDamage> enemy_damage;
    std::vector<PlayerDamage> player_damage;
    std::vector<BuffRequest> buffs;
    std::vector<Death> deaths;
    std::vector<TriggerEvent> trigger_events;
    std::vector<Capsule> swept;   ///< areas that the party's attacks covered
    int casts = 0;                ///< in this tick
    std::size_t target_count = 0; ///< enemies hit by the party's attacks in this tick

    bool is_over_budget() const { return target_count >= max_targets_per_tick; }

    /// Calls `visit(row)` for each enemy that overlaps the shape, unless the tick is over budget.
    template <class Visit> void for_each_target(const EnemyQuery& enemy_query, const Capsule& shape, Visit visit) {
        if (is_over_budget()) return;
        enemy_query.within(shape, [&](std::size_t row) {
            ++target_count;
            visit(row);
        });
    }
};

/// Queues the event if its player has a trigger for that type of event.
inline void queue_trigger_event(CombatQueues& queues, std::span<const Player> players,
                                const TriggerEvent& trigger_event) {
    if (trigger_event.source.player && players[trigger_event.source.player.index].has_trigger_for(trigger_event.type))
        queues.trigger_events.push_back(trigger_event);
}

struct CombatContext {
    const Content& content;
    const Terrain& terrain;
    Enemies& enemies;
    const EnemyQuery& enemy_query; ///< spatial queries over `enemies`
    std::span<Player> players;
    Tick now;
    Random& random;
    CombatQueues& queues;
    Events& events;

    const CombatRules& rules() const { return content.rules().combat; }

    /// Queues a trigger event about a living enemy.
    void queue_enemy_trigger_event(EnemyHandle handle, TriggerEventKind type, const DamageSource& source,
                                   Id<StatusDef> status = {}) const {
        const Enemy& enemy = enemies.slots[handle.slot];
        queue_trigger_event(queues, players,
                            {type, source, enemies.position(handle), handle, enemy.kind, enemy.status_index, status});
    }
};

} // namespace totality
