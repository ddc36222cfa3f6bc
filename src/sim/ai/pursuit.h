/// Navigation for the horde: flow fields toward the players, AI level of detail, and steering along the fields.
#pragma once

#include "core/workers.h"
#include "sim/players/player.h"
#include "world/far_flow.h"
#include "world/flow_field.h"

namespace totality {

/// A flow field toward one player. Its age affects play, so it is part of the simulation state.
struct Trail {
    FlowField flow;
    Tick renewed = long_ago;
    Vec2 goal;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flow>("flow"), field<&S::renewed>("renewed"), field<&S::goal>("goal")};
    }
};

struct Trails {
    std::vector<Trail> near; ///< one per navigation class, grouped by player
    FarFlow far;             ///< used beyond their range, on a stage that does not relocate stragglers

    const FlowField& to(PlayerId player, Passage passage) const {
        return near[player.index * passages + static_cast<std::size_t>(passage)].flow;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::near>("near"), field<&S::far>("far")};
    }
};

/// Whether a path to `old_goal`, computed at `updated_at`, should be recomputed.
bool is_stale(Tick renewed, Vec2 old_goal, Vec2 goal, bool map_changed, const ThinkingRules& rules, Tick now);

/// Rebuilds stale flow fields. The fields for narrow ground enemies are always maintained; the others only while an
/// enemy of their navigation class is alive.
void renew_trails(Trails& trails, const Enemies& enemies, std::span<const Player> players, const Terrain& terrain,
                  const ThinkingRules& rules, Tick now, std::vector<std::uint32_t>& frontier);

/// AI level of detail: enemies think less often beyond `full`, and sleep beyond `awake` (m from the nearest player).
struct Detail {
    float full = 0;
    float awake = 0;
};

/// The state that enemy navigation reads.
struct Bearings {
    const Content& content;
    const Terrain& terrain;
    std::span<const Player> players;
    const Trails& trails;
    Detail detail;
    Tick now;

    /// The next point on the flow field's route to a player.
    Vec2 via(Vec2 from, PlayerId quarry, const EnemyDef& def) const {
        const FlowField& near = trails.to(quarry, passage_of(def.movement.gait, def.radius));
        const Vec2 target = players[quarry.index].position;
        return near.covers(tile_at(from)) ? next_point(near, from, target)
                                          : next_point(trails.far, terrain, from, target);
    }
};

/// Steers the flow-field enemies that are scheduled to think on this tick. The schedule is staggered by slot, and each
/// update covers the time since the last. The director's enemies sleep when too far away, and are added to
/// `stragglers`.
void steer_horde(Enemies& enemies, const Bearings& bearings, std::vector<EnemyHandle>& stragglers,
                 const Workers& workers);

/// Turns one enemy toward `desired`, as far as the time since it last thought allows. `desired` is a velocity, as a
/// fraction of `speed_factor` times its speed. If that is nearly zero, the enemy turns to face `look`.
void steer_enemy(Enemies& enemies, std::uint32_t slot, Vec2 wish, Vec2 look, float pace, const Bearings& bearings);

} // namespace totality
