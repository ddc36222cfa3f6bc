/// Navigation for the horde: flow fields toward the players, AI level of detail, and steering along the fields.
#pragma once

#include "core/workers.h"
#include "sim/players/player.h"
#include "world/flow_field.h"
#include "world/global_flow_field.h"

namespace totality {

/// A flow field toward one player. Its age affects play, so it is part of the simulation state.
struct PlayerFlowField {
    FlowField flow;
    Tick updated_at = long_ago;
    Vec2 goal;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flow>("flow"), field<&S::updated_at>("renewed"), field<&S::goal>("goal")};
    }
};

struct PlayerFlowFields {
    std::vector<PlayerFlowField> local; ///< one per navigation class, grouped by player
    GlobalFlowField global;             ///< used beyond their range, on a stage that does not relocate stragglers

    const FlowField& to(PlayerId player, NavClass nav_class) const {
        return local[player.index * nav_class_count + static_cast<std::size_t>(nav_class)].flow;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::local>("near"), field<&S::global>("far")};
    }
};

/// Whether a path to `old_goal`, computed at `updated_at`, should be recomputed.
bool is_path_stale(Tick updated_at, Vec2 old_goal, Vec2 goal, bool map_changed, const AiRules& rules, Tick now);

/// Rebuilds stale flow fields. The fields for narrow ground enemies are always maintained; the others only while an
/// enemy of their navigation class is alive.
void rebuild_stale_flow_fields(PlayerFlowFields& flow_fields, const Enemies& enemies, std::span<const Player> players,
                               const Terrain& terrain, const AiRules& rules, Tick now,
                               std::vector<std::uint32_t>& frontier);

/// AI level of detail: enemies think less often beyond `full`, and sleep beyond `awake` (m from the nearest player).
struct AiLod {
    float full = 0;
    float awake = 0;
};

/// The state that enemy navigation reads.
struct NavContext {
    const Content& content;
    const Terrain& terrain;
    std::span<const Player> players;
    const PlayerFlowFields& flow_fields;
    AiLod lod;
    Tick now;

    /// The next point on the flow field's route to a player.
    Vec2 next_waypoint(Vec2 from, PlayerId target_player, const EnemyDef& def) const {
        const FlowField& local = flow_fields.to(target_player, nav_class_for(def.movement.gait, def.radius));
        const Vec2 target = players[target_player.index].position;
        return local.covers(tile_at(from)) ? next_point(local, from, target)
                                           : next_point(flow_fields.global, terrain, from, target);
    }
};

/// Steers the flow-field enemies that are scheduled to think on this tick. The schedule is staggered by slot, and each
/// update covers the time since the last. The director's enemies sleep when too far away, and are added to
/// `stragglers`.
void steer_horde(Enemies& enemies, const NavContext& nav, std::vector<EnemyHandle>& stragglers, const Workers& workers);

/// Turns one enemy toward `desired`, as far as the time since it last thought allows. `desired` is a velocity, as a
/// fraction of `speed_factor` times its speed. If that is nearly zero, the enemy turns to face `look`.
void steer_enemy(Enemies& enemies, std::uint32_t slot, Vec2 desired, Vec2 look, float speed_factor,
                 const NavContext& nav);

} // namespace totality
