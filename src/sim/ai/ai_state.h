/// Per-enemy AI state. An enemy has one if it is an elite or a boss, has attacks, senses or phases, finds its own path,
/// or has an order. Other enemies have none, and cost nothing here.
#pragma once

#include "protocol/event.h"
#include "sim/ai/navigation.h"
#include "world/path_finder.h"

namespace totality {

/// A position that an enemy must move to, overriding all other behaviour.
struct MoveOrder {
    bool active = false;
    Vec2 goal;
    float speed_factor = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::active>("given"), field<&S::goal>("goal"), field<&S::speed_factor>("pace")};
    }
};

/// The perception state of an enemy with senses, and its current destination.
struct Perception {
    AlertState alert_state = AlertState::patrol;
    Vec2 goal; ///< a waypoint, a player's last known position, or a point to flee to
    bool arrived = true;
    Tick until; ///< when it gives up on the goal or, after arriving, moves on
    Tick alerted_at = long_ago;
    Tick next_alert;                  ///< when it can next alert other enemies
    Tick last_hit_handled = long_ago; ///< the time of the last hit that it has reacted to
    Tick flee_ready_at;               ///< when it can flee again

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::alert_state>("wit"),       field<&S::goal>("goal"),
                          field<&S::arrived>("arrived"),       field<&S::until>("until"),
                          field<&S::alerted_at>("roused"),     field<&S::next_alert>("alerts"),
                          field<&S::last_hit_handled>("felt"), field<&S::flee_ready_at>("rested")};
    }
};

struct AiState {
    EnemyHandle enemy;
    AiOrder order;
    int waypoint = -1; ///< the index in its order's route that it last headed for
    MoveOrder move_order;
    Perception perception;

    int attack = 0; ///< the index of the current or most recent attack
    PlayerId target;
    Tick pose_began;
    Tick pose_ends;
    std::array<Tick, max_attacks> attack_ready_at{};
    FirePatternState salvo;
    Capsule lane;                                ///< of a dash
    std::array<bool, max_players> already_hit{}; ///< by this dash
    Vec3 beam_from;
    Vec3 beam_to;

    Path path;
    Tick path_updated_at = long_ago;
    Vec2 path_goal;
    int path_revision = 0; ///< of the terrain

    Tick lands_at = long_ago; ///< of a stage's boss
    Vec2 leap_from;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"),
                          field<&S::attack>("attack"),
                          field<&S::target>("target"),
                          field<&S::pose_began>("pose_began"),
                          field<&S::pose_ends>("pose_ends"),
                          field<&S::attack_ready_at>("ready"),
                          field<&S::salvo>("salvo"),
                          field<&S::lane>("lane"),
                          field<&S::already_hit>("struck"),
                          field<&S::beam_from>("beam_from"),
                          field<&S::beam_to>("beam_to"),
                          field<&S::path>("path"),
                          field<&S::path_updated_at>("path_renewed"),
                          field<&S::path_goal>("path_goal"),
                          field<&S::path_revision>("path_revision"),
                          field<&S::order>("post"),
                          field<&S::waypoint>("waypoint"),
                          field<&S::move_order>("bidding"),
                          field<&S::perception>("notion"),
                          field<&S::lands_at>("lands_at"),
                          field<&S::leap_from>("leap_from")};
    }
};

/// The area that an attack is about to hit. The hit has exactly this shape.
struct Telegraph {
    EnemyHandle owner;
    Capsule shape;
    Tick began;
    Tick hits_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::owner>("owner"), field<&S::shape>("shape"), field<&S::began>("began"),
                          field<&S::hits_at>("strikes")};
    }
};

struct AiStates {
    std::vector<AiState> all;
    std::vector<Telegraph> telegraphs;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::all>("all"), field<&S::telegraphs>("warnings")};
    }
};

/// Beyond this limit, new enemies get no AI state, except for a stage boss.
constexpr std::size_t max_ai_states = 4096;

/// Gives a new enemy an AI state, if its definition or its order needs one.
void add_ai_state(AiStates& ai_states, Enemies& enemies, EnemyHandle enemy, const EnemyDef& def,
                  const AiOrder& order = {});

/// Sets a living enemy's move order, creating its AI state if necessary. An inactive order restores normal behaviour.
void set_move_order(AiStates& ai_states, Enemies& enemies, EnemyHandle enemy, const MoveOrder& move_order);

/// Removes the AI states and telegraphs of enemies that no longer exist.
void remove_dead_ai_states(AiStates& ai_states, const Enemies& enemies);

/// Removes all enemies and pending spawns, with no reward and no event.
void despawn_all_enemies(AiStates& ai_states, Enemies& enemies);

void advance_phases(const AiStates& ai_states, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events);

/// Destroys the breakable props that trampling enemies touch.
void trample_props(const AiStates& ai_states, const Enemies& enemies, const Content& content, Terrain& terrain,
                   Events& events);

} // namespace totality
