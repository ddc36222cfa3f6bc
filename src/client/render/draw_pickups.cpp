#include "client/render/draw_pickups.h"

#include "client/palette.h"
#include "world/terrain.h"

namespace totality {
namespace {

Id<ModelDef> gem_model(const LootRules& rules, std::int64_t value) {
    const GemLook* best = nullptr;
    for (const GemLook& look : rules.gem_looks)
        if (look.worth <= value && (best == nullptr || look.worth > best->worth)) best = &look;
    return best != nullptr ? best->model : Id<ModelDef>{};
}

void add_gem(const Frame& frame, const GemView& gem, const LootRules& rules, ModelRenderer& models) {
    const Vec2 at = frame.interpolate(gem.position, gem.step);
    if (!frame.projection.sphere_visible(with_height(at, 0.4F), 0.8F)) return;
    const float hop = saturate(frame.since(gem.spawned_at) / 0.45F);
    const float turn = frame.time() * 2 + static_cast<float>(gem.spawned_at.count);
    const float height = gem.step == Vec2{} ? 0.1F + 0.06F * sine(turn) + 4.4F * hop * (1 - hop) : 0.6F;
    models.add(gem_model(rules, gem.xp), {.position = with_height(at, height), .facing = unit_vector(turn)});
}

void add_pickup(const Frame& frame, const PickupView& pickup, const Content& content, ModelRenderer& models,
                ShapeLayers& layers) {
    const PickupDef& def = content.pickups[pickup.kind];
    const Vec2 at = pickup.position;
    if (def.reach > 0 || def.hold != 0) {
        const float radius = def.reach > 0 ? def.reach : content.rules().loot.pickup_reach;
        const PremultipliedColor line = premultiplied(def.color, 0.7F);
        layers.overlay.band(disc(at, radius), radius - 0.06F, radius, line, line);
        if (pickup.progress > 0)
            layers.overlay.sector(at, radius - 0.35F, radius, pi / 2, pi / 2 - tau * pickup.progress, line * 0.6F, line,
                                  1);
    }
    const float wave = sine(3 * frame.time());
    const float size = def.precious ? 1.6F : 1.3F;
    models.add(def.model, {.position = with_height(at, 0.35F + 0.1F * wave),
                           .facing = rotate(frame.projection.toward_eye(), unit_vector(0.6F * sine(2 * frame.time()))),
                           .width = size,
                           .height = size});
    layers.ground.ground_spot(at, size + 0.1F * wave, additive(def.color, 0.45F), soft_edge);
    layers.air.ribbon(with_height(at, 0), with_height(at, def.precious ? 9 : 4), def.precious ? 0.7F : 0.3F,
                      additive(def.color, 0.5F), {}, soft_edge, frame.projection);
}

/// The capture ring is drawn over enemies, because the crowd will be standing on it.
void add_shrine(const Frame& frame, const ShrineView& shrine, const StageDef& stage, ModelRenderer& models,
                ShapeLayers& layers) {
    const Vec2 at = shrine.position;
    if (!frame.projection.sphere_visible(with_height(at, 2), shrine.radius + 4)) return;
    const Id<ModelDef> model = shrine.lit ? stage.shrines.model : stage.shrines.spent_model;
    models.add(model, {.position = with_height(at, 0),
                       .clock = frame.time() * models.mesh(model).tempo,
                       .facing = unit_vector(radians(-70))});
    if (!shrine.lit || frame.staging.presence == 1) return;

    const PremultipliedColor line =
        premultiplied(palette::parchment,
                      0.7F * smoothstep(1, 0.7F, distance(at, frame.primary_player().position) / stage.view_radius));
    constexpr int dashes = 16;
    for (int i = 0; i < dashes; ++i) {
        const float from = 0.1F * frame.time() + tau * static_cast<float>(i) / dashes;
        layers.top.sector(at, shrine.radius - 0.08F, shrine.radius, from, from + 0.6F * tau / dashes, line, line, 1);
    }
    layers.ground.ground_spot(at, 2.4F + 2 * shrine.progress, additive(palette::magic, 0.3F), soft_edge);
    layers.air.ribbon(with_height(at, 2), with_height(at, 12), 0.5F + shrine.progress, additive(palette::magic, 0.45F),
                      {}, soft_edge, frame.projection);
    const float top = angle_of(normalize_or(frame.projection.up.xy(), Vec2{0, 1}));
    if (shrine.progress > 0)
        layers.top.sector(at, shrine.radius - 0.4F, shrine.radius, top, top - tau * shrine.progress,
                          premultiplied(palette::gold, 0.5F), premultiplied(palette::magic), 1);
}

} // namespace

std::vector<GemView> heaped_gems(std::span<const GemView> gems, float heap_size, Tick now) {
    constexpr Tick settling_time{40};
    constexpr std::ptrdiff_t min_heap = 3;
    std::vector<GemView> shown;
    std::vector<std::pair<std::pair<int, int>, const GemView*>> resting;
    for (const GemView& gem : gems) {
        if (heap_size <= 0 || gem.step != Vec2{} || now - gem.spawned_at < settling_time) {
            shown.push_back(gem);
        } else {
            const Tile cell = tile_at(gem.position / heap_size);
            resting.push_back({{cell.x, cell.y}, &gem});
        }
    }
    std::ranges::sort(resting); // the oldest of each cell first, where its heap then stays
    for (auto first = resting.begin(); first != resting.end();) {
        const auto last =
            std::find_if(first, resting.end(), [&](const auto& other) { return other.first != first->first; });
        const bool is_heap = last - first >= min_heap;
        for (shown.push_back(*first->second); ++first != last;) {
            if (is_heap)
                shown.back().xp += first->second->xp;
            else
                shown.push_back(*first->second);
        }
    }
    return shown;
}

void add_pickups_and_shrines(const Frame& frame, const Content& content, const StageDef& stage, ModelRenderer& models,
                             ShapeLayers& layers) {
    const LootRules& loot = content.rules().loot;
    if (frame.staging.presence < 1) { // loot is of no use in a cutscene
        for (const GemView& gem : heaped_gems(frame.view.gems, loot.heap_size, frame.view.now))
            add_gem(frame, gem, loot, models);
        for (const PickupView& pickup : frame.view.pickups) add_pickup(frame, pickup, content, models, layers);
    }
    for (const ShrineView& shrine : frame.view.shrines) add_shrine(frame, shrine, stage, models, layers);
    for (const Vec2 barrel : frame.view.barrels) {
        if (!frame.projection.sphere_visible(with_height(barrel, 0.5F), 1)) continue;
        models.add(stage.barrels.model, {.position = with_height(barrel, 0), .facing = unit_vector(barrel.x)});
        layers.ground.ground_spot(barrel, 2 * stage.barrels.radius, premultiplied(palette::ink, 0.4F), medium_edge);
    }
}

} // namespace totality
