#include "client/render/spells.h"

#include "client/palette.h"

namespace totality {
namespace {

Id<ModelDef> gem_model(const LootRules& rules, std::int64_t worth) {
    const GemLook* best = nullptr;
    for (const GemLook& look : rules.gem_looks)
        if (look.worth <= worth && (best == nullptr || look.worth > best->worth)) best = &look;
    return best != nullptr ? best->model : Id<ModelDef>{};
}

void add_ward(const Frame& frame, Vec2 centre, float radius, Color color, SpriteLayers& layers) {
    const Capsule shape = disc(centre, radius);
    const float pulse = frame.feedback.aura_pulse;
    layers.ground.band(shape, 0.55F * radius, radius, {}, shine(color, 0.13F + 0.2F * pulse));
    layers.ground.band(shape, radius - 0.05F, radius, shine(color, 0.55F), shine(color, 0.55F));
    for (int i = 0; i < 9; ++i) {
        const float turn = frame.time() * 0.6F + tau * static_cast<float>(i) / 9;
        layers.air.spot(lift(centre + direction(turn) * radius, 0.5F + 0.3F * sine(5 * turn)), 0.13F, shine(color),
                        soft, frame.lens);
    }
}

} // namespace

void add_loot(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers) {
    for (const GemView& gem : frame.view.gems) {
        const Vec2 at = frame.blend(gem.position, gem.step);
        if (!frame.lens.sees(lift(at, 0.4F), 0.8F)) continue;
        const float hop = saturate(frame.since(gem.born) / 0.45F);
        const float turn = frame.time() * 2 + static_cast<float>(gem.born.count);
        const float height = gem.step == Vec2{} ? 0.1F + 0.06F * sine(turn) + 4.4F * hop * (1 - hop) : 0.6F;
        models.add(gem_model(content.rules().loot, gem.worth),
                   {.position = lift(at, height), .facing = direction(turn)});
    }
    for (const PickupView& pickup : frame.view.pickups) {
        const PickupDef& def = content.pickups[pickup.kind];
        const float wave = sine(3 * frame.time());
        const Vec2 toward_eye = unit_or(-frame.lens.forward.xy(), Vec2{1, 0});
        models.add(def.model, {.position = lift(pickup.position, 0.35F + 0.1F * wave),
                               .facing = rotate(toward_eye, direction(0.6F * sine(2 * frame.time()))),
                               .width = 1.3F,
                               .height = 1.3F});
        layers.ground.pool(pickup.position, 1.3F + 0.1F * wave, shine(def.color, 0.45F), soft);
        layers.air.ribbon(lift(pickup.position, 0), lift(pickup.position, 4), 0.3F, shine(def.color, 0.5F), {}, soft,
                          frame.lens);
    }
}

void add_weapons(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers) {
    for (const PlayerView& player : frame.view.players)
        for (const WeaponView& held : player.weapons)
            if (const WeaponDef& def = content.weapons[held.kind];
                std::holds_alternative<motion::Aura>(def.motion) && player.health > 0)
                add_ward(frame, frame.position_of(player), held.area, def.color, layers);

    for (const ProjectileView& shot : frame.view.projectiles) {
        if (shot.hostile) continue;
        const WeaponDef& def = content.weapons[shot.weapon];
        const Vec3 at = frame.blend(shot.position, shot.step);
        if (def.model) {
            const Mesh& mesh = models.mesh(def.model);
            const float size = shot.radius / mesh.radius * 1.1F; // it looks as large as it strikes
            models.add(def.model, {at, frame.time() * mesh.tempo + 0.3F * static_cast<float>(shot.serial % 16),
                                   unit_or(shot.step.xy(), Vec2{1, 0}), size, size});
        } else {
            layers.air.spot(at, 1.5F * shot.radius + 0.1F, shine(def.color), soft, frame.lens);
        }
    }
}

void add_feedback(const Frame& frame, SpriteLayers& layers) {
    const Feedback& feedback = frame.feedback;
    for (const Ripple& ripple : feedback.ripples) {
        const float radius = ripple.shape.radius * (1 - 0.7F * square(square(ripple.life.left())));
        layers.air.band(ripple.shape, std::max(radius - 0.8F, 0.0F), radius, {},
                        paint(ripple.color, 0.8F * ripple.life.left()));
    }
    for (const Tracer& tracer : feedback.tracers) {
        const float left = tracer.life.left();
        const float far = tracer.struck ? left : 0;
        const Vec3 tail = mix(tracer.from, tracer.to, 0.5F * square(tracer.life.spent()));
        layers.air.ribbon(tail, tracer.to, 0.1F + 0.16F * left, shine(tracer.color, 0.55F * left),
                          shine(tracer.color, 0.55F * far), soft, frame.lens);
        layers.air.ribbon(tail, tracer.to, 0.06F * left, paint(palette::white, left), paint(palette::white, far), firm,
                          frame.lens);
    }
    for (const Particle& particle : feedback.particles) {
        if (distance(particle.position, frame.lens.eye) < 2 + 8 * particle.radius)
            continue; // it would fill the picture
        const float left = particle.life.left();
        if (particle.glows)
            layers.air.spot(particle.position, particle.radius * (0.7F + 0.7F * left),
                            shine(particle.color, std::min(2 * left, 1.0F)), soft, frame.lens);
        else
            layers.air.spot(particle.position, particle.radius * std::sqrt(left), paint(particle.color), crisp,
                            frame.lens);
    }
}

void add_threats(const Frame& frame, SpriteLayers& layers) {
    const Ink rim = paint(palette::hostile_rim, 0.85F);
    const Ink body = paint(palette::hostile);
    const Ink core = paint(palette::white);
    for (const auto& [shape, progress] : frame.view.warnings) {
        const Ink line = paint(mix(palette::hostile, palette::white, smoothstep(0.75F, 1, progress)));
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
            layers.hostile.spot(tip, 3 * width, shine(mix(palette::hostile, palette::white, 0.4F)), soft, frame.lens);
    }
    for (const ProjectileView& shot : frame.view.projectiles) {
        if (!shot.hostile) continue;
        const Vec3 at = frame.blend(shot.position, shot.step);
        layers.hostile.ribbon(at, at - shot.step * 8, shot.radius, body * 0.7F, {}, soft, frame.lens);
        layers.hostile.spot(at, 1.25F * shot.radius + 0.08F, rim, crisp, frame.lens);
        layers.hostile.spot(at, 1.25F * shot.radius, body, crisp, frame.lens);
        layers.hostile.spot(at, 0.7F * shot.radius, core, crisp, frame.lens);
    }
}

} // namespace totality
