#include "client/render/draw_weapons.h"

#include "client/event_visuals.h"
#include "client/has_boss.h"
#include "client/palette.h"
#include "client/render/camera.h"
#include "client/render/draw_visuals.h"
#include "content/rules/inventory.h"

namespace totality {
namespace {

constexpr float golden_angle = 2.399963F;

/// Draws the parts of one weapon.
struct WeaponPainter {
    const Frame& frame;
    const ModelRenderer& models;
    ShapeLayers& layers;
    std::vector<SpellModel>& queue;
    const WeaponDef& weapon;
    VisualPlace place;
    const VisualDef* attached; ///< null if it has none
    Color color = place.colored(weapon.color);

    bool is_sprite() const { return weapon.model && models.mesh(weapon.model).is_sprite; }

    /// Draws the weapon's model at `scale` times its size, or a glow if it has no model.
    void model(Vec3 at, Vec2 facing, float hit_radius, float scale, float phase) const {
        const float radius = (weapon.size > 0 ? weapon.size : 1.1F * hit_radius) * scale;
        at.z += weapon.hover_height;
        if (!frame.projection.sphere_visible(at, 2 * radius) || distance(at, frame.projection.eye) < 2 + radius) return;
        if (!weapon.model) return layers.air.spot(at, 1.2F * radius, additive(color), soft_edge, frame.projection);
        queue.push_back({weapon.model, at, facing, radius, phase, place});
    }

    /// For the overhead camera, moves a point along the line of sight until the crowd cannot hide it.
    Vec3 raised_above_crowd(Vec3 at) const {
        const ViewProjection& projection = frame.projection;
        return projection.is_low()
                   ? at
                   : at + (projection.orthographic ? -projection.forward : normalize_or(projection.eye - at, Vec3{})) *
                              1.6F;
    }

    void rim(Vec2 centre, float radius, float strength) const {
        const PremultipliedColor line = additive(color, 0.35F * strength);
        layers.overlay.band(disc(centre, radius), radius - 0.05F, radius, line, line);
    }
};

/// Draws one projectile. There is one overload for each motion that has its own look.
struct ProjectilePainter {
    const WeaponPainter& painter;
    const ProjectileView& shot;
    const Frame& frame = painter.frame;
    ShapeLayers& layers = painter.layers;
    Color color = painter.color;
    Vec3 at = frame.interpolate(shot.position, shot.step);
    float phase = 0.37F * static_cast<float>(shot.serial % 16);

    /// Rises from 0 after the projectile spawns, and falls back before it expires.
    float visibility = smoothstep(-0.03F, 0.15F, frame.since(shot.spawned_at)) *
                       smoothstep(0.03F, -0.2F, frame.since(shot.expires_at));

    template <class OtherMotion> void operator()(const OtherMotion& /*motion*/) const {
        const Vec3 draw_position = painter.raised_above_crowd(at);
        painter.model(draw_position, normalize_or(shot.step.xy(), Vec2{1, 0}), shot.radius, 1, phase);
        if (shot.step != Vec3{} && !painter.is_sprite() && !painter.weapon.visuals.trail)
            layers.air.ribbon(draw_position, draw_position - clamp_length(shot.step * 6, 2),
                              std::min(0.5F * shot.radius, 0.22F), additive(color, 0.6F), {}, soft_edge,
                              frame.projection);
    }

    void operator()(const motion::Lob& lob) const {
        painter.model(painter.raised_above_crowd(at), normalize_or(shot.step.xy(), Vec2{1, 0}), shot.radius / 3, 1,
                      phase);
        layers.marks.ground_spot(shot.end_point, 0.5F * shot.radius, additive(color, 0.25F * visibility), soft_edge);
        if (lob.falls && !painter.weapon.visuals.trail)
            layers.air.ribbon(at, at - shot.step * 8, 0.5F * painter.weapon.size + 0.1F, additive(color, 0.7F), {},
                              soft_edge, frame.projection);
    }

    void operator()(const motion::Mine& /*motion*/) const {
        painter.model(at, unit_vector(phase), shot.radius / 4, visibility, phase);
        layers.marks.ground_spot(at.xy(), 0.9F, additive(color, 0.25F + 0.12F * sine(7 * frame.time() + phase)),
                                 soft_edge);
    }

