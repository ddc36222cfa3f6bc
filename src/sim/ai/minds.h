/// What an enemy remembers, if it attacks, has phases or finds its own way. Fodder has no mind, and pays nothing.
#pragma once

#include "protocol/event.h"
#include "sim/ai/pursuit.h"
#include "world/path.h"

namespace totality {

struct Mind {
    EnemyHandle enemy;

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
                          field<&S::path_goal>("path_goal")};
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

/// Gives a new enemy a mind, if its kind needs one.
void wake(Minds& minds, EnemyHandle enemy, const EnemyDef& def);

/// Drops the minds and the warnings of enemies that are gone.
void forget_the_dead(Minds& minds, const Enemies& enemies);

void advance_phases(const Minds& minds, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events);

/// Steers the enemies that do not go with the flow, while they are awake.
void steer_individuals(Minds& minds, Enemies& enemies, const Content& content, const Terrain& terrain,
                       std::span<const Player> players, Detail detail, Tick now, PathFinder& finder);

/// Shatters the props that trampling enemies touch.
void trample(const Minds& minds, const Enemies& enemies, const Content& content, Terrain& terrain, Events& events);

} // namespace totality
