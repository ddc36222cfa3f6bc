/// What effects and triggers can reach. Content decides what they do, so unlike other systems they take the whole
/// state.
#pragma once

#include "protocol/trigger_log.h"
#include "sim/combat/combat_budget.h"
#include "sim/combat/trigger_events.h"
#include "sim/effects/run_scope.h"
#include "sim/progression/card_pool.h"
#include "sim/tick_context.h"

namespace totality {

struct RankedEnemy {
    float score = 0;
    EnemyHandle enemy;
};

struct EffectWorld {
    State& state;
    const TickContext& context;
    CombatQueues& queues;
    CombatBudget& budget;
    Events& events;
    OfferScratch& offer_scratch;
    std::vector<RankedEnemy>& ranked; ///< scratch memory, used as a stack
    TriggerLog* log = nullptr;
    /// Set between ticks, as while offers are open. A trigger whose effects reach the world is then scheduled for the
    /// next tick.
    bool is_stopped = false;

    const Content& content = context.content;
    BeforeTriggers before{*this, state.players};

    void mark_stale(PlayerId player, Staleness staleness) const {
        queues.staleness[player.index] = std::max(queues.staleness[player.index], staleness);
    }
    void mark_all_stale(Staleness staleness) const {
        for (std::size_t i = 0; i < state.players.size(); ++i) mark_stale(PlayerId::at(i), staleness);
    }
    void raise(const TriggerEvent& event) const { queue_trigger_event(queues.trigger_events, state.players, event); }
    /// Raises the event once for each player, at that player's position.
    void raise_for_all(TriggerEventKind type, float amount = 0) const {
        for (std::size_t i = 0; i < state.players.size(); ++i)
            raise({type, {PlayerId::at(i)}, state.players[i].position, {amount}});
    }
};

/// One list of effects as it runs.
struct EffectRun {
    EffectRun(EffectWorld& in, const EffectContext& about, TriggerEvent* changing = nullptr)
        : world(in), at(about), pending(changing), player(in.state.players[about.source.player.index]),
          scope(in.state, in.content, at, in.state.random.combat, in.budget.targets) {}

    EffectWorld& world;
    EffectContext at;
    TriggerEvent* pending; ///< the event that is about to happen, if any
    Player& player;
    RunScope scope;

    PlayerId seat() const { return at.source.player; }
};

/// The context of effects that a player runs at their own position, with no event.
inline EffectContext context_for(const State& state, PlayerId seat, GrantableId owner) {
    const Player& player = state.players[seat.index];
    return {{seat, owner}, player.position, player.move_direction};
}

/// The first living player, or the first if none lives.
inline PlayerId leading_player(std::span<const Player> players) {
    return PlayerId::at(static_cast<std::size_t>(std::ranges::find_if(players, &Player::alive) - players.begin()) %
                        players.size());
}

} // namespace totality
