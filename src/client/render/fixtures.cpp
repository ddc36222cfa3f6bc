#include "client/render/fixtures.h"

#include "client/palette.h"
#include "content/build.h"
#include "world/collide.h"

namespace totality {
namespace {

Id<ModelDef> model_of(const Fixture& fixture, const Furniture& furniture) {
    switch (fixture.role) {
        case Role::plate: return furniture.plate;
        case Role::lamp: return furniture.lamp;
        case Role::mirror: return furniture.mirror;
        case Role::crystal: return furniture.crystal;
        case Role::lever: return furniture.lever;
        case Role::brazier: return fixture.lit ? furniture.lit_brazier : furniture.brazier;
        case Role::fountain: return fixture.lit ? furniture.fountain : furniture.dry_fountain;
        case Role::stairs: return furniture.stairs;
        case Role::keeper: return furniture.keeper;
        case Role::hearth: return furniture.hearth;
        case Role::cauldron: return furniture.cauldron;
        case Role::waypost: return furniture.waypost;
        case Role::ware:
        case Role::potion: break;
    }
    return furniture.stall;
}

void add_fixture(const Frame& frame, const Fixture& fixture, const Content& content, Models& models,
                 SpriteLayers& layers) {
    const Vec2 at = fixture.position;
    if (!frame.lens.sees(lift(at, 1), 3)) return;
    const Id<ModelDef> model = model_of(fixture, content.rules().furniture);
    const bool gilded = fixture.lit && (fixture.role == Role::plate || fixture.role == Role::crystal);
    const bool dark = !fixture.lit && fixture.role == Role::plate;
    models.add(model, {.position = lift(at, 0),
                       .clock = frame.time() * models.mesh(model).tempo + at.x,
                       .facing = fixture.facing,
                       .tint = gilded ? palette::magic : palette::ink,
                       .tinted = gilded ? 0.7F
                                 : dark ? 0.62F
                                        : 0});

    if (fixture.offer)
        models.add(label_of(content, fixture.offer).icon,
                   {.position = lift(at, 0.75F + 0.08F * sine(3 * frame.time() + at.x)),
                    .facing = direction(radians(-90) + 0.5F * sine(frame.time() + at.y)),
                    .width = 1.4F,
                    .height = 1.4F,
                    .tint = palette::ink,
                    .tinted = fixture.usable ? 0 : 0.4F});
    if (fixture.lit)
        layers.ground.pool(at, 2, shine(fixture.role == Role::waypost ? palette::warning : palette::magic, 0.3F), soft);
    if (!fixture.usable) return;

    const float reach =
        content.rules().fixtures.reach + (fixture.role == Role::stairs || fixture.role == Role::fountain ? 0.6F : 0);
    const Ink ring = paint(palette::parchment, 0.4F + 0.15F * sine(4 * frame.clock));
    layers.ground.band(disc(at, reach), reach - 0.07F, reach, ring, ring);
    if (fixture.progress > 0)
        layers.over.sector(at, reach - 0.1F, reach + 0.15F, pi / 2, pi / 2 - tau * fixture.progress,
                           paint(palette::magic), paint(palette::magic), 1);
}

/// The objective's light pillar is drawn over the crowd, and turns red while an enemy carries it.
void add_ember(const Frame& frame, const VigilView& vigil, const Content& content, Models& models,
               SpriteLayers& layers) {
    const bool carried = vigil.ember_is == EmberIs::stolen || vigil.ember_is == EmberIs::borne;
    const Vec3 at =
        lift(frame.blend(vigil.ember, vigil.ember_step), (carried ? 2.4F : 0.5F) + 0.1F * sine(4 * frame.time()));
    const Id<ModelDef> model = content.rules().furniture.ember;
    const Color color = vigil.ember_is == EmberIs::stolen ? palette::health : palette::ember;
    models.add(model, {.position = at,
                       .clock = frame.time() * models.mesh(model).tempo,
                       .facing = direction(frame.time()),
                       .width = 1.5F,
                       .height = 1.5F});
    layers.ground.pool(at.xy(), 4.5F, shine(palette::ember, 0.3F + 0.03F * sine(13 * frame.time())), soft);
    layers.over.spot(at + Vec3{0, 0, 0.4F}, 1.1F, shine(palette::ember, 0.4F), soft, frame.lens);
    if (vigil.ember_is != EmberIs::home)
        layers.over.ribbon(at, at + Vec3{0, 0, 9}, 0.55F, shine(color, 0.7F), {}, soft, frame.lens);
    const Ink ring = paint(palette::magic, 0.6F + 0.3F * sine(6 * frame.clock));
    if (vigil.ember_is == EmberIs::borne) layers.over.band(disc(vigil.hearth, 2), 1.85F, 2, ring, ring);
}

} // namespace

void add_fixtures(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers) {
    const Scene& scene = frame.view.scene;
    for (const Fixture& fixture : scene.fixtures) add_fixture(frame, fixture, content, models, layers);
    for (const Capsule& ray : scene.rays) {
        const Ink glow = shine(palette::magic, 0.6F + 0.08F * sine(9 * frame.clock));
        layers.air.ribbon(lift(ray.from, 1), lift(ray.to, 1), 0.26F, glow, glow, soft, frame.lens);
        layers.air.ribbon(lift(ray.from, 1), lift(ray.to, 1), 0.05F, paint(palette::white), paint(palette::white), firm,
                          frame.lens);
        layers.air.spot(lift(ray.to, 1), 0.6F, glow, soft, frame.lens);
    }
    if (const auto* vigil = std::get_if<VigilView>(&scene.goal)) add_ember(frame, *vigil, content, models, layers);
}

void add_sight_cones(const Frame& frame, const Catalog<EnemyDef>& enemies, const Terrain& terrain, Sprites& ground) {
    constexpr int slices = 10;
    constexpr float longest = 9;
    for (const WatcherView& watcher : frame.view.watchers) {
        const SensesDef senses = enemies[watcher.kind].senses.value_or(SensesDef{});
        const Vec2 eye = frame.blend(watcher.position, watcher.step);
        if (watcher.wit > Wit::search || senses.cone >= 360 || !frame.lens.sees(lift(eye, 0), longest)) continue;
        const auto edge = [&](int slice) {
            const Vec2 way =
                rotate(watcher.facing, direction(radians(senses.cone) * (static_cast<float>(slice) / slices - 0.5F)));
            return lift(
                eye + way * clipped(terrain, {lift(eye, 1), lift(way, 0), std::min(senses.range, longest)}).length, 0);
        };
        for (int slice = 0; slice < slices; ++slice)
            ground.quad({lift(eye, 0), lift(eye, 0), edge(slice), edge(slice + 1)},
                        paint(watcher.wit == Wit::search ? palette::warning : palette::parchment, 0.22F), {});
    }
}

} // namespace totality
