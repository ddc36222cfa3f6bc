#include "client/render/anim_state.h"

namespace totality {

void AnimState::advance(const View& view, std::size_t row, const Content& content, float tempo, float seconds) {
    if (view.frozen_for > Tick{}) return;
    const EnemyColumns& enemies = view.enemies;
    const float full_step = std::max(content.enemies[enemies.kind[row]].speed, 0.1F) * tick_seconds;
    // A blocked enemy keeps its walk cycle running, so that a jammed crowd does not look frozen.
    const float speed_ratio = std::clamp(length(enemies.step[row]) / full_step, 0.6F, 2.0F);
    if (!enemies.status[row] || !content.statuses[enemies.status[row]].stuns) clock += seconds * speed_ratio * tempo;

    const Pose pose = enemies.pose[row];
    const float ease = std::min(14 * seconds, 1.0F);
    facing = normalize_or(mix(facing, enemies.facing[row], ease), enemies.facing[row]);
    lean = mix(lean, pose == Pose::winding_up ? -0.22F : pose == Pose::acting ? 0.25F : 0, ease);
    wind_up = mix(wind_up, pose == Pose::winding_up ? 1.0F : 0, pose == Pose::winding_up ? ease / 4 : ease);
}

} // namespace totality
