/// Queues the events that may fire players' triggers.
#pragma once

#include "sim/players/player.h"
#include "sim/queues.h"

namespace totality {

/// Queues the event if its player has a trigger for that type of event.
inline void queue_trigger_event(std::vector<TriggerEvent>& trigger_events, std::span<const Player> players,
                                const TriggerEvent& trigger_event) {
    if (trigger_event.source.player && players[trigger_event.source.player.index].has_trigger_for(trigger_event.type))
        trigger_events.push_back(trigger_event);
}

/// Takes a living enemy.
inline Target target_of(const Enemies& enemies, EnemyHandle handle) {
    const Enemy& enemy = enemies.slots[handle.slot];
    return {handle, enemy.kind, enemy.max_health, enemy.status_index};
}

/// An event about a living enemy.
inline TriggerEvent enemy_trigger_event(TriggerEventKind type, const DamageSource& source, const Enemies& enemies,
                                        EnemyHandle handle, const EventInfo& info = {}) {
    return {type, source, enemies.position(handle), info, target_of(enemies, handle)};
}

struct EffectWorld;

/// Lets a system ask the `before_` triggers about what it is going to do. Their effects run at once, and may add to
/// any queue, but they never add or remove an enemy, a pickup, a projectile, an ally or a held weapon.
class BeforeTriggers {
public:
    BeforeTriggers(EffectWorld& world, std::span<const Player> players) : world_(world), players_(players) {}

    bool has_trigger_for(TriggerEventKind type, PlayerId player) const {
        return players_[player.index].has_trigger_for(type);
    }

    /// Runs the triggers, which may change the event. Returns false if one cancelled it.
    bool allow(TriggerEvent& event) const {
        if (has_trigger_for(event.type, event.source.player)) run(event);
        return !event.cancelled;
    }

private:
    void run(TriggerEvent& event) const;

    EffectWorld& world_;
    std::span<const Player> players_;
};

} // namespace totality
