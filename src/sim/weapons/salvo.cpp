#include "sim/weapons/salvo.h"

#include "content/pipeline.h"

namespace totality {

Salvo begin_salvo(const WeaponDef& weapon, int count, float cooldown, Tick now) {
    const int shots = std::holds_alternative<pattern::Single>(weapon.pattern) ? 1 : count;
    return {shots, 0, now, gap_of(weapon.pattern, shots, cooldown)};
}

Salvo enemys_salvo(const WeaponDef& weapon, Tick now) {
    constexpr float no_hurry = 1e6F;
    return begin_salvo(weapon, whole_shots(weapon.levels.front()), no_hurry, now);
}

float draw_turn(const WeaponDef& weapon, int shot, int count, Random& random) {
    const float turn = radians(weapon.turn) + bearing_of(weapon.pattern, shot, count);
    const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern);
    return burst != nullptr ? turn + random.either_way(radians(burst->spread) / 2) : turn;
}

bool fire_due(Salvo& salvo, const WeaponDef& weapon, const Shot& shot, Tick now, Random& random,
              std::vector<Shot>& shots) {
    constexpr std::size_t most_queued = 1U << 16U;
    const int before = salvo.fired;
    for (; salvo.due(now); ++salvo.fired) {
        if (shots.size() >= most_queued) continue;
        Shot& next = shots.emplace_back(shot);
        next.turn = draw_turn(weapon, salvo.fired, salvo.count, random);
        if (const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern); burst != nullptr && !burst->flat)
            next.tilt = random.either_way(radians(burst->spread) / 2);
    }
    return salvo.fired > before;
}

} // namespace totality