    void operator()(const motion::Sentry& /*motion*/) const {
        painter.model(at, rotate(frame.projection.toward_eye(), unit_vector(0.5F * sine(2 * frame.time() + phase))), 1,
                      visibility, phase);
        layers.marks.ground_spot(at.xy(), 1.3F, additive(color, 0.3F * visibility), soft_edge);
    }

    void operator()(const motion::Pool& pool) const {
        if (!frame.projection.sphere_visible(at, shot.radius)) return;
        if (painter.attached == nullptr)
            layers.marks.ground_spot(at.xy(), 1.1F * shot.radius * (0.6F + 0.4F * visibility),
                                     {color * (0.26F * visibility), 0.22F * visibility}, medium_edge);
        if (pool.models > 1 && painter.attached == nullptr) painter.rim(at.xy(), shot.radius, 0.6F * visibility);
        for (int i = 0; i < pool.models; ++i) {
            const float angle = phase + golden_angle * static_cast<float>(i);
            const float out =
                pool.models == 1
                    ? 0
                    : 0.85F * shot.radius * std::sqrt((static_cast<float>(i) + 0.7F) / static_cast<float>(pool.models));
            painter.model(at + with_height(unit_vector(angle) * out, 0), unit_vector(angle), shot.radius / 4,
                          visibility, angle);
        }
    }

    void operator()(const motion::Wave& /*motion*/) const {
        if (painter.attached != nullptr) return;
        const float remaining =
            saturate(-4 * frame.since(shot.expires_at) / (shot.expires_at - shot.spawned_at).seconds());
        const Capsule ring = disc(at.xy(), shot.radius);
        layers.marks.band(ring, std::max(shot.radius - 1, 0.0F), shot.radius, {}, additive(color, 0.45F * remaining));
        layers.overlay.band(ring, std::max(shot.radius - 0.12F, 0.0F), shot.radius, additive(color, 0.7F * remaining),
                            additive(color, 0.7F * remaining));
    }

