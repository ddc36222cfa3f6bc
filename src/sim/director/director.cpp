#include "sim/director/director.h"

namespace totality {
namespace {

/// Placement is the expensive part of spawning, so large orders and relocations are spread over several ticks.
constexpr int max_placements_per_tick = 64;

/// How long an elite or a boss waits for a clear position before it accepts an occupied one.
constexpr Tick placement_timeout{30};

/// Spawns per second, before the crowding factor.
float base_rate(const Director& director, const DirectorDef& def, const SpawnPhase& phase) {
    const SpawnRateRamp& ramp = def.rate_ramp;
    if (ramp.every == 0 || phase.rate == 0) return phase.rate;
    const std::int64_t steps = director.spawned / ramp.every;
    const float interval = 1 / phase.rate;
    return 1 / std::max(interval - ramp.step * static_cast<float>(steps), std::min(ramp.minimum, interval));
}

Tick spawn_delay(const DirectorDef& def) {
    return def.marked ? ticks(def.marked->warning) : Tick{};
}

float crowding_factor(const DirectorDef& def, int target, int population) {
    const float soft = def.soft_threshold * static_cast<float>(target);
    const float over = static_cast<float>(population) - soft;
    return mix(1.0F, def.crowded_rate, saturate(over / std::max(static_cast<float>(target) - soft, 1.0F)));
}

bool is_drawn(const DirectorDef& def, std::size_t index, std::uint64_t seed) {
    const std::string& pool = def.events[index].pool;
    if (pool.empty()) return true;
    Random random = random_stream(mix_bits(seed), pool);
    return draw_weighted(random, def.events,
                         [&](const SpawnEvent& event) { return event.pool == pool ? event.weight : 0; }) == index;
}

} // namespace

SpawnScaling spawn_scaling_for(const EnemyDef& enemy, const SpawnPhase* phase, const SpawnScaling& escalation) {
    if (phase == nullptr || enemy.rank != EnemyRank::common) return escalation;
    return {phase->health * escalation.health, phase->damage * escalation.damage, phase->xp * escalation.xp};
}

const SpawnPhase* phase_at(const DirectorDef& def, Tick now) {
    const SpawnPhase* latest = nullptr;
    for (const SpawnPhase& phase : def.phases)
        if (ticks(phase.at) <= now && (latest == nullptr || phase.at >= latest->at)) latest = &phase;
    return latest;
}

void spawn_weights(const DirectorDef& def, Tick now, std::span<float> weights) {
    std::ranges::fill(weights, 0);
    if (const SpawnPhase* phase = phase_at(def, now); phase != nullptr && !phase->enemies.empty()) {
        for (const SpawnEntry& entry : phase->enemies) weights[entry.enemy.index] += entry.weight;
        return;
    }
    for (const SpawnTier& tier : def.tiers) {
        if (ticks(tier.at) > now) continue;
        const auto behind = std::ranges::count_if(
            def.tiers, [&](const SpawnTier& other) { return other.at > tier.at && ticks(other.at) <= now; });
        const float factor = power(def.decay, static_cast<int>(behind));
        for (const SpawnEntry& entry : tier.enemies)
            weights[entry.enemy.index] +=
                entry.weight * (entry.persistent ? std::max(factor, def.persistent_floor) : factor);
    }
}

void queue_spawn_events(Director& director, const DirectorDef& def, const Catalog<EnemyDef>& defs, Tick now,
                        std::uint64_t seed, Random& random, Events& events) {
    for (std::size_t i = 0; i < def.events.size(); ++i) {
        const SpawnEvent& spawn_event = def.events[i];
        if (ticks(spawn_event.at) != now || !is_drawn(def, i, seed)) continue;
        SpawnScaling scaling = spawn_scaling_for(defs[spawn_event.enemy], phase_at(def, now), director.escalation);
        scaling.health *= spawn_event.health;
        director.orders.push_back(
            {{spawn_event.enemy, {}, scaling}, spawn_event.count, spawn_event.spread, random.unit() * tau, now});
        events.emplace_back(event::DirectorEventStarted{static_cast<int>(i)});
    }
}

void fill_spawn_orders(Director& director, Enemies& enemies, const SpawnRing& ring, Tick now, SpawnPlacer& placer) {
    for (SpawnOrder& order : director.orders) {
        if (order.shape >= SpawnShape::ring) {
            director.formations.push_back(spawn_formation(++director.formation_count, order.shape, order.spawn,
                                                          std::exchange(order.count, 0), order.bearing, enemies, ring));
            continue;
        }
        Spawn spawn = order.spawn;
        for (int placed = 0; order.count > 0 && placed < max_placements_per_tick &&
                             (spawn.stage_boss || enemies.population() < enemies.capacity);
             ++placed) {
            auto at =
                placer.find_position(ring, ring.query.defs[spawn.kind].radius,
                                     order.shape == SpawnShape::pack ? std::optional{order.bearing} : std::nullopt);
            if (!at && (spawn.stage_boss || ring.query.defs[spawn.kind].rank != EnemyRank::common) &&
                now - order.issued_at >= placement_timeout)
                at = placer.find_any_position(ring);
            if (!at) {
                order.bearing = wrap_angle(order.bearing + radians(5)); // that side may be off the map
                break;
            }
            spawn.at = *at;
            spawn.delay = spawn_delay(ring.def);
            queue_spawn(enemies, spawn);
            --order.count;
        }
    }
    std::erase_if(director.orders, [](const SpawnOrder& order) { return order.count == 0; });
}

void spawn_continuously(Director& director, Enemies& enemies, const SpawnRing& ring, Tick now, bool endless,
                        std::span<const SpawnEntry> table, SpawnPlacer& placer, Random& random,
                        std::span<float> weights) {
    const DirectorDef& def = ring.def;
    const SpawnPhase* phase = phase_at(def, now);
    if (phase == nullptr) return;
    const float count_scale = enemies.horde_scaling.count;
    const int cap = std::min(def.cap, director.limit);
    const int target =
        static_cast<int>(std::min(static_cast<float>(phase->target) * count_scale, static_cast<float>(cap)));
    const float rate =
        base_rate(director, def, *phase) * count_scale * crowding_factor(def, target, enemies.population());
    director.spawn_accumulator = std::min(director.spawn_accumulator + rate * tick_seconds,
                                          std::max(rate * def.credit_cap, 1 + rate * tick_seconds));

    const int limit = phase->overflow ? cap : target;
    const auto may_spawn = [&] {
        return director.spawn_accumulator >= 1 && enemies.population() < limit &&
               (endless || def.total == 0 || director.spawned < def.total);
    };
    if (!may_spawn()) return;
    if (table.empty())
        spawn_weights(def, now, weights);
    else
        std::ranges::fill(weights, 0);
    for (const SpawnEntry& entry : table) weights[entry.enemy.index] += entry.weight;
    SpawnRing phase_ring = ring;
    phase_ring.extra_width = phase->depth;
    // A limited horde is spread over a smaller area, or most of it would be far from the fight.
    if (phase->target > director.limit)
        phase_ring.extra_width *= std::sqrt(static_cast<float>(director.limit) / static_cast<float>(phase->target));
    while (may_spawn()) {
        const auto chosen = draw_weighted(random, weights, [](float weight) { return weight; });
        if (!chosen) return;
        const EnemyDef& enemy = ring.query.defs.defs[*chosen];
        const std::optional<Vec2> at = placer.find_position(phase_ring, enemy.radius);
        if (!at) return;
        queue_spawn(enemies, {Id<EnemyDef>::at(*chosen),
                              *at,
                              spawn_scaling_for(enemy, phase, director.escalation),
                              false,
                              SpawnGroup::horde,
                              {},
                              spawn_delay(def)});
        director.spawn_accumulator -= 1;
        ++director.spawned;
    }
}

void relocate_stragglers(std::span<const EnemyHandle> stragglers, const SpawnRing& ring, SpawnPlacer& placer,
                         std::vector<Teleport>& teleports) {
    for (const EnemyHandle handle :
         stragglers.first(std::min<std::size_t>(stragglers.size(), max_placements_per_tick))) {
        const Enemy* enemy = ring.query.enemies.find(handle);
        if (enemy == nullptr) continue;
        if (const auto to = placer.find_position(ring, ring.query.defs[enemy->kind].radius))
            teleports.push_back({handle, *to});
    }
}

} // namespace totality
