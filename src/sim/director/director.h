/// The spawn director decides what spawns and when. A game mode controls it only through spawn orders.
#pragma once

#include "protocol/command.h"
#include "protocol/event.h"
#include "sim/director/formations.h"
#include "sim/director/spawn_placement.h"

namespace totality {

/// A request for spawns that ignore the normal population caps. It waits until the pool has room.
struct SpawnOrder {
    Spawn spawn;
    int count = 1;
    SpawnShape shape = SpawnShape::around;
    float bearing = 0;
    Tick issued_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawn>("spawn"), field<&S::count>("count", {.min = 0, .max = max_enemy_population}),
                          field<&S::shape>("spread"), field<&S::bearing>("bearing"), field<&S::issued_at>("given")};
    }
};

struct Director {
    float spawn_accumulator = 0; ///< spawns accrued but not yet placed
    std::int64_t spawned = 0;
    std::vector<SpawnOrder> orders;
    SpawnScaling escalation; ///< applied to everything that it spawns
    std::vector<Formation> formations;
    int formation_count = 0;
    int limit = static_cast<int>(max_enemy_population); ///< lowers the cap of the stage

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawn_accumulator>("credit", {.min = 0, .max = 1e10}),
                          field<&S::spawned>("spawned"),
                          field<&S::orders>("orders"),
                          field<&S::escalation>("escalation"),
                          field<&S::formations>("formations"),
                          field<&S::formation_count>("formed"),
                          field<&S::limit>("limit", {.min = min_horde_limit, .max = max_enemy_population})};
    }
};

/// The most orders that `spawn` effects can have waiting.
constexpr std::size_t max_effect_spawn_orders = 64;

/// `phase` may be null.
SpawnScaling spawn_scaling_for(const EnemyDef& enemy, const SpawnPhase* phase, const SpawnScaling& escalation);

/// The phase that began last, or null before the first.
const SpawnPhase* phase_at(const DirectorDef& def, Tick now);

/// Writes each enemy's weight at this moment into `weights`, by index.
void spawn_weights(const DirectorDef& def, Tick now, std::span<float> weights);

/// Converts this tick's spawn events into spawn orders.
void queue_spawn_events(Director& director, const DirectorDef& def, const Catalog<EnemyDef>& defs, Tick now,
                        std::uint64_t seed, Random& random, Events& events);

void fill_spawn_orders(Director& director, Enemies& enemies, const SpawnRing& ring, Tick now, SpawnPlacer& placer);

/// Spawns enemies at the current phase's rate. The stage's total does not apply in `endless` play. A `table` that is
/// not empty replaces the phase's. `weights` is scratch space, with one element per enemy definition.
void spawn_continuously(Director& director, Enemies& enemies, const SpawnRing& ring, Tick now, bool endless,
                        std::span<const SpawnEntry> table, SpawnPlacer& placer, Random& random,
                        std::span<float> weights);

/// Queues teleports that return stragglers to the spawn ring.
void relocate_stragglers(std::span<const EnemyHandle> stragglers, const SpawnRing& ring, SpawnPlacer& placer,
                         std::vector<Teleport>& teleports);

} // namespace totality
