#include "sim/weapons/fire_pattern.h"

#include "content/rules/stat_pipeline.h"

namespace totality {

FirePatternState begin_fire_pattern(const WeaponDef& weapon, int count, float cooldown, Tick now) {
    const int shots = std::holds_alternative<pattern::Single>(weapon.pattern) ? 1 : count;
    return {shots, 0, now, shot_interval(weapon.pattern, shots, cooldown)};
}

FirePatternState begin_enemy_fire_pattern(const WeaponDef& weapon, Tick now) {
    constexpr float unlimited_cooldown = 1e6F;
    return begin_fire_pattern(weapon, whole_shot_count(weapon.levels.front()), unlimited_cooldown, now);
}

float draw_shot_yaw(const WeaponDef& weapon, int shot, int count, Random& random) {
    const float turn = radians(weapon.turn) + shot_angle(weapon.pattern, shot, count);
    const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern);
    return burst != nullptr ? turn + random.symmetric(radians(burst->spread) / 2) : turn;
}

bool queue_ready_shots(FirePatternState& firing, const WeaponDef& weapon, const Shot& shot, Tick now, Random& random,
                       std::vector<Shot>& shots) {
    constexpr std::size_t max_queued = 1U << 16U;
    const int before = firing.fired;
    for (; firing.is_shot_ready(now); ++firing.fired) {
        if (shots.size() >= max_queued) continue;
        Shot& next = shots.emplace_back(shot);
        next.yaw = draw_shot_yaw(weapon, firing.fired, firing.count, random);
        if (const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern); burst != nullptr && !burst->flat)
            next.pitch = random.symmetric(radians(burst->spread) / 2);
    }
    return firing.fired > before;
}

} // namespace totality
