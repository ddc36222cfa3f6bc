/// Carries out the verbs of content/attack_def.h.
#pragma once

#include "sim/ai/minds.h"
#include "sim/combat/arena.h"

namespace totality {

/// What attacks aim at, and where their results go.
struct Battlefield {
    const Content& content;
    const Terrain& terrain;
    const Horde& horde;
    std::span<const Player> players;
    Tick now;
    Random& random;
    FightQueues& queues;
    std::vector<Return>& returns;
    Events& events;
};

/// One enemy in a routine.
struct Attacker {
    Mind& mind;
    Enemy& enemy;
    const EnemyDef& def;
    Enemies& enemies;
    std::size_t row;
    std::vector<Warning>& warnings;

    const AttackDef& attack() const { return def.attacks[mind.attack]; }
    Vec2 position() const { return enemies.bodies.position(row); }

    /// However tall the enemy, its shots fly at the height of a player's chest.
    Vec3 muzzle() const { return lift(position(), std::min(0.8F * def.height, 1.0F)); }
};

/// Whether an action would do anything now: a healer needs someone hurt.
bool is_called_for(const Action& action, const Attacker& attacker, const Battlefield& field);

/// Begins the wind-up: marks what the action will hit.
void warn(const Attacker& attacker, const Battlefield& field);

enum class Acting : std::uint8_t { goes_on, over, perished };

/// One tick of the action.
Acting act(const Attacker& attacker, const Battlefield& field);

/// Queues what the dead split into.
void split_the_dead(std::span<const Death> deaths, Enemies& enemies, const Catalog<EnemyDef>& defs,
                    const Terrain& terrain);

} // namespace totality
