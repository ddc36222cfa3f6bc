#include "client/render/draw_visuals.h"

namespace totality {
namespace {

/// Light that only adds is lost on a bright ground, so a glow covers a little too.
PremultipliedColor paint(Color color, bool glows, float opacity) {
    return {color * opacity, (glows ? 0.25F : 1) * opacity};
}

/// `fraction` is how much of its radius it has.
void add_decal(const Frame& frame, const Decal& decal, const VisualPlace& place, float fraction, float seconds,
               float opacity, ShapeLayers& layers) {
    const float radius = decal.radius * place.area * fraction;
    const Vec3 centre = with_height(place.position, 0);
    if (!frame.projection.sphere_visible(centre, radius)) return;
    const Vec2 along = unit_vector(wrap_angle(place.angle + radians(decal.spin) * seconds)) * radius;
    ShapeBatch& shapes = place.is_spell     ? (decal.over_crowd ? layers.overlay : layers.marks)
                         : decal.over_crowd ? layers.event_overlay
                                            : layers.ground;
    shapes.glyph({decal.shape, decal.points, decal.width}, centre, with_height(along, 0),
                 with_height(left_of(along), 0),
                 paint(place.colored(decal.color), decal.glows, decal.opacity * opacity));
}

void add_pillar(const Frame& frame, const Pillar& pillar, const VisualPlace& place, float strength,
                ShapeLayers& layers) {
    ShapeBatch& shapes = place.is_spell ? layers.air : layers.events;
    const Vec3 foot = with_height(place.position, 0);
    const Vec3 top = with_height(place.position, pillar.height);
    const Color color = place.colored(pillar.color);
    shapes.ribbon(foot, top, pillar.width * (0.4F + 0.6F * strength), additive(color, 0.8F * strength), {}, soft_edge,
                  frame.projection);
    shapes.ribbon(foot, top, 0.25F * pillar.width * strength, additive(mix(color, palette::white, 0.6F), strength), {},
                  medium_edge, frame.projection);
}

void add_particle(const Frame& frame, const VisualParticle& particle, ModelRenderer& models, ShapeLayers& layers) {
    const Emitter& emitter = *particle.emitter;
    const ViewProjection& projection = frame.projection;
    const float elapsed = particle.life.elapsed_fraction();
    const float size = emitter.size * mix(1.0F, emitter.end_size, elapsed);
    if (!particle.life.has_begun() || !projection.sphere_visible(particle.position, 2 * size) ||
        distance(particle.position, projection.eye) < (particle.place.is_spell ? 5 + 8 * size : 1.5F + 2 * size))
        return;
    const bool is_prop = emitter.count == 1;
    const Vec2 turn =
        unit_vector(wrap_angle((is_prop ? 0 : particle.place.angle) + radians(emitter.spin) * particle.life.age));
    if (emitter.model) {
        if (particle.place.is_spell && frame.staging.presence > 0.5F) return;
        const Mesh& mesh = models.mesh(emitter.model);
        const float left = particle.life.length - particle.life.age;
        const float scale = size / mesh.radius * saturate(std::min(particle.life.age / 0.08F + 0.5F, left / 0.12F));
        return models.add(emitter.model, {particle.position, particle.life.age * mesh.tempo,
                                          rotate(projection.toward_eye(), turn), scale, scale});
    }
    const Color color = particle.place.colored(mix(emitter.color, emitter.end_color.value_or(emitter.color), elapsed));
    (particle.place.is_spell ? layers.air : layers.events)
        .glyph({emitter.shape, emitter.points, 0.16F}, particle.position,
               (projection.right * turn.x + projection.up * turn.y) * size,
               (projection.up * turn.x - projection.right * turn.y) * size,
               paint(color, emitter.glows, saturate(2.5F * (1 - elapsed))));
}

void add_trail(const Frame& frame, const TrailSegment& segment, ShapeBatch& shapes) {
    const Trail& trail = *segment.trail;
    const auto color_at = [&](float elapsed) {
        return paint(segment.place.colored(mix(trail.color, trail.end_color.value_or(trail.color), elapsed)),
                     trail.glows, 0.85F * (1 - elapsed));
    };
    const float elapsed = segment.life.elapsed_fraction();
    shapes.ribbon(segment.from, segment.to, trail.width * (1 - 0.75F * elapsed) / 2,
                  color_at(saturate(elapsed + segment.seconds / trail.life)), color_at(elapsed), medium_edge,
                  frame.projection);
}

} // namespace

void add_attached_visual(const Frame& frame, const VisualDef& visual, const VisualPlace& place, float opacity,
                         ShapeLayers& layers) {
    for (const Decal& decal : visual.decals) add_decal(frame, decal, place, 1, frame.time(), opacity, layers);
    if (visual.pillar) add_pillar(frame, *visual.pillar, place, 0.7F * opacity, layers);
}

void add_visuals(const Frame& frame, ModelRenderer& models, ShapeLayers& layers) {
    const VisualPlayer& visuals = frame.vfx.visuals;
    const float brightness = frame.flashes ? 1 : 0.5F;
    for (const auto& [life, decal, place] : visuals.decals)
        if (life.has_begun())
            add_decal(frame, *decal, place, mix(1.0F, decal->start, square(square(life.remaining_fraction()))),
                      life.age, saturate(2 * life.remaining_fraction()) * (decal->glows ? brightness : 1), layers);
    for (const auto& [life, pillar, place] : visuals.pillars)
        add_pillar(frame, *pillar, place, brightness * saturate(1.5F * life.remaining_fraction()), layers);
    for (const TrailSegment& segment : visuals.trails)
        add_trail(frame, segment, segment.trail->glows ? layers.overlay : layers.air);
    for (const VisualParticle& particle : visuals.particles) add_particle(frame, particle, models, layers);
}

void add_elite_visuals(const Frame& frame, const Content& content, ShapeLayers& layers) {
    for (const EliteView& elite : frame.view.elites) {
        const EnemyDef& def = content.enemies[elite.kind];
        if (elite.airborne > 0) {
            const float radius = def.radius * (1.3F + 3 * elite.airborne);
            const PremultipliedColor line = premultiplied(mix(def.color, palette::white, 0.5F), 1 - elite.airborne);
            layers.event_overlay.ground_spot(elite.position, 1.6F * def.radius,
                                             premultiplied(palette::ink, 0.8F * (1 - elite.airborne)), medium_edge);
            layers.top.band(disc(elite.position, radius), radius - 0.16F, radius, line, line);
        } else if (const Id<VisualDef> visual = def.in_phase(elite.phase, &BossPhase::attached, def.visuals.attached)) {
            add_attached_visual(frame, content.visuals[visual], {elite.position, def.radius}, 1, layers);
        }
    }
}

void add_visual_lights(const Frame& frame, Lighting& light) {
    const auto add = [&](const PlayingPart<VisualLight>& source, float strength) {
        if (frame.projection.sphere_visible(with_height(source.place.position, 0), source.part->radius))
            light.add_point_light({source.place.position, source.part->radius,
                                   source.place.colored(source.part->color) *
                                       (strength * (source.place.is_spell ? 0.6F * frame.effect_opacity : 1))});
    };
    const VisualPlayer& visuals = frame.vfx.visuals;
    if (frame.flashes)
        for (const PlayingPart<VisualLight>& source : visuals.lights) add(source, source.life.remaining_fraction());
    for (const PlayingPart<VisualLight>& source : visuals.following_lights)
        add(source, source.place.is_spell ? 0.7F * (1 - frame.staging.presence) : 0.7F);
}

} // namespace totality
