#include "sim/director/director.h"

namespace totality {
namespace {

/// Placement is the expensive part of spawning, so large orders and relocations are spread over several ticks.
constexpr int most_placed_in_a_tick = 64;

/// How long an elite or a boss waits for a clear position before it accepts an occupied one.
constexpr Tick patience{30};

Overrides overrides_for(const EnemyDef& enemy, const SpawnPhase* phase, const Overrides& escalation) {
    if (phase == nullptr || enemy.rank != Rank::common) return escalation;
    return {phase->health * escalation.health, phase->damage * escalation.damage, phase->xp * escalation.xp};
}

/// Spawns per second, before the crowding factor.
float base_rate(const Director& director, const DirectorDef& def, const SpawnPhase& phase) {
    const Quickening& quickening = def.quickening;
    if (quickening.every == 0 || phase.rate == 0) return phase.rate;
    const std::int64_t steps = director.spawned / quickening.every;
    const float interval = 1 / phase.rate;
    return 1 / std::max(interval - quickening.step * static_cast<float>(steps), std::min(quickening.minimum, interval));
}

float crowding(const DirectorDef& def, int target, int population) {
    const float soft = def.soft_threshold * static_cast<float>(target);
    const float over = static_cast<float>(population) - soft;
    return mix(1.0F, def.crowded_rate, saturate(over / std::max(static_cast<float>(target) - soft, 1.0F)));
}

} // namespace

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
    for (const Tier& tier : def.tiers) {
        if (ticks(tier.at) > now) continue;
        const auto behind = std::ranges::count_if(
            def.tiers, [&](const Tier& other) { return other.at > tier.at && ticks(other.at) <= now; });
        const float factor = power(def.decay, static_cast<int>(behind));
        for (const SpawnEntry& entry : tier.enemies)
            weights[entry.enemy.index] +=
                entry.weight * (entry.persistent ? std::max(factor, def.persistent_floor) : factor);
    }
}

void announce(Director& director, const DirectorDef& def, const Catalog<EnemyDef>& defs, Tick now, Random& random,
              Events& events) {
    for (std::size_t i = 0; i < def.events.size(); ++i) {
        const SpawnEvent& due = def.events[i];
        if (ticks(due.at) != now) continue;
        Overrides overrides = overrides_for(defs[due.enemy], phase_at(def, now), director.escalation);
        overrides.health *= due.health;
        director.orders.push_back({{due.enemy, {}, overrides}, due.count, due.spread, random.unit() * tau, now});
        events.emplace_back(event::Announced{static_cast<int>(i)});
    }
}

void fill_orders(Director& director, Enemies& enemies, const Placer& placer, Tick now) {
    for (Order& order : director.orders) {
        if (order.spread >= Spread::ring) {
            director.formations.push_back(form_up(++director.formed, order.spread, order.spawn,
                                                  std::exchange(order.count, 0), order.bearing, enemies, placer));
            continue;
        }
        Spawn spawn = order.spawn;
        for (int placed = 0; order.count > 0 && placed < most_placed_in_a_tick &&
                             (spawn.objective || enemies.population() < enemies.capacity);
             ++placed) {
            auto at = placer.place(placer.horde.defs[spawn.kind].radius,
                                   order.spread == Spread::pack ? std::optional{order.bearing} : std::nullopt);
            if (!at && (spawn.objective || placer.horde.defs[spawn.kind].rank != Rank::common) &&
                now - order.given >= patience)
                at = placer.squeeze_in();
            if (!at) {
                order.bearing = wrap_angle(order.bearing + radians(5)); // that side may be off the map
                break;
            }
            spawn.at = *at;
            order_spawn(enemies, spawn);
            --order.count;
        }
    }
    std::erase_if(director.orders, [](const Order& order) { return order.count == 0; });
}

void keep_up_pressure(Director& director, Enemies& enemies, const Placer& placer, Tick now, bool endless,
                      Random& random, std::span<float> weights) {
    const DirectorDef& def = placer.def;
    const SpawnPhase* phase = phase_at(def, now);
    if (phase == nullptr) return;
    const float numbers = enemies.temper.numbers;
    const int target = std::min(static_cast<int>(static_cast<float>(phase->target) * numbers), def.cap);
    const float rate = base_rate(director, def, *phase) * numbers * crowding(def, target, enemies.population());
    director.credit =
        std::min(director.credit + rate * tick_seconds, std::max(rate * def.credit_cap, 1 + rate * tick_seconds));

    const int limit = phase->overflow ? def.cap : target;
    const auto may_spawn = [&] {
        return director.credit >= 1 && enemies.population() < limit &&
               (endless || def.total == 0 || director.spawned < def.total);
    };
    if (may_spawn()) spawn_weights(def, now, weights);
    Placer deep = placer;
    deep.depth = phase->depth;
    while (may_spawn()) {
        const auto drawn = draw_weighted(random, weights, [](float weight) { return weight; });
        if (!drawn) return;
        const EnemyDef& enemy = placer.horde.defs.defs[*drawn];
        const std::optional<Vec2> at = deep.place(enemy.radius);
        if (!at) return;
        order_spawn(enemies, {Id<EnemyDef>::at(*drawn), *at, overrides_for(enemy, phase, director.escalation)});
        director.credit -= 1;
        ++director.spawned;
    }
}

void recall(std::span<const EnemyHandle> stragglers, const Placer& placer, std::vector<Return>& returns) {
    for (const EnemyHandle handle : stragglers.first(std::min<std::size_t>(stragglers.size(), most_placed_in_a_tick))) {
        const Enemy* enemy = placer.horde.enemies.find(handle);
        if (enemy == nullptr) continue;
        if (const auto to = placer.place(placer.horde.defs[enemy->kind].radius)) returns.push_back({handle, *to});
    }
}

} // namespace totality
