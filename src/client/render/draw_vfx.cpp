#include "client/render/draw_vfx.h"

#include "client/palette.h"

namespace totality {
namespace {

constexpr PremultipliedColor threat_rim = premultiplied(palette::hostile_rim, 0.85F);
constexpr PremultipliedColor threat_core = premultiplied(palette::white);

/// Draws lightning as a few segments. Each one's offset depends on its position, so it stays still while it fades.
void add_lightning(const Tracer& tracer, const ViewProjection& projection, ShapeBatch& shapes) {
    const float remaining = tracer.life.remaining_fraction();
    const int segments = std::clamp(static_cast<int>(distance(tracer.from, tracer.to) * 1.2F), 2, 10);
    const Vec3 lateral = with_height(left_of(normalize_or((tracer.to - tracer.from).xy(), Vec2{1, 0})), 0.5F);
    Vec3 from = tracer.from;
    for (int segment = 1; segment <= segments; ++segment) {
        Vec3 to = mix(tracer.from, tracer.to, static_cast<float>(segment) / static_cast<float>(segments));
        if (segment < segments) to += lateral * (0.35F * sine(37 * to.x + 53 * to.y));
        shapes.ribbon(from, to, 0.2F, additive(tracer.color, 0.55F * remaining),
                      additive(tracer.color, 0.55F * remaining), soft_edge, projection);
        shapes.ribbon(from, to, 0.05F, premultiplied(palette::white, remaining),
                      premultiplied(palette::white, remaining), medium_edge, projection);
        from = to;
    }
}

void add_hostile_shots(const Frame& frame, const Content& content, ShapeLayers& layers) {
    const Catalog<WeaponDef>& weapons = content.weapons;
    const PremultipliedColor body = premultiplied(frame.hostile());
    for (const ProjectileView& shot : frame.view.projectiles) {
        const Motion& motion = weapons[shot.weapon].motion;
        if (!shot.hostile || is_any<motion::Beam, motion::Pool>(motion)) continue;
        const Vec3 at = frame.interpolate(shot.position, shot.step);
        if (is_any<motion::Wave>(motion)) {
            const Capsule ring = disc(at.xy(), shot.radius);
            layers.top.band(ring, std::max(shot.radius - 0.3F, 0.0F), shot.radius + 0.05F, threat_rim, threat_rim);
            layers.top.band(ring, std::max(shot.radius - 0.25F, 0.0F), shot.radius, body, threat_core);
            continue;
        }
        const float radius = is_placed(motion) ? 0.3F : shot.radius; // its area is marked on the ground
        if (keeps_model_when_hostile(weapons[shot.weapon], content)) {
            layers.ground.band(disc(at.xy(), radius + 0.1F), 0, radius + 0.1F, body * 0.5F, body);
            continue;
        }
        layers.top.ribbon(at, at - shot.step * 8, radius, body * 0.7F, {}, soft_edge, frame.projection);
        if (const WeaponVisuals& looks = weapons[shot.weapon].visuals; looks.hostile_shape != Glyph::disc) {
            const Vec2 flight{dot(shot.step, frame.projection.right), dot(shot.step, frame.projection.up)};
            const bool points_ahead = looks.hostile_shape == Glyph::diamond || looks.hostile_shape == Glyph::crescent;
            const Vec2 turn =
                points_ahead ? normalize_or(flight, Vec2{0, -1}) : unit_vector(wrap_angle(5 * frame.time()));
            const Vec3 across = frame.projection.right * turn.x + frame.projection.up * turn.y;
            const Vec3 along = frame.projection.up * turn.x - frame.projection.right * turn.y;
            for (const auto& [size, color] :
                 {std::pair{2.1F * radius + 0.16F, threat_rim}, {2.1F * radius, body}, {1.1F * radius, threat_core}})
                layers.top.glyph({looks.hostile_shape, looks.hostile_points, 0.22F}, at, across * size, along * size,
                                 color);
            continue;
        }
        layers.top.spot(at, 1.25F * radius + 0.08F, threat_rim, hard_edge, frame.projection);
        layers.top.spot(at, 1.25F * radius, body, hard_edge, frame.projection);
        layers.top.spot(at, 0.7F * radius, threat_core, hard_edge, frame.projection);
    }
}

} // namespace

void add_vfx(const Frame& frame, ShapeLayers& layers) {
    const Vfx& vfx = frame.vfx;
    for (const Ripple& ripple : vfx.ripples) {
        const float radius = ripple.shape.radius * (1 - 0.7F * square(square(ripple.life.remaining_fraction())));
        layers.air.band(ripple.shape, std::max(radius - 0.8F, 0.0F), radius, {},
                        premultiplied(ripple.color, 0.8F * ripple.life.remaining_fraction()));
    }
    for (const Tracer& tracer : vfx.tracers) {
        if (tracer.is_lightning) {
            add_lightning(tracer, frame.projection, layers.overlay);
            continue;
        }
        const float remaining = tracer.life.remaining_fraction();
        const float far = tracer.hit ? remaining : 0;
        const Vec3 tail = mix(tracer.from, tracer.to, 0.5F * square(tracer.life.elapsed_fraction()));
        layers.air.ribbon(tail, tracer.to, 0.1F + 0.16F * remaining, additive(tracer.color, 0.55F * remaining),
                          additive(tracer.color, 0.55F * far), soft_edge, frame.projection);
        layers.air.ribbon(tail, tracer.to, 0.06F * remaining, premultiplied(palette::white, remaining),
                          premultiplied(palette::white, far), medium_edge, frame.projection);
    }
    for (const Particle& particle : vfx.particles) {
        if (distance(particle.position, frame.projection.eye) < 2 + 8 * particle.radius)
            continue; // it would fill the screen
        const float remaining = particle.life.remaining_fraction();
        if (particle.glows)
            layers.air.spot(particle.position, particle.radius * (0.7F + 0.7F * remaining),
                            additive(particle.color, std::min(2 * remaining, 1.0F)), soft_edge, frame.projection);
        else
            layers.air.spot(particle.position, particle.radius * std::sqrt(remaining), premultiplied(particle.color),
                            hard_edge, frame.projection);
    }
}

bool keeps_model_when_hostile(const WeaponDef& weapon, const Content& content) {
    if (!weapon.model || is_any<motion::Beam, motion::Pool, motion::Wave>(weapon.motion)) return false;
    const ModelDef& model = content.models[weapon.model];
    return !model.mesh.bytes().empty() || !model.sheet.bytes().empty();
}

void add_threats(const Frame& frame, const Content& content, ShapeLayers& layers) {
    const PremultipliedColor body = premultiplied(frame.hostile());
    // Lines keep their width on screen as the camera draws back.
    const float weight = frame.projection.orthographic ? 1 : std::clamp(frame.projection.eye.z / 30, 1.0F, 2.0F);
    for (const auto& [shape, progress] : frame.view.telegraphs) {
        const PremultipliedColor line =
            premultiplied(mix(frame.hostile(), palette::white, 0.55F * smoothstep(0.75F, 1, progress)));
        const Capsule filled = shape.from == shape.to
                                   ? disc(shape.from, shape.radius * progress)
                                   : Capsule{shape.from, mix(shape.from, shape.to, progress), shape.radius};
        // The fill is dark, so that it shows over bright spells too.
        const PremultipliedColor fill = premultiplied(frame.hostile() * 0.5F);
        layers.top.band(shape, 0, shape.radius, fill * 0.3F, fill * 0.5F);
        layers.top.band(filled, 0, filled.radius, body * 0.08F, body * 0.35F);
        layers.top.band(shape, std::max(shape.radius - 0.24F * weight, 0.0F), shape.radius, threat_rim, threat_rim);
        layers.top.band(shape, std::max(shape.radius - 0.19F * weight, 0.0F), shape.radius - 0.05F * weight, line,
                        line);
    }
    for (const BeamView& beam : frame.view.beams) {
        const Vec3 end = beam.ray.at(beam.ray.length);
        const float width = beam.live ? beam.radius * (1.25F + 0.1F * sine(50 * frame.time())) : 0.09F;
        layers.top.ribbon(beam.ray.origin, end, width + 0.07F, threat_rim, threat_rim, hard_edge, frame.projection);
        layers.top.ribbon(beam.ray.origin, end, width, body, body, hard_edge, frame.projection);
        if (!beam.live) continue;
        layers.top.ribbon(beam.ray.origin, end, 0.55F * width, threat_core, threat_core, medium_edge, frame.projection);
        for (const Vec3 tip : {beam.ray.origin, end})
            layers.top.spot(tip, 3 * width, additive(mix(frame.hostile(), palette::white, 0.4F)), soft_edge,
                            frame.projection);
    }
    add_hostile_shots(frame, content, layers);
}

} // namespace totality
