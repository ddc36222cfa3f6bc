/// The spawn director decides what spawns and when. A game mode controls it only through spawn orders.
#pragma once

#include "protocol/event.h"
#include "sim/director/formations.h"
#include "sim/director/placement.h"

namespace totality {

/// A request for spawns that ignore the normal population caps. It waits until the pool has room.
struct Order {
    Spawn spawn;
    int count = 1;
    Spread spread = Spread::around;
    float bearing = 0;
    Tick given;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawn>("spawn"), field<&S::count>("count", {.min = 0, .max = most_enemies}),
                          field<&S::spread>("spread"), field<&S::bearing>("bearing"), field<&S::given>("given")};
    }
};

struct Director {
    float credit = 0; ///< spawns accrued but not yet placed
    std::int64_t spawned = 0;
    std::vector<Order> orders;
    Overrides escalation; ///< applied to everything that it spawns
    std::vector<Formation> formations;
    int formed = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::credit>("credit", {.min = 0, .max = 1e10}),
                          field<&S::spawned>("spawned"),
                          field<&S::orders>("orders"),
                          field<&S::escalation>("escalation"),
                          field<&S::formations>("formations"),
                          field<&S::formed>("formed")};
    }
};

/// The phase that began last, or null before the first.
const SpawnPhase* phase_at(const DirectorDef& def, Tick now);

/// Writes each enemy's weight at this moment into `weights`, by index.
void spawn_weights(const DirectorDef& def, Tick now, std::span<float> weights);

/// Converts this tick's spawn events into spawn orders.
void announce(Director& director, const DirectorDef& def, const Catalog<EnemyDef>& defs, Tick now, Random& random,
              Events& events);

void fill_orders(Director& director, Enemies& enemies, const Placer& placer, Tick now);

/// Spawns enemies at the current phase's rate. The stage's total does not apply in `endless` play. `weights` is scratch
/// space, with one element per enemy definition.
void keep_up_pressure(Director& director, Enemies& enemies, const Placer& placer, Tick now, bool endless,
                      Random& random, std::span<float> weights);

/// Queues teleports that return stragglers to the spawn ring.
void recall(std::span<const EnemyHandle> stragglers, const Placer& placer, std::vector<Return>& returns);

} // namespace totality
