#include "client/render/anim_state.h"

#include "client/render/camera.h"

namespace totality {
namespace {

constexpr float clip_fade_seconds = 0.12F;
/// The fraction of an attack clip that is taken to come before its blow.
constexpr float wind_up_fraction = 0.35F;
/// Under constant fire, a character would otherwise do nothing but flinch.
constexpr Tick hurt_clip_interval{90};

} // namespace

void AnimState::play(ClipTime time, float seconds) {
    if (time.clip != animation.main.clip) animation = {time, animation.main, 1};
    animation.main = time;
    animation.blend = std::max(animation.blend - seconds / clip_fade_seconds, 0.0F);
}

void AnimState::play_on(Clip clip, const Mesh& mesh, float seconds) {
    play({clip, animation.main.clip == clip ? animation.main.cycles + seconds * mesh.rate_of(clip) : 0}, seconds);
}

void AnimState::play_gait(Clip wanted, bool is_moving, const Mesh& mesh, float seconds) {
    if (is_moving)
        play({mesh.gait(wanted), clock}, seconds);
    else
        play_on(Clip::idle, mesh, seconds);
}

void AnimState::play_enemy_clips(const View& view, std::size_t row, const EnemyDef& def, const Mesh& mesh,
                                 float seconds) {
    const EnemyColumns& enemies = view.enemies;
    const Pose pose = enemies.pose[row];
    const bool touches =
        def.speed > 0 && std::ranges::any_of(view.players, [&](const PlayerView& player) {
            return player.health > 0 && distance(player.position, enemies.position[row]) < def.radius + 0.9F;
        });
    if (mesh.has(Clip::attack) &&
        (pose == Pose::winding_up || pose == Pose::acting || touches || is_midway(Clip::attack))) {
        if (!is_midway(Clip::attack) && pose != Pose::acting && animation.main.clip == Clip::attack)
            animation.main.cycles = 0;
        play_on(Clip::attack, mesh, seconds);
        if (pose == Pose::winding_up) animation.main.cycles = std::min(animation.main.cycles, wind_up_fraction);
        return;
    }
    const bool is_newly_hurt = enemies.hit_at[row] > Tick{} && view.now - enemies.hit_at[row] < Tick{10} &&
                               (hurt_at == Tick{} || enemies.hit_at[row] - hurt_at > hurt_clip_interval);
    if (is_newly_hurt) hurt_at = enemies.hit_at[row];
    if (mesh.has(Clip::hurt) && def.rank == EnemyRank::common && (is_newly_hurt || is_midway(Clip::hurt)))
        return play_on(Clip::hurt, mesh, seconds);
    play_gait(Clip::walk, length(enemies.step[row]) > 0.02F * def.speed * tick_seconds, mesh, seconds);
}

void AnimState::follow_enemy(const View& view, std::size_t row, const Content& content, const Mesh& mesh,
                             float seconds) {
    if (view.frozen_for > Tick{}) return;
    const EnemyColumns& enemies = view.enemies;
    const EnemyDef& def = content.enemies[enemies.kind[row]];
    const float full_step = std::max(def.speed, 0.1F) * tick_seconds;
    // A blocked enemy keeps its walk cycle running, so that a jammed crowd does not look frozen.
    const float speed_ratio = std::clamp(length(enemies.step[row]) / full_step, 0.6F, 2.0F);
    if (!enemies.status[row] || !content.statuses[enemies.status[row]].stuns) {
        clock += seconds * speed_ratio * mesh.tempo;
        if (mesh.is_from_file) play_enemy_clips(view, row, def, mesh, seconds);
    }

    const Pose pose = enemies.pose[row];
    const float ease = std::min(14 * seconds, 1.0F);
    facing = normalize_or(mix(facing, enemies.facing[row], ease), enemies.facing[row]);
    lean = mix(lean,
               mesh.has(Clip::attack)     ? 0
               : pose == Pose::winding_up ? -0.22F
               : pose == Pose::acting     ? 0.25F
                                          : 0,
               ease);
    wind_up = mix(wind_up, pose == Pose::winding_up ? 1.0F : 0, pose == Pose::winding_up ? ease / 4 : ease);
}

void AnimState::follow_player(const PlayerView& player, bool is_firing, const Mesh& mesh, float seconds) {
    const float speed_ratio = length(player.step) / (player.speed * tick_seconds);
    const float ease = damping_factor(14, seconds);
    const Clip gait = mesh.gait(Clip::run);
    clock += seconds * std::clamp(speed_ratio, 0.3F, 1.5F) * (mesh.has(gait) ? mesh.rate_of(gait) : mesh.tempo);
    stride = mix(stride, std::clamp(speed_ratio, 0.15F, 1.0F), ease);
    lean = mix(lean, std::clamp(dot(player.step, player.facing) * 1.1F, -0.35F, 0.35F), ease);

    const bool is_moving = speed_ratio > 0.1F;
    const bool is_newly_hurt = std::exchange(hurt_at, player.hurt_at) < player.hurt_at;
    // Clips are not layered, so a moving player plays no hurt or attack clip.
    if (player.health <= 0) {
        play_on(Clip::death, mesh, seconds);
    } else if (!is_moving && mesh.has(Clip::hurt) && (is_newly_hurt || is_midway(Clip::hurt))) {
        play_on(Clip::hurt, mesh, seconds);
    } else if (!is_moving && mesh.has(Clip::attack) && (is_firing || is_midway(Clip::attack))) {
        if (animation.main.clip != Clip::attack || !is_midway(Clip::attack))
            play({Clip::attack, wind_up_fraction / 2}, 0);
        play_on(Clip::attack, mesh, seconds);
    } else {
        play_gait(Clip::run, is_moving, mesh, seconds);
    }
}

} // namespace totality
