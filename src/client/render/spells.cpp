#include "client/render/spells.h"

#include "client/palette.h"

namespace totality {
namespace {

/// Draws lightning as a few segments. Each one's offset depends on its position, so it stays still while it fades.
void add_fork(const Tracer& tracer, const Lens& lens, Sprites& sprites) {
    const float left = tracer.life.left();
    const int legs = std::clamp(static_cast<int>(distance(tracer.from, tracer.to) * 1.2F), 2, 10);
    const Vec3 aside = lift(left_of(unit_or((tracer.to - tracer.from).xy(), Vec2{1, 0})), 0.5F);
    Vec3 from = tracer.from;
    for (int leg = 1; leg <= legs; ++leg) {
        Vec3 to = mix(tracer.from, tracer.to, static_cast<float>(leg) / static_cast<float>(legs));
        if (leg < legs) to += aside * (0.35F * sine(37 * to.x + 53 * to.y));
        sprites.ribbon(from, to, 0.2F, shine(tracer.color, 0.55F * left), shine(tracer.color, 0.55F * left), soft,
                       lens);
        sprites.ribbon(from, to, 0.05F, paint(palette::white, left), paint(palette::white, left), firm, lens);
        from = to;
    }
}

} // namespace

void add_feedback(const Frame& frame, SpriteLayers& layers) {
    const Feedback& feedback = frame.feedback;
    for (const Ripple& ripple : feedback.ripples) {
        const float radius = ripple.shape.radius * (1 - 0.7F * square(square(ripple.life.left())));
        layers.air.band(ripple.shape, std::max(radius - 0.8F, 0.0F), radius, {},
                        paint(ripple.color, 0.8F * ripple.life.left()));
    }
    for (const Tracer& tracer : feedback.tracers) {
        if (tracer.forked) {
            add_fork(tracer, frame.lens, layers.over);
            continue;
        }
        const float left = tracer.life.left();
        const float far = tracer.struck ? left : 0;
        const Vec3 tail = mix(tracer.from, tracer.to, 0.5F * square(tracer.life.spent()));
        layers.air.ribbon(tail, tracer.to, 0.1F + 0.16F * left, shine(tracer.color, 0.55F * left),
                          shine(tracer.color, 0.55F * far), soft, frame.lens);
        layers.air.ribbon(tail, tracer.to, 0.06F * left, paint(palette::white, left), paint(palette::white, far), firm,
                          frame.lens);
    }
    for (const Particle& particle : feedback.particles) {
        if (distance(particle.position, frame.lens.eye) < 2 + 8 * particle.radius) continue; // it would fill the screen
        const float left = particle.life.left();
        if (particle.glows)
            layers.air.spot(particle.position, particle.radius * (0.7F + 0.7F * left),
                            shine(particle.color, std::min(2 * left, 1.0F)), soft, frame.lens);
        else
            layers.air.spot(particle.position, particle.radius * std::sqrt(left), paint(particle.color), crisp,
                            frame.lens);
    }
}

void add_threats(const Frame& frame, const Catalog<WeaponDef>& weapons, SpriteLayers& layers) {
    const Ink rim = paint(palette::hostile_rim, 0.85F);
    const Ink body = paint(frame.hostile());
    const Ink core = paint(palette::white);
    for (const auto& [shape, progress] : frame.view.warnings) {
        const Ink line = paint(mix(frame.hostile(), palette::white, smoothstep(0.75F, 1, progress)));
        const Capsule filled = shape.from == shape.to
                                   ? disc(shape.from, shape.radius * progress)
                                   : Capsule{shape.from, mix(shape.from, shape.to, progress), shape.radius};
        layers.ground.band(shape, 0, shape.radius, body * 0.14F, body * 0.22F);
        layers.hostile.band(filled, 0, filled.radius, body * 0.08F, body * 0.3F);
        layers.hostile.band(shape, shape.radius - 0.15F, shape.radius, rim, rim);
        layers.hostile.band(shape, shape.radius - 0.12F, shape.radius - 0.03F, line, line);
    }
    for (const BeamView& beam : frame.view.beams) {
        const Vec3 end = beam.ray.at(beam.ray.length);
        const float width = beam.live ? beam.radius * (1.25F + 0.1F * sine(50 * frame.time())) : 0.09F;
        layers.hostile.ribbon(beam.ray.origin, end, width + 0.07F, rim, rim, crisp, frame.lens);
        layers.hostile.ribbon(beam.ray.origin, end, width, body, body, crisp, frame.lens);
        if (!beam.live) continue;
        layers.hostile.ribbon(beam.ray.origin, end, 0.55F * width, core, core, firm, frame.lens);
        for (const Vec3 tip : {beam.ray.origin, end})
            layers.hostile.spot(tip, 3 * width, shine(mix(frame.hostile(), palette::white, 0.4F)), soft, frame.lens);
    }
    for (const ProjectileView& shot : frame.view.projectiles) {
        const Motion& motion = weapons[shot.weapon].motion;
        if (!shot.hostile || is_any<motion::Beam, motion::Pool>(motion)) continue;
        const Vec3 at = frame.blend(shot.position, shot.step);
        if (is_any<motion::Wave>(motion)) {
            const Capsule ring = disc(at.xy(), shot.radius);
            layers.hostile.band(ring, std::max(shot.radius - 0.3F, 0.0F), shot.radius + 0.05F, rim, rim);
            layers.hostile.band(ring, std::max(shot.radius - 0.25F, 0.0F), shot.radius, body, core);
            continue;
        }
        const float radius = is_placed(motion) ? 0.3F : shot.radius; // its area is marked on the ground
        layers.hostile.ribbon(at, at - shot.step * 8, radius, body * 0.7F, {}, soft, frame.lens);
        layers.hostile.spot(at, 1.25F * radius + 0.08F, rim, crisp, frame.lens);
        layers.hostile.spot(at, 1.25F * radius, body, crisp, frame.lens);
        layers.hostile.spot(at, 0.7F * radius, core, crisp, frame.lens);
    }
}

} // namespace totality
