#include "client/render/arsenal.h"

#include "client/palette.h"

namespace totality {
namespace {

constexpr float golden_angle = 2.399963F;

/// Draws the parts of one weapon.
struct Brush {
    const Frame& frame;
    Models& models;
    SpriteLayers& layers;
    const WeaponDef& weapon;

    /// Draws the weapon's model at `scale` times its size, or a glow if it has no model.
    void model(Vec3 at, Vec2 facing, float struck_radius, float grown, float phase) const {
        const float radius = (weapon.size > 0 ? weapon.size : 1.1F * struck_radius) * grown;
        at.z += weapon.hover_height;
        if (!frame.lens.sees(at, 2 * radius) || distance(at, frame.lens.eye) < 2 + radius) return;
        if (!weapon.model) return layers.air.spot(at, 1.2F * radius, shine(weapon.color), soft, frame.lens);
        const Mesh& mesh = models.mesh(weapon.model);
        models.add(weapon.model,
                   {at, frame.time() * mesh.tempo + phase, facing, radius / mesh.radius, radius / mesh.radius});
    }

    /// For the overhead camera, moves a point along the line of sight until the crowd cannot hide it.
    Vec3 above_heads(Vec3 at) const {
        const Lens& lens = frame.lens;
        return lens.is_low() ? at : at + (lens.orthographic ? -lens.forward : unit_or(lens.eye - at, Vec3{})) * 1.6F;
    }

    void rim(Vec2 centre, float radius, float strength) const {
        const Ink line = shine(weapon.color, 0.35F * strength);
        layers.over.band(disc(centre, radius), radius - 0.05F, radius, line, line);
    }
};

/// Draws one projectile. There is one overload for each motion that has its own look.
struct Shown {
    const Brush& brush;
    const ProjectileView& shot;
    const Frame& frame = brush.frame;
    SpriteLayers& layers = brush.layers;
    Color color = brush.weapon.color;
    Vec3 at = frame.blend(shot.position, shot.step);
    float phase = 0.37F * static_cast<float>(shot.serial % 16);

    /// Rises from 0 after the projectile spawns, and falls back before it expires.
    float presence =
        smoothstep(-0.03F, 0.15F, frame.since(shot.born)) * smoothstep(0.03F, -0.2F, frame.since(shot.dies));

    template <class Flying> void operator()(const Flying& /*motion*/) const {
        const Vec3 seen = brush.above_heads(at);
        brush.model(seen, unit_or(shot.step.xy(), Vec2{1, 0}), shot.radius, 1, phase);
        if (shot.step != Vec3{})
            layers.air.ribbon(seen, seen - cap_length(shot.step * 6, 2), std::min(0.5F * shot.radius, 0.22F),
                              shine(color, 0.6F), {}, soft, frame.lens);
    }

    void operator()(const motion::Lob& lob) const {
        brush.model(brush.above_heads(at), unit_or(shot.step.xy(), Vec2{1, 0}), shot.radius / 3, 1, phase);
        layers.ground.pool(shot.goal, 0.5F * shot.radius, shine(color, 0.25F * presence), soft);
        if (lob.falls)
            layers.air.ribbon(at, at - shot.step * 8, 0.5F * brush.weapon.size + 0.1F, shine(color, 0.7F), {}, soft,
                              frame.lens);
    }

    void operator()(const motion::Mine& /*motion*/) const {
        brush.model(at, direction(phase), shot.radius / 4, presence, phase);
        layers.ground.pool(at.xy(), 0.9F, shine(color, 0.25F + 0.12F * sine(7 * frame.time() + phase)), soft);
    }

    void operator()(const motion::Sentry& /*motion*/) const {
        brush.model(at, rotate(frame.lens.toward_eye(), direction(0.5F * sine(2 * frame.time() + phase))), 1, presence,
                    phase);
        layers.ground.pool(at.xy(), 1.3F, shine(color, 0.3F * presence), soft);
    }

    void operator()(const motion::Pool& pool) const {
        if (!frame.lens.sees(at, shot.radius)) return;
        layers.ground.pool(at.xy(), 1.1F * shot.radius * (0.6F + 0.4F * presence),
                           {color * (0.26F * presence), 0.22F * presence}, firm);
        if (pool.models > 1) brush.rim(at.xy(), shot.radius, 0.6F * presence);
        for (int i = 0; i < pool.models; ++i) {
            const float turn = phase + golden_angle * static_cast<float>(i);
            const float out =
                pool.models == 1
                    ? 0
                    : 0.85F * shot.radius * std::sqrt((static_cast<float>(i) + 0.7F) / static_cast<float>(pool.models));
            brush.model(at + lift(direction(turn) * out, 0), direction(turn), shot.radius / 4, presence, turn);
        }
    }