    void operator()(const motion::Beam& /*motion*/) const {
        const Vec3 end = with_height(shot.end_point, at.z);
        const Vec3 start = at + clamp_length(end - at, 0.8F);
        const float width = (shot.radius + 0.1F) * (1 + 0.1F * sine(40 * frame.time()));
        // Dimmer from the shoulder camera, where it fills much of the screen.
        const float glare = frame.projection.is_low() ? 0.35F : 0.8F;
        if (const float flare = painter.weapon.visuals.flare; flare != 1) {
            const Vec3 side = with_height(left_of(normalize_or((end - start).xy(), Vec2{1, 0})), 0);
            for (const float spread : {1.0F, 0.55F})
                layers.overlay.quad({start + side * (0.3F * width), start - side * (0.3F * width),
                                     end - side * (spread * flare * width), end + side * (spread * flare * width)},
                                    additive(color, 0.55F * glare), additive(color, 0.05F * glare));
        }
        layers.overlay.ribbon(start, end, width, additive(color, 0.5F * glare), additive(color, 0.3F * glare),
                              soft_edge, frame.projection);
        layers.overlay.ribbon(start, end, 0.2F * width, additive(palette::white, 0.8F * glare),
                              additive(color, 0.5F * glare), medium_edge, frame.projection);
    }
};

/// Draws a 360-degree aura, which is visible between its pulses too.
void add_circle_aura(const WeaponPainter& painter, const motion::Aura& aura, Vec2 centre, float radius) {
    const Frame& frame = painter.frame;
    if (painter.attached != nullptr) {
        add_attached_visual(frame, *painter.attached, painter.place, 1, painter.layers);
    } else {
        painter.layers.marks.band(disc(centre, radius), std::max(aura.inner, 0.7F) * radius, radius,
                                  additive(painter.color, aura.inner > 0 ? 0.08F : 0), additive(painter.color, 0.14F));
        painter.rim(centre, radius, 1);
    }
    for (int i = 0; i < 9; ++i) {
        const float angle = frame.time() * 0.6F + tau * static_cast<float>(i) / 9;
        const Vec3 at =
            with_height(centre + unit_vector(angle) * ((1 + aura.inner) * radius / (aura.inner > 0 ? 2 : 1)),
                        0.5F + 0.3F * sine(5 * angle));
        if (painter.weapon.size > 0)
            painter.model(painter.raised_above_crowd(at), painter.frame.projection.toward_eye(), 0, 1, angle);
        else
            painter.layers.air.spot(at, 0.13F, additive(painter.color), soft_edge, frame.projection);
    }
}

/// Draws one pulse. A full circle brightens, a wide arc is a swing, and a narrow arc is a thrust.
void add_aura_pulse(const WeaponPainter& painter, const motion::Aura& aura, const AuraPulse& pulse) {
    const Color color = painter.color;
    const float remaining = pulse.life.remaining_fraction();
    const float done = 1 - square(square(remaining));
    const float arc = radians(aura.arc);
    const float from = angle_of(pulse.direction) - arc / 2;
    ShapeBatch& shapes = painter.layers.overlay;
    if (aura.arc >= 360) {
        if (painter.attached != nullptr) return;
        painter.layers.marks.band(disc(pulse.at, pulse.radius), std::max(aura.inner, 0.7F) * pulse.radius, pulse.radius,
                                  {}, additive(color, 0.25F * remaining));
    } else if (aura.arc < 60) {
        const Vec3 tip = with_height(pulse.at + pulse.direction * (done * pulse.radius), 1);
        shapes.sector(pulse.at, 0.3F * done * pulse.radius, done * pulse.radius, from, from + arc, {},
                      additive(color, 0.4F * remaining), 1);
        painter.model(painter.raised_above_crowd(tip - with_height(pulse.direction * painter.weapon.size, 0)),
                      pulse.direction, 0.8F, saturate(4 * remaining), 0);
    } else {
        const Vec2 blade = unit_vector(from + arc * done);
        shapes.sector(pulse.at, 0.62F * pulse.radius, pulse.radius, from, from + arc * done, {},
                      additive(color, 0.75F * remaining), 0.15F);
        painter.model(painter.raised_above_crowd(with_height(pulse.at + blade * (0.7F * pulse.radius), 0.8F)), blade,
                      0.8F, saturate(4 * remaining), 0);
    }
}

/// Draws the box on the ground, and a lash that runs along it.
void add_box_strike(const WeaponPainter& painter, const BoxStrike& strike) {
    const Color color = painter.color;
    const float remaining = strike.life.remaining_fraction();
    const Vec2 direction = normalize_or(strike.to - strike.from, Vec2{1, 0});
    const Vec2 side = left_of(direction) * strike.half_width;
    const Vec2 tip = mix(strike.from, strike.to, 1 - square(square(square(remaining))));
    painter.layers.overlay.quad({with_height(strike.from + side, 0), with_height(strike.from - side, 0),
                                 with_height(tip - side, 0), with_height(tip + side, 0)},
                                additive(color, 0.05F * remaining), additive(color, 0.4F * remaining));
    constexpr int segments = 10;
    const auto along = [&](int i) {
        const float fraction = static_cast<float>(i) / segments;
        return with_height(
            mix(strike.from, tip, fraction) + side * (0.8F * fraction * sine(7 * fraction + 9 * remaining)), 0.7F);
    };
    const PremultipliedColor lash = additive(mix(color, palette::white, 0.5F), remaining);
    for (int i = 0; i < segments; ++i)
        painter.layers.overlay.ribbon(along(i), along(i + 1), 0.12F, lash, lash, medium_edge, painter.frame.projection);
    if (painter.weapon.size > 0)
        painter.model(painter.raised_above_crowd(along(segments)), direction, 0, saturate(4 * remaining), 0);
}

} // namespace

void SpellPainter::add(const Frame& frame, const Content& content, const ModelRenderer& models, ShapeLayers& layers) {
    const View& view = frame.view;
    const auto painter_for = [&](Id<WeaponDef> id, const VisualPlace& place) {
        const WeaponDef& weapon = content.weapons[id];
        return WeaponPainter{frame,
                             models,
                             layers,
                             queue_,
                             weapon,
                             place,
                             weapon.visuals.attached ? &content.visuals[weapon.visuals.attached] : nullptr};
    };
    const auto near = [&](Vec2 at) { return spell_place(view, nearest_player(view, at), at); };
    for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
        const PlayerView& player = view.players[seat];
        const Vec2 centre = frame.position_of(player);
        for (const WeaponView& held : player.weapons) {
            const auto* aura = std::get_if<motion::Aura>(&motion_of(content, held.kind, held.motion_change));
            if (aura != nullptr && aura->arc >= 360 && held.in_use && player.health > 0)
                add_circle_aura(painter_for(held.kind, spell_place(view, PlayerId::at(seat), centre, held.area)), *aura,
                                centre, held.area);
        }
        if (player.invulnerable) {
            layers.overlay.spot(with_height(frame.position_of(player), 1), 1.5F,
                                additive(palette::magic, 0.4F + 0.1F * sine(12 * frame.time())), hard_edge,
                                frame.projection);
        }
    }
    for (const AuraPulse& pulse : frame.vfx.aura_pulses)
        if (const auto* aura = std::get_if<motion::Aura>(&motion_of(content, pulse.weapon, pulse.motion_change)))
            add_aura_pulse(painter_for(pulse.weapon, near(pulse.at)), *aura, pulse);
    for (const BoxStrike& strike : frame.vfx.box_strikes)
        add_box_strike(painter_for(strike.weapon, near(strike.from)), strike);
    for (const ProjectileView& shot : frame.view.projectiles) {
        VisualPlace place = attached_place(view, shot, frame.interpolate(shot.position, shot.step), content);
        place.is_spell = !shot.hostile;
        const WeaponPainter painter = painter_for(shot.weapon, place);
        const Motion& motion = motion_of(content, shot.weapon, shot.motion_change);
        if (!shot.hostile) {
            const ProjectilePainter shot_painter{painter, shot};
            std::visit(shot_painter, motion);
            if (painter.attached != nullptr)
                add_attached_visual(frame, *painter.attached, place, shot_painter.visibility, layers);
        } else if (keeps_model_when_hostile(painter.weapon, content)) {
            const Vec3 at = painter.raised_above_crowd(frame.interpolate(shot.position, shot.step));
            painter.model(at, normalize_or(shot.step.xy(), Vec2{1, 0}), is_placed(motion) ? 0.3F : shot.radius, 1, 0);
        }
    }
}

