/// Interpolates views between the keyframes of a replay's track.
#include "core/random.h"
#include "store/track.h"
#include <bit>

namespace totality {
namespace {

/// Moving further than this in one tick counts as a teleport.
constexpr float longest_dash = 3;

/// Few of these are ever in view, so two lists of equal length are assumed to hold the same objects.
template <class Thing, class Blend>
void blend_alike(std::vector<Thing>& things, const std::vector<Thing>& next, Blend blend) {
    for (std::size_t i = 0; i < things.size() && things.size() == next.size(); ++i) blend(things[i], next[i]);
}

/// Adds placeholder enemies. The seed depends only on the cell, so they keep their positions as its count changes.
void scatter(const Throng& throng, EnemyColumns& enemies) {
    Random random{scramble(std::bit_cast<std::uint64_t>(throng.corner))};
    const std::size_t first = enemies.size();
    enemies.each_column([&](auto& column) { column.resize(first + std::max(throng.count, 0)); });
    for (std::size_t row = first; row < enemies.size(); ++row) {
        enemies.kind[row] = throng.kind;
        enemies.position[row].x = throng.corner.x + random.unit() * Throng::cell;
        enemies.position[row].y = throng.corner.y + random.unit() * Throng::cell;
        enemies.facing[row] = direction(random.unit() * tau);
        enemies.health[row] = 1;
    }
}

void move_on(View& view, const View& next, float ticks_on, float share) {
    for (std::size_t row = 0; row < view.enemies.size(); ++row)
        view.enemies.position[row] += view.enemies.step[row] * ticks_on;
    for (ProjectileView& shot : view.projectiles) shot.position = shot.position + shot.step * ticks_on;
    for (WatcherView& watcher : view.watchers) watcher.position += watcher.step * ticks_on;
    for (GemView& gem : view.gems) gem.position += gem.step * ticks_on;
    if (auto* vigil = std::get_if<VigilView>(&view.scene.goal)) vigil->ember += vigil->ember_step * ticks_on;

    blend_alike(view.champions, next.champions, [&](ChampionView& one, const ChampionView& then) {
        if (one.kind == then.kind) one.position = mix(one.position, then.position, share);
    });
    blend_alike(view.warnings, next.warnings, [&](WarningView& one, const WarningView& then) {
        one.progress = mix(one.progress, std::max(one.progress, then.progress), share);
    });
    blend_alike(view.beams, next.beams, [&](BeamView& one, const BeamView& then) {
        one.ray = ray_between(mix(one.ray.origin, then.ray.origin, share),
                              mix(one.ray.at(one.ray.length), then.ray.at(then.ray.length), share));
    });
}

} // namespace

void show_beat(const Footage& footage, std::size_t still, std::size_t beat, View& view) {
    const View& next = footage.stills[std::min(still + 1, footage.stills.size() - 1)].view;
    const Beat& shown = footage.beats[beat];
    view = footage.stills[still].view;
    const auto ticks_on = static_cast<float>((shown.now - view.now).count);
    move_on(view, next, ticks_on, ticks_on / std::max(static_cast<float>((next.now - view.now).count), 1.0F));
    view.now = shown.now;
    view.offer = {};
    std::erase_if(view.projectiles,
                  [&](const ProjectileView& shot) { return shot.born > view.now || shot.dies < view.now; });
    for (const Throng& throng : footage.stills[still].throngs) scatter(throng, view.enemies);

    for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
        const Stance& stance = shown.players[seat];
        PlayerView& player = view.players[seat];
        const Vec2 step = beat > 0 ? stance.position - footage.beats[beat - 1].players[seat].position : player.step;
        player.step = length(step) > longest_dash ? Vec2{} : step;
        player.position = stance.position;
        player.facing = direction(stance.facing);
        player.health = stance.health;
        player.mana = std::min(stance.mana, player.most_mana);
        player.dashing = stance.dashing;
        player.hurt_at = stance.hurt_at;
    }
}

} // namespace totality
