/// What an enemy remembers, if it is an elite or a boss, attacks, has senses or phases, finds its own way, or is sent
/// somewhere. Fodder has no mind, and pays nothing.
#pragma once

#include "protocol/event.h"
#include "sim/ai/pursuit.h"
#include "world/path.h"

namespace totality {

/// A place that an enemy is told to make for, heeding nothing else.
struct Bidding {
    bool given = false;
    Vec2 goal;
    float pace = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::given>("given"), field<&S::goal>("goal"), field<&S::pace>("pace")};
    }
};

/// What an enemy with senses knows, and is doing about it.
struct Notion {
    Wit wit = Wit::patrol;
    Vec2 goal; ///< a waypoint, where a player was last seen, or a refuge
    bool arrived = true;
    Tick until; ///< when it gives up going there; or once there, moves on
    Tick roused = long_ago;
    Tick alerts;          ///< when it next tells the others
    Tick felt = long_ago; ///< the last blow that it has answered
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
    int waypoint = -1; ///< of its post's route: the one that it last made for
    Bidding bidding;
    Notion notion;

    int attack = 0; ///< the one that is running, or ran last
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

/// Ground that an attack has marked, and will hit in just this shape.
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

/// Any more, but for a boss that the stage waits for, are fodder.
constexpr std::size_t most_minds = 4096;

/// Gives a new enemy a mind, if its kind or its post needs one.
void wake(Minds& minds, Enemies& enemies, EnemyHandle enemy, const EnemyDef& def, const Post& post = {});

/// Tells a living enemy where to go, giving it a mind if it has none. With none given, it is left to itself again.
void bid(Minds& minds, Enemies& enemies, EnemyHandle enemy, const Bidding& bidding);

/// Drops the minds and the warnings of enemies that are gone.
void forget_the_dead(Minds& minds, const Enemies& enemies);

/// Takes every enemy away, and those about to appear, with no reward and no event.
void disband_all(Minds& minds, Enemies& enemies);

void advance_phases(const Minds& minds, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events);

/// Shatters the props that trampling enemies touch.
void trample(const Minds& minds, const Enemies& enemies, const Content& content, Terrain& terrain, Events& events);

} // namespace totality