void SpellPainter::fade(const Frame& frame, const Content& content, ModelRenderer& models, const ShapeLayers& layers) {
    const ViewProjection& projection = frame.projection;
    float coverage =
        layers.marks.coverage(projection) + layers.air.coverage(projection) + layers.overlay.coverage(projection);
    for (const SpellModel& spell : queue_)
        coverage += projection.screen_share(spell.position, 2 * square(spell.radius));
    // Spells fade further while there is a boss, so that it stays visible.
    const float wanted =
        has_boss(frame.view, content) ? std::min(spell_opacity(3 * coverage), 0.6F) : spell_opacity(coverage);
    const float seconds = frame.clock - std::exchange(clock_, frame.clock);
    // It fades quickly and returns slowly, so that it does not pulse with the weapons.
    opacity_ = seconds <= 0 || seconds > 1
                   ? opacity_
                   : mix(opacity_, wanted, damping_factor(wanted < opacity_ ? 5 : 0.7F, seconds));
    if (!std::exchange(has_drawn_, true) || seconds > 1) opacity_ = wanted;

    // A solid model cannot fade, so a large one shrinks, and all dim.
    constexpr float small_radius = 0.45F;
    const float kept = 1 - frame.staging.presence;
    for (const SpellModel& spell : std::span{queue_}.first(kept > 0.05F ? queue_.size() : 0)) {
        const Mesh& mesh = models.mesh(spell.model);
        const float faded = spell.place.is_spell ? opacity_ : 1;
        const float radius = kept * std::min(spell.radius, mix(small_radius, spell.radius, faded));
        const float scale = radius / mesh.radius;
        ModelInstance instance{mesh.is_from_file ? spell.position - mesh.middle_seen_from(projection) * scale
                                                 : spell.position,
                               frame.time() * mesh.tempo + spell.phase,
                               spell.facing,
                               scale,
                               scale,
                               palette::ink,
                               0.45F * (1 - faded)};
        if (spell.place.owner) {
            instance.tint = palette::player_colors[spell.place.owner.index] * mix(0.55F, 1.0F, faded);
            instance.tint_amount = 0.6F;
        }
        models.add(spell.model, instance);
    }
    queue_.clear();
}

} // namespace totality