    void operator()(const motion::Wave& /*motion*/) const {
        const float left = saturate(-4 * frame.since(shot.dies) / (shot.dies - shot.born).seconds());
        const Capsule ring = disc(at.xy(), shot.radius);
        layers.ground.band(ring, std::max(shot.radius - 1, 0.0F), shot.radius, {}, shine(color, 0.45F * left));
        layers.over.band(ring, std::max(shot.radius - 0.12F, 0.0F), shot.radius, shine(color, 0.7F * left),
                         shine(color, 0.7F * left));
    }

    void operator()(const motion::Beam& /*motion*/) const {
        const Vec3 end = lift(shot.goal, at.z);
        const Vec3 start = at + cap_length(end - at, 0.8F);
        const float width = (shot.radius + 0.1F) * (1 + 0.1F * sine(40 * frame.time()));
        // Dimmer from the shoulder camera, where it fills much of the screen.
        const float glare = frame.lens.is_low() ? 0.35F : 0.8F;
        layers.over.ribbon(start, end, width, shine(color, 0.5F * glare), shine(color, 0.3F * glare), soft, frame.lens);
        layers.over.ribbon(start, end, 0.2F * width, shine(palette::white, 0.8F * glare), shine(color, 0.5F * glare),
                           firm, frame.lens);
    }
};

/// Draws a 360-degree aura, which is visible between its pulses too.
void add_ward(const Brush& brush, const motion::Aura& aura, Vec2 centre, float radius) {
    const Frame& frame = brush.frame;
    const float inner = std::max(aura.inner, 0.7F) * radius;
    brush.layers.ground.band(disc(centre, radius), inner, radius, shine(brush.weapon.color, aura.inner > 0 ? 0.08F : 0),
                             shine(brush.weapon.color, 0.14F));
    brush.rim(centre, radius, 1);
    for (int i = 0; i < 9; ++i) {
        const float turn = frame.time() * 0.6F + tau * static_cast<float>(i) / 9;
        const Vec3 at = lift(centre + direction(turn) * ((1 + aura.inner) * radius / (aura.inner > 0 ? 2 : 1)),
                             0.5F + 0.3F * sine(5 * turn));
        if (brush.weapon.size > 0)
            brush.model(brush.above_heads(at), brush.frame.lens.toward_eye(), 0, 1, turn);
        else
            brush.layers.air.spot(at, 0.13F, shine(brush.weapon.color), soft, frame.lens);
    }
}

/// Draws one pulse. A full circle brightens, a wide arc is a swing, and a narrow arc is a thrust.
void add_stroke(const Brush& brush, const motion::Aura& aura, const Stroke& stroke) {
    const Color color = brush.weapon.color;
    const float left = stroke.life.left();
    const float done = 1 - square(square(left));
    const float arc = radians(aura.arc);
    const float from = angle_of(stroke.way) - arc / 2;
    Sprites& sprites = brush.layers.over;
    if (aura.arc >= 360) {
        brush.layers.ground.band(disc(stroke.at, stroke.radius), std::max(aura.inner, 0.7F) * stroke.radius,
                                 stroke.radius, {}, shine(color, 0.25F * left));
    } else if (aura.arc < 60) {
        const Vec3 tip = lift(stroke.at + stroke.way * (done * stroke.radius), 1);
        sprites.sector(stroke.at, 0.3F * done * stroke.radius, done * stroke.radius, from, from + arc, {},
                       shine(color, 0.4F * left), 1);
        brush.model(brush.above_heads(tip - lift(stroke.way * brush.weapon.size, 0)), stroke.way, 0.8F,
                    saturate(4 * left), 0);
    } else {
        const Vec2 blade = direction(from + arc * done);
        sprites.sector(stroke.at, 0.62F * stroke.radius, stroke.radius, from, from + arc * done, {},
                       shine(color, 0.75F * left), 0.15F);
        brush.model(brush.above_heads(lift(stroke.at + blade * (0.7F * stroke.radius), 0.8F)), blade, 0.8F,
                    saturate(4 * left), 0);
    }
}

} // namespace

void add_weapons(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers) {
    const auto brush_of = [&](Id<WeaponDef> weapon) { return Brush{frame, models, layers, content.weapons[weapon]}; };
    for (const PlayerView& player : frame.view.players) {
        for (const WeaponView& held : player.weapons) {
            const auto* aura = std::get_if<motion::Aura>(&content.weapons[held.kind].motion);
            if (aura != nullptr && aura->arc >= 360 && held.in_use && player.health > 0)
                add_ward(brush_of(held.kind), *aura, frame.position_of(player), held.area);
        }
        if (player.veiled) {
            layers.over.spot(lift(frame.position_of(player), 1), 1.5F,
                             shine(palette::magic, 0.4F + 0.1F * sine(12 * frame.time())), crisp, frame.lens);
        }
    }
    for (const Stroke& stroke : frame.feedback.strokes)
        add_stroke(brush_of(stroke.weapon), std::get<motion::Aura>(content.weapons[stroke.weapon].motion), stroke);
    for (const ProjectileView& shot : frame.view.projectiles) {
        const Brush brush = brush_of(shot.weapon);
        if (!shot.hostile) std::visit(Shown{brush, shot}, brush.weapon.motion);
    }
}

} // namespace totality
