#include "client/render/draw_interactables.h"

#include "client/palette.h"
#include "content/rules/build.h"
#include "world/collision.h"

namespace totality {
namespace {

Id<ModelDef> interactable_model(const Interactable& interactable, const InteractableModels& interactable_models) {
    switch (interactable.kind) {
        case InteractableKind::plate: return interactable_models.plate;
        case InteractableKind::lamp: return interactable_models.lamp;
        case InteractableKind::mirror: return interactable_models.mirror;
        case InteractableKind::crystal: return interactable_models.crystal;
        case InteractableKind::lever: return interactable_models.lever;
        case InteractableKind::brazier:
            return interactable.lit ? interactable_models.lit_brazier : interactable_models.brazier;
        case InteractableKind::fountain:
            return interactable.lit ? interactable_models.fountain : interactable_models.dry_fountain;
        case InteractableKind::stairs: return interactable_models.stairs;
        case InteractableKind::shopkeeper: return interactable_models.shopkeeper;
        case InteractableKind::base: return interactable_models.base;
        case InteractableKind::cauldron: return interactable_models.cauldron;
        case InteractableKind::lane_marker: return interactable_models.waypost;
        case InteractableKind::shop_item:
        case InteractableKind::potion: break;
    }
    return interactable_models.stall;
}

void add_interactable(const Frame& frame, const Interactable& interactable, const Content& content,
                      ModelRenderer& models, ShapeLayers& layers) {
    const Vec2 at = interactable.position;
    if (!frame.projection.sphere_visible(with_height(at, 1), 3)) return;
    const Id<ModelDef> model = interactable_model(interactable, content.rules().interactable_models);
    const bool highlighted = interactable.lit && (interactable.kind == InteractableKind::plate ||
                                                  interactable.kind == InteractableKind::crystal);
    const bool dark = !interactable.lit && interactable.kind == InteractableKind::plate;
    models.add(model, {.position = with_height(at, 0),
                       .clock = frame.time() * models.mesh(model).tempo + at.x,
                       .facing = interactable.facing,
                       .tint = highlighted ? palette::magic : palette::ink,
                       .tint_amount = highlighted ? 0.7F
                                      : dark      ? 0.62F
                                                  : 0});

    if (interactable.offer)
        models.add(label_of(content, interactable.offer).icon,
                   {.position = with_height(at, 0.75F + 0.08F * sine(3 * frame.time() + at.x)),
                    .facing = unit_vector(radians(-90) + 0.5F * sine(frame.time() + at.y)),
                    .width = 1.4F,
                    .height = 1.4F,
                    .tint = palette::ink,
                    .tint_amount = interactable.usable ? 0 : 0.4F});
    if (interactable.lit)
        layers.ground.ground_spot(
            at, 2,
            additive(interactable.kind == InteractableKind::lane_marker ? palette::warning : palette::magic, 0.3F),
            soft_edge);
    if (!interactable.usable) return;

    const float reach =
        content.rules().interactables.reach +
        (interactable.kind == InteractableKind::stairs || interactable.kind == InteractableKind::fountain ? 0.6F : 0);
    const PremultipliedColor ring = premultiplied(palette::parchment, 0.4F + 0.15F * sine(4 * frame.clock));
    layers.ground.band(disc(at, reach), reach - 0.07F, reach, ring, ring);
    if (interactable.progress > 0)
        layers.overlay.sector(at, reach - 0.1F, reach + 0.15F, pi / 2, pi / 2 - tau * interactable.progress,
                              premultiplied(palette::magic), premultiplied(palette::magic), 1);
}

} // namespace

void add_interactables(const Frame& frame, const Content& content, ModelRenderer& models, ShapeLayers& layers) {
    const ModeView& scene = frame.view.mode;
    for (const Interactable& interactable : scene.interactables)
        add_interactable(frame, interactable, content, models, layers);
    for (const Capsule& ray : scene.rays) {
        const PremultipliedColor glow = additive(palette::magic, 0.6F + 0.08F * sine(9 * frame.clock));
        layers.air.ribbon(with_height(ray.from, 1), with_height(ray.to, 1), 0.26F, glow, glow, soft_edge,
                          frame.projection);
        layers.air.ribbon(with_height(ray.from, 1), with_height(ray.to, 1), 0.05F, premultiplied(palette::white),
                          premultiplied(palette::white), medium_edge, frame.projection);
        layers.air.spot(with_height(ray.to, 1), 0.6F, glow, soft_edge, frame.projection);
    }
}

void add_spawn_marks(const Frame& frame, ShapeLayers& layers) {
    for (const SpawnMarkView& mark : frame.view.spawn_marks) {
        const float nearness = 1 - saturate(-frame.since(mark.due));
        const float arm = std::max(mark.radius, 0.4F) * mix(0.6F, 0.9F, nearness);
        for (const auto& [half_width, color] : {std::pair{0.13F, palette::hostile_rim}, {0.07F, frame.hostile()}}) {
            for (const Vec2 diagonal : {Vec2{0.7071F, 0.7071F}, Vec2{0.7071F, -0.7071F}}) {
                const Vec2 along = diagonal * (arm + half_width);
                const Vec2 across = left_of(diagonal) * half_width;
                const PremultipliedColor fill = premultiplied(color, mix(0.55F, 1.0F, nearness));
                layers.ground.quad(
                    {with_height(mark.position - along - across, 0), with_height(mark.position + along - across, 0),
                     with_height(mark.position + along + across, 0), with_height(mark.position - along + across, 0)},
                    fill, fill);
            }
        }
    }
}

void add_sight_cones(const Frame& frame, const Catalog<EnemyDef>& enemies, const Terrain& terrain, ShapeBatch& ground) {
    constexpr int slices = 10;
    constexpr float max_length = 9;
    for (const SentryView& sentry : frame.view.sentries) {
        const PerceptionDef senses = enemies[sentry.kind].senses.value_or(PerceptionDef{});
        const Vec2 eye = frame.interpolate(sentry.position, sentry.step);
        if (sentry.alert_state > AlertState::search || senses.cone >= 360 ||
            !frame.projection.sphere_visible(with_height(eye, 0), max_length))
            continue;
        const auto edge = [&](int slice) {
            const Vec2 dir =
                rotate(sentry.facing, unit_vector(radians(senses.cone) * (static_cast<float>(slice) / slices - 0.5F)));
            return with_height(eye + dir * clip_ray(terrain, {with_height(eye, 1), with_height(dir, 0),
                                                              std::min(senses.range, max_length)})
                                               .length,
                               0);
        };
        for (int slice = 0; slice < slices; ++slice)
            ground.quad(
                {with_height(eye, 0), with_height(eye, 0), edge(slice), edge(slice + 1)},
                premultiplied(sentry.alert_state == AlertState::search ? palette::warning : palette::parchment, 0.22F),
                {});
    }
}

} // namespace totality
