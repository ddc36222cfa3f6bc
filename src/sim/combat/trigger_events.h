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

/// An event about a living enemy.
inline TriggerEvent enemy_trigger_event(TriggerEventKind type, const DamageSource& source, const Enemies& enemies,
                                        EnemyHandle handle, Id<StatusDef> status = {}) {
    const Enemy& enemy = enemies.slots[handle.slot];
    return {type, source, enemies.position(handle), handle, enemy.kind, enemy.status_index, status};
}

} // namespace totality
