/// Interpolates views between the keyframes of a replay's track.
#include "core/trig.h"
#include "store/crowd_cells.h"

namespace totality {
namespace {

/// Moving further than this in one tick counts as a teleport.
constexpr float max_player_step = 3;

/// Few of these are ever in view, so two lists of equal length are assumed to hold the same objects.
template <class Thing, class Blend>
void blend_matching(std::vector<Thing>& things, const std::vector<Thing>& next, Blend blend) {
    for (std::size_t i = 0; i < things.size() && things.size() == next.size(); ++i) blend(things[i], next[i]);
}

void advance_view(View& view, const View& next, float elapsed_ticks, float fraction) {
    for (std::size_t row = 0; row < view.enemies.size(); ++row)
        view.enemies.position[row] += view.enemies.step[row] * elapsed_ticks;
    for (ProjectileView& projectile : view.projectiles)
        projectile.position = projectile.position + projectile.step * elapsed_ticks;
    for (SentryView& sentry : view.sentries) sentry.position += sentry.step * elapsed_ticks;
    for (AllyView& ally : view.allies) ally.position += ally.step * elapsed_ticks;
    for (GemView& gem : view.gems) gem.position += gem.step * elapsed_ticks;
    extrapolate_mode_view(view.mode, elapsed_ticks);

    blend_matching(view.elites, next.elites, [&](EliteView& one, const EliteView& later) {
        // One that is about to leap stays where its body is, and then is drawn along its arc.
        if (one.kind != later.kind || later.airborne > one.airborne) return;
        one.position = mix(one.position, later.position, fraction);
        one.airborne = mix(one.airborne, later.airborne, fraction);
    });
    blend_matching(view.telegraphs, next.telegraphs, [&](TelegraphView& one, const TelegraphView& later) {
        one.progress = mix(one.progress, std::max(one.progress, later.progress), fraction);
    });
    blend_matching(view.beams, next.beams, [&](BeamView& one, const BeamView& later) {
        one.ray = ray_between(mix(one.ray.origin, later.ray.origin, fraction),
                              mix(one.ray.at(one.ray.length), later.ray.at(later.ray.length), fraction));
    });
}

} // namespace

void interpolate_view(const TrackChunk& chunk, std::size_t keyframe_index, std::size_t frame_index, View& view) {
    const View& next = chunk.keyframes[std::min(keyframe_index + 1, chunk.keyframes.size() - 1)].view;
    const TickFrame& frame = chunk.frames[frame_index];
    view = chunk.keyframes[keyframe_index].view;
    const auto elapsed_ticks = static_cast<float>((frame.now - view.now).count);
    advance_view(view, next, elapsed_ticks,
                 elapsed_ticks / std::max(static_cast<float>((next.now - view.now).count), 1.0F));
    view.now = frame.now;
    view.offers = {};
    std::erase_if(view.projectiles, [&](const ProjectileView& projectile) {
        return projectile.spawned_at > view.now || projectile.expires_at < view.now;
    });
    scatter_crowd_cells(chunk.keyframes[keyframe_index], view.distant_enemies);

    for (std::size_t player_index = 0; player_index < view.players.size(); ++player_index) {
        const PlayerSample& sample = frame.players[player_index];
        PlayerView& player = view.players[player_index];
        const Vec2 step = frame_index > 0
                              ? sample.position - chunk.frames[frame_index - 1].players[player_index].position
                              : player.step;
        player.step = length(step) > max_player_step ? Vec2{} : step;
        player.position = sample.position;
        player.facing = unit_vector(sample.facing);
        player.health = sample.health;
        player.mana = std::min(sample.mana, player.max_mana);
        player.dashing = sample.dashing;
        player.hurt_at = sample.hurt_at;
    }
}

} // namespace totality
