#include "client/visual_player.h"

#include "client/palette.h"
#include "core/trig.h"

namespace totality {
namespace {

/// Spells may fill only this much of each list, which leaves room for bosses and cutscenes.
constexpr float spell_share = 0.6F;
constexpr std::size_t max_visual_particles = 700;
constexpr std::size_t max_trails = 400;
constexpr std::size_t max_decals = 96;
constexpr std::size_t max_pillars = 12;
constexpr std::size_t max_lights = 4;
constexpr std::size_t max_distortions = 4;

constexpr float min_impact_interval = 0.04F;
/// In metres. A visual with a decal this large counts as a flash.
constexpr float large_radius = 4;

std::size_t room_for(const VisualPlace& place, std::size_t limit) {
    return place.is_spell ? static_cast<std::size_t>(spell_share * static_cast<float>(limit)) : limit;
}

} // namespace

Color VisualPlace::colored(Color color) const {
    if (!owner) return color;
    return mix(color, palette::player_colors[owner.index] * std::max({color.r, color.g, color.b}), 0.75F);
}

VisualPlace spell_place(const View& view, PlayerId player, Vec2 position, float area, float angle) {
    return {position, area, angle, true, view.players.size() > 1 ? player : PlayerId{}};
}

void VisualPlayer::emit(const Emitter& emitter, const VisualPlace& place, float count, float lift, float delay) {
    const std::size_t room = room_for(place, max_visual_particles);
    if (particles.size() > room / 2 && place.is_spell) count /= 2;
    for (auto left = static_cast<int>(count + random_.unit()); left > 0 && particles.size() < room; --left) {
        VisualPlace own = place;
        own.angle = tau * random_.unit();
        const Vec2 outward = unit_vector(own.angle);
        const float out = emitter.spread * place.area * (emitter.on_rim ? 1 : std::sqrt(random_.unit()));
        // A lone particle serves as a prop, so its life and speed are not randomised.
        const auto varied = [&](float value) {
            return emitter.count == 1 ? value : value * random_.between(0.6F, 1.2F);
        };
        particles.push_back({{varied(emitter.life), -delay},
                             &emitter,
                             own,
                             with_height(place.position + outward * out, emitter.height + lift),
                             with_height(outward * varied(emitter.speed), varied(emitter.rise))});
    }
}

void VisualPlayer::play(Id<VisualDef> visual, const VisualPlace& place) {
    if (!visual || clock_ < ready_at_[visual.index]) return;
    const VisualDef& def = defs_[visual];
    const bool is_large =
        std::ranges::any_of(def.decals, [&](const Decal& decal) { return decal.radius * place.area >= large_radius; });
    if (is_large) ready_at_[visual.index] = clock_ + min_flash_interval;

    VisualPlace turned = place;
    turned.angle = tau * random_.unit();
    for (const Emitter& emitter : def.emitters) emit(emitter, place, emitter.count, 0, emitter.delay);
    for (const Decal& decal : def.decals)
        add_capped(decals, room_for(place, max_decals), {{decal.life, -decal.delay}, &decal, turned});
    if (def.pillar) add_capped(pillars, room_for(place, max_pillars), {{def.pillar->life}, &*def.pillar, place});
    if (def.distortion) add_capped(distortions, max_distortions, {{def.distortion->life}, &*def.distortion, place});
    if (def.light && (!place.is_spell || clock_ >= light_ready_at_)) {
        add_capped(lights, room_for(place, max_lights), {{def.light->life}, &*def.light, place});
        light_ready_at_ = clock_ + min_flash_interval;
    }
    if (def.sound) add_capped(sounds, 16, def.sound);
    shake = std::max(shake, def.shake);
}

void VisualPlayer::play_impact(Id<VisualDef> visual, const VisualPlace& place) {
    if (clock_ < ready_at_[visual.index] || decals.size() > room_for(place, max_decals) / 2) return;
    play(visual, place);
    ready_at_[visual.index] = std::max(ready_at_[visual.index], clock_ + min_impact_interval);
}

void VisualPlayer::follow(Id<VisualDef> visual, const VisualPlace& place, float lift) {
    if (!visual) return;
    const VisualDef& def = defs_[visual];
    for (const Emitter& emitter : def.emitters) emit(emitter, place, emitter.count * tick_seconds, lift, 0);
    if (def.light) add_capped(following_lights, max_lights, {{}, &*def.light, place});
}

void VisualPlayer::add_trail(const Trail& trail, const VisualPlace& place, Vec3 from, Vec3 to, float seconds,
                             std::optional<std::uint32_t> shot) {
    if (trails.size() >= max_trails) return;
    const auto last = std::find_if(trails.rbegin(), trails.rend(),
                                   [&](const TrailSegment& other) { return shot && other.shot == shot; });
    const bool continues = last != trails.rend() && distance(last->to, from) < distance(from, to);
    trails.push_back({{trail.life}, &trail, place, continues ? last->to : from, to, seconds, shot});
}

void VisualPlayer::advance(float seconds) {
    clock_ += seconds;
    age_all(particles, seconds);
    age_all(trails, seconds);
    age_all(decals, seconds);
    age_all(pillars, seconds);
    age_all(lights, seconds);
    age_all(distortions, seconds);
    for (VisualParticle& particle : particles) {
        if (!particle.life.has_begun()) continue;
        const Emitter& emitter = *particle.emitter;
        const Vec2 around = left_of(normalize_or(particle.position.xy() - particle.place.position, Vec2{}));
        particle.velocity = particle.velocity * std::exp(-emitter.drag * seconds);
        particle.velocity.z -= emitter.gravity * seconds;
        particle.position += (particle.velocity + with_height(around * emitter.swirl, 0)) * seconds;
        if (particle.position.z > 0 || particle.velocity.z >= 0) continue;
        particle.position.z = 0;
        particle.velocity = with_height(particle.velocity.xy() * 0.6F, -0.35F * particle.velocity.z);
    }
}

} // namespace totality
