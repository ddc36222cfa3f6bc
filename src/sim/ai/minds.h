/// Per-enemy AI state. An enemy has one if it is an elite or a boss, has attacks, senses or phases, finds its own path,
/// or has an order. Other enemies have none, and cost nothing here.
#pragma once

#include "protocol/event.h"
#include "sim/ai/pursuit.h"
#include "world/path.h"

namespace totality {

/// A position that an enemy must move to, overriding all other behaviour.
struct Bidding {
    bool given = false;
    Vec2 goal;
    float pace = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::given>("given"), field<&S::goal>("goal"), field<&S::pace>("pace")};
    }
};

/// The perception state of an enemy with senses, and its current destination.
struct Notion {
    Wit wit = Wit::patrol;
    Vec2 goal; ///< a waypoint, a player's last known position, or a point to flee to
    bool arrived = true;
    Tick until; ///< when it gives up on the goal or, after arriving, moves on
    Tick roused = long_ago;
    Tick alerts;          ///< when it can next alert other enemies
    Tick felt = long_ago; ///< the time of the last hit that it has reacted to
    Tick rested;          ///< when it can flee again

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::wit>("wit"),     field<&S::goal>("goal"),     field<&S::arrived>("arrived"),
                          field<&S::until>("until"), field<&S::roused>("roused"), field<&S::alerts>("alerts"),
                          field<&S::felt>("felt"),   field<&S::rested>("rested")};
    }
};

struct Mind {
    EnemyHandle enemy;
    Post post;
    int waypoint = -1; ///< the index in its order's route that it last headed for
    Bidding bidding;
    Notion notion;

    int attack = 0; ///< the index of the current or most recent attack
    PlayerId target;
    Tick pose_began;
    Tick pose_ends;
    std::array<Tick, most_attacks> ready{};
    Salvo salvo;
    Capsule lane;                            ///< of a dash
    std::array<bool, most_players> struck{}; ///< by this dash
    Vec3 beam_from;
    Vec3 beam_to;

    Path path;
    Tick path_renewed = long_ago;
    Vec2 path_goal;
    int path_revision = 0; ///< of the terrain

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"),
                          field<&S::attack>("attack"),
                          field<&S::target>("target"),
                          field<&S::pose_began>("pose_began"),
                          field<&S::pose_ends>("pose_ends"),
                          field<&S::ready>("ready"),
                          field<&S::salvo>("salvo"),
                          field<&S::lane>("lane"),
                          field<&S::struck>("struck"),
                          field<&S::beam_from>("beam_from"),
                          field<&S::beam_to>("beam_to"),
                          field<&S::path>("path"),
                          field<&S::path_renewed>("path_renewed"),
                          field<&S::path_goal>("path_goal"),
                          field<&S::path_revision>("path_revision"),
                          field<&S::post>("post"),
                          field<&S::waypoint>("waypoint"),
                          field<&S::bidding>("bidding"),
                          field<&S::notion>("notion")};
    }
};

/// The area that an attack is about to hit. The hit has exactly this shape.
struct Warning {
    EnemyHandle owner;
    Capsule shape;
    Tick began;
    Tick strikes;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::owner>("owner"), field<&S::shape>("shape"), field<&S::began>("began"),
                          field<&S::strikes>("strikes")};
    }
};

struct Minds {
    std::vector<Mind> all;
    std::vector<Warning> warnings;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::all>("all"), field<&S::warnings>("warnings")};
    }
};

/// Beyond this limit, new enemies get no AI state, except for a stage boss.
constexpr std::size_t most_minds = 4096;

/// Gives a new enemy an AI state, if its definition or its order needs one.
void wake(Minds& minds, Enemies& enemies, EnemyHandle enemy, const EnemyDef& def, const Post& post = {});

/// Sets a living enemy's move order, creating its AI state if necessary. An inactive order restores normal behaviour.
void bid(Minds& minds, Enemies& enemies, EnemyHandle enemy, const Bidding& bidding);

/// Removes the AI states and telegraphs of enemies that no longer exist.
void forget_the_dead(Minds& minds, const Enemies& enemies);

/// Removes all enemies and pending spawns, with no reward and no event.
void disband_all(Minds& minds, Enemies& enemies);

void advance_phases(const Minds& minds, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events);

/// Destroys the breakable props that trampling enemies touch.
void trample(const Minds& minds, const Enemies& enemies, const Content& content, Terrain& terrain, Events& events);

} // namespace totality
