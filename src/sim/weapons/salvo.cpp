#include "sim/weapons/salvo.h"

#include "core/match.h"

namespace totality {

Salvo begin_salvo(const WeaponDef& weapon, int count, Tick now) {
    return {std::holds_alternative<pattern::Single>(weapon.pattern) ? 1 : count, 0, now};
}

bool fire_due(Salvo& salvo, const Pattern& pattern, const Shot& shot, Tick now, Random& random,
              std::vector<Shot>& shots) {
    const int before = salvo.fired;
    const auto count = static_cast<float>(salvo.count);
    for (; !salvo.done(); ++salvo.fired) {
        const auto place = static_cast<float>(salvo.fired);
        Shot next = shot;
        const bool due = match(
            pattern, [](const pattern::Single&) { return true; },
            [&](const pattern::Fan& fan) {
                if (salvo.count > 1) next.turn = radians(fan.spread) * (place / (count - 1) - 0.5F);
                return true;
            },
            [&](const pattern::Ring&) {
                next.turn = tau * place / count;
                return true;
            },
            [&](const pattern::Burst& burst) {
                if (now < salvo.began + ticks(burst.gap * place)) return false;
                next.turn = random.either_way(radians(burst.spread) / 2);
                next.tilt = random.either_way(radians(burst.spread) / 2);
                return true;
            });
        if (!due) break;
        shots.push_back(next);
    }
    return salvo.fired > before;
}

} // namespace totality
