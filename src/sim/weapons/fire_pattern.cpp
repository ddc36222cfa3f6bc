#include "sim/weapons/fire_pattern.h"

#include "content/rules/stat_pipeline.h"

namespace totality {

FirePatternState begin_fire_pattern(const FirePattern& pattern, int count, float cooldown, Tick now) {
    const int shots = std::holds_alternative<pattern::Single>(pattern) ? 1 : count;
    return {shots, 0, now, shot_interval(pattern, shots, cooldown)};
}

FirePatternState begin_enemy_fire_pattern(const WeaponDef& weapon, Tick now) {
    constexpr float unlimited_cooldown = 1e6F;
    return begin_fire_pattern(weapon.pattern, whole_shot_count(weapon.levels.front().typical()), unlimited_cooldown,
                              now);
}

float draw_shot_yaw(const FiringStyle& style, int shot, int count, Random& random) {
    const float turn = radians(style.turn) + shot_angle(style.pattern, shot, count);
    const auto* burst = std::get_if<pattern::Burst>(&style.pattern);
    return burst != nullptr ? turn + random.symmetric(radians(burst->spread) / 2) : turn;
}

bool queue_ready_shots(FirePatternState& firing, const FiringStyle& style, const Shot& shot, Tick now, Random& random,
                       std::vector<Shot>& shots) {
    constexpr std::size_t max_queued = 1U << 16U;
    const int before = firing.fired;
    for (; firing.is_shot_ready(now); ++firing.fired) {
        if (shots.size() >= max_queued) continue;
        Shot& next = shots.emplace_back(shot);
        next.motion_change = style.motion_change;
        next.yaw = draw_shot_yaw(style, firing.fired, firing.count, random);
        if (const auto* burst = std::get_if<pattern::Burst>(&style.pattern); burst != nullptr && !burst->flat)
            next.pitch = random.symmetric(radians(burst->spread) / 2);
    }
    return firing.fired > before;
}

} // namespace totality
