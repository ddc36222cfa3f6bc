/// Experience gems. No XP is ever lost: after every tick, dropped = collected + on the ground + pending.
#pragma once

#include "protocol/event.h"
#include "sim/combat/trigger_events.h"
#include "sim/players/player.h"

namespace totality {

struct Gem {
    Vec2 position;
    Vec2 step;
    std::int64_t xp = 0;
    Tick spawned_at;
    Tick last_near_at;
    PlayerId attracted_to;
    float speed = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position"),    field<&S::step>("step"),
                          field<&S::xp>("worth", {.min = 0}), field<&S::spawned_at>("born"),
                          field<&S::last_near_at>("seen"),    field<&S::attracted_to>("latched"),
                          field<&S::speed>("speed")};
    }
};

struct Gems {
    std::vector<Gem> active;
    std::int64_t dropped = 0;
    std::int64_t collected = 0;
    std::int64_t pending = 0; ///< added to the next new gem
    float fraction = 0;       ///< of one XP, not yet dropped

    std::int64_t on_ground() const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::active>("lying"), field<&S::dropped>("dropped"), field<&S::collected>("collected"),
                          field<&S::pending>("pending"), field<&S::fraction>("fraction", {.min = 0, .max = 1})};
    }
};

/// Drops the XP of the enemies killed in this tick. Over the gem cap or the tick's budget, XP merges into a nearby gem
/// or becomes pending.
void drop_gems(Gems& gems, std::span<const Death> deaths, const Catalog<EnemyDef>& defs, const LootRules& rules,
               Tick now);

/// Attracts gems within a player's magnet radius, moves attracted gems and collects those that arrive. The XP of
/// expired gems becomes pending.
void collect_gems(Gems& gems, std::span<Player> players, const LootRules& rules, Tick now, const BeforeTriggers& before,
                  std::vector<TriggerEvent>& trigger_events, Events& events);

/// Moves gems left out of view back toward the players. Awards nothing: only the magnet collects.
void drift_gems(Gems& gems, std::span<const Player> players, float view_radius, const DriftRules& rules, Tick now);

} // namespace totality
