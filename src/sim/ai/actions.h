/// Executes the enemy attack actions that content/attack_def.h defines.
#pragma once

#include "sim/ai/minds.h"
#include "sim/combat/arena.h"

namespace totality {

/// The state that attacks read, and the queues that they write to.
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

/// An enemy that is running an attack.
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

/// Whether an action would have any effect now. For example, a heal needs an injured ally.
bool is_called_for(const Action& action, const Attacker& attacker, const Battlefield& field);

/// Begins the wind-up, and telegraphs the area that the action will hit.
void warn(const Attacker& attacker, const Battlefield& field);

enum class Acting : std::uint8_t { goes_on, over, perished };

/// Runs one tick of the action.
Acting act(const Attacker& attacker, const Battlefield& field);

/// Queues the enemies that dead enemies split into.
void split_the_dead(std::span<const Death> deaths, Enemies& enemies, const Catalog<EnemyDef>& defs,
                    const Terrain& terrain);

} // namespace totality
