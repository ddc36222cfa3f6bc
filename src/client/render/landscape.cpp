#include "client/render/landscape.h"

#include "core/random.h"
#include "shaders.h"

#include <epoxy/gl.h>

namespace totality {
namespace {

/// The assumed maximum length of a prop's shadow, in metres.
constexpr float longest_shadow = 10;

/// Light and fog are computed per vertex, on a grid of this many cells across the visible ground.
constexpr int ground_cells = 48;

/// Compiles in only the features that the stage's ground uses.
std::string ground_shader(const StageDef& stage, const SoilMap& soil, bool shadows) {
    const auto with = [](bool wanted, const std::string& name) { return wanted ? "#define " + name + "\n" : ""; };
    return with(shadows, "SHADOWS") + with(soil.wet, "WATER") + with(stage.paving != Paving::none, "PAVING") +
           with(stage.underground, "UNDERGROUND") + with(stage.fog_of_war > 0, "FOG_OF_WAR") + shaders::ground;
}

/// Hashes everything that the baked ground depends on, except which props are still standing.
Hash hash_of_paint(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props) {
    Hash hash{terrain.seed};
    hash.add(terrain.flooded.data(), terrain.flooded.size());
    hash.add(terrain.paths.data(), terrain.paths.size() * sizeof(Capsule));
    const auto add = [&](auto... figures) { (hash.add(&figures, sizeof figures), ...); };
    add(stage.paving, stage.underground, stage.fog_of_war > 0);
    for (const Prop& prop : terrain.props)
        add(prop.corner, prop.size, prop.turn, props[prop.kind].model, props[prop.kind].aligned);
    return hash;
}

Random dice_for(Tile tile, std::uint64_t seed) {
    return {scramble(seed + static_cast<std::uint64_t>(tile.x * 65599 + tile.y))};
}

} // namespace

Landscape::Landscape(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props, Models& models,
                     int shadow_texels)
    : terrain_(&terrain), stage_(&stage), props_(&props), painted_(hash_of_paint(terrain, stage, props)),
      models_(models), soil_(paint_soil(terrain, stage)), grain_texels_(paint_grain()),
      map_({soil_.side, soil_.side}, gl::Sampling::smooth), grain_({grain_side, grain_side}, gl::Sampling::tiled),
      map_target_(map_, false), program_(ground_shader(stage, soil_, shadow_texels > 0)), sheet_(sizeof(Corner)),
      revision_(terrain.revision) {
    for (const Prop& prop : terrain.props) shadowed_.push_back(prop.standing);
    if (shadow_texels > 0)
        caught_target_.emplace(caught_.emplace(Size{shadow_texels, shadow_texels}, gl::Sampling::smooth), false);
    map_.fill(soil_.texels);
    cast_shadows({}, soil_.metres);
}

bool Landscape::adopt(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props) {
    if (painted_ != hash_of_paint(terrain, stage, props)) return false;
    terrain_ = &terrain;
    stage_ = &stage;
    props_ = &props;
    revision_ = chart_revision_ = -1;
    return true;
}

Instance Landscape::instance_of(const Prop& prop) const {
    Random dice = dice_for(prop.corner, terrain_->seed);
    // A wall tile with any random rotation would show its end face as a bright seam.
    const bool aligned = (*props_)[prop.kind].aligned;
    return {.position = lift(prop.centre(), 0),
            .clock = dice.unit(),
            .facing = direction(prop.turn + (aligned ? 0 : dice.either_way(0.05F))),
            .width = aligned ? 1 : dice.between(0.94F, 1.1F),
            .height = aligned ? dice.between(0.97F, 1.04F) : dice.between(0.92F, 1.1F)};
}

/// Bakes the sunlight of a square area again, by projecting props along the sun's rays into the map's alpha channel.
void Landscape::cast_shadows(Vec2 centre, float reach) {
    const float scale = static_cast<float>(soil_.side) / soil_.metres;
    const Tile first = tile_at((centre + Vec2{1, 1} * (soil_.metres / 2 - reach)) * scale);
    const auto side = static_cast<int>(2 * reach * scale);
    map_target_.bind();
    gl::begin(gl::Pass::backdrop);
    glEnable(GL_SCISSOR_TEST);
    glScissor(first.x, first.y, side, side);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    gl::clear({});

    for (const Prop& prop : terrain_->props)
        if (prop.standing && distance(prop.centre(), centre) < 1.5F * reach + longest_shadow)
            models_.add((*props_)[prop.kind].model, instance_of(prop));
    const float fit = 2 / soil_.metres;
    const Vec2 fall = shadow_fall() * fit;
    models_.draw_through({fit, 0, 0, 0, 0, fit, 0, 0, fall.x, fall.y, 0, 0, 0, 0, 0, 1});

    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_SCISSOR_TEST);
}

void Landscape::refresh(float eclipse, const Chart& chart) {
    if (stage_->fog_of_war > 0 && std::exchange(chart_revision_, chart.revision) != chart.revision) {
        if (!known_) known_.emplace(Size{chart.side, chart.side}, gl::Sampling::smooth);
        std::vector<gl::Texel> texels(chart.known.size());
        std::ranges::transform(chart.known, texels.begin(), [](std::uint8_t known) { return gl::Texel{known}; });
        known_->fill(texels);
    }
    if (std::abs(eclipse - dappled_at_) > 0.01F) {
        dappled_at_ = eclipse;
        paint_dapples(grain_texels_, eclipse);
        grain_.fill(grain_texels_);
    }
    if (std::exchange(revision_, terrain_->revision) == terrain_->revision) return;
    for (std::size_t i = 0; i < shadowed_.size(); ++i) {
        if (shadowed_[i] == terrain_->props[i].standing) continue;
        shadowed_[i] = terrain_->props[i].standing;
        cast_shadows(terrain_->props[i].centre(), longest_shadow);
    }
}

void Landscape::catch_shadows(const Daylight& light) {
    if (!caught_) return;
    // The shadow map moves in whole texels, so that edges do not shimmer.
    const float side = 2 * stage_->view_radius + 16;
    const float texel = side / static_cast<float>(caught_->size().width);
    const Vec2 middle = tile_at(light.fog_centre / texel).offset() * texel;
    caught_ground_ = lift(middle, 1 / side);
    caught_target_->bind();
    gl::clear({0, 0, 0}, 0);
    gl::begin(gl::Pass::backdrop);
    const float fit = 2 / side;
    const Vec2 fall = shadow_fall() * (fit * (1 - 0.75F * light.darkness));
    models_.cast_through({fit, 0, 0, 0, 0, fit, 0, 0, fall.x, fall.y, 0, 0, -middle.x * fit, -middle.y * fit, 0, 1});
}

void Landscape::draw_ground(const Lens& lens, const Daylight& light, float clock) {
    // The grid extends to where the fog is opaque and matches the clear colour. Its cells are fixed in world space.
    const float cell = std::ceil(2 * (light.fog_start + light.fog_depth) / (ground_cells - 2) * 4) / 4;
    const Vec2 centre = tile_at(light.fog_centre / cell).centre() * cell;
    corners_.clear();
    for (int y = -ground_cells / 2; y < ground_cells / 2; ++y)
        for (int x = -ground_cells / 2; x < ground_cells / 2; ++x)
            if (lens.sees(lift(centre + Tile{x, y}.centre() * cell, 0), cell))
                for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
                    corners_.push_back({(Tile{x, y}.centre() + corner / 2) * cell});

    const float eclipse = light.colors.at;
    light.apply(program_, lens);
    program_.set("centre", centre);
    program_.set("map_scale", 1 / soil_.metres);
    program_.set("detail_scale", 1 / grain_metres);
    program_.set("clock", clock);
    program_.set("grass", light.colors.grass);
    program_.set("patch_color", light.colors.patch);
    program_.set("path", light.colors.path);
    program_.set("bands", 0.6F * smoothstep(0.86F, 0.94F, eclipse) * smoothstep(1, 0.985F, eclipse));
    program_.set("water", light.colors.water);
    if (known_) {
        program_.set("explored", 2);
        program_.set("explored_scale", soil_.metres / (Chart::cell * static_cast<float>(known_->size().width)));
        known_->bind(2);
    }
    if (caught_) {
        program_.set("shadow_map", 3);
        program_.set("shadow_area", caught_ground_);
        caught_->bind(3);
    }
    program_.set("detail", 1);
    grain_.bind(1);
    map_.bind(0);
    gl::begin(gl::Pass::backdrop);
    sheet_.set_vertices<Corner>(corners_);
    sheet_.draw_quads(corners_.size());
}

void Landscape::add_plants(const Lens& lens, const Daylight& light, const Chart& chart, float clock) {
    const Vec2 centre = light.fog_centre;
    const float reach = std::min(stage_->view_radius, 40.0F);
    const Tile first = tile_at(centre - Vec2{reach, reach});
    const Tile last = tile_at(centre + Vec2{reach, reach});
    float densest = 0;
    for (const Decor& decor : stage_->decor) densest = std::max(densest, decor.density);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Tile tile{x, y};
            const float grown = saturate((reach - distance(tile.centre(), centre)) / 4);
            if (grown == 0 || !lens.sees(lift(tile.centre(), 0), 1) || !terrain_->open(tile) ||
                known_at(chart, tile.centre()) < 0.8F)
                continue;
            Random dice = dice_for(tile, terrain_->seed);
            const Vec2 at = tile.centre() + Vec2{dice.either_way(0.5F), dice.either_way(0.5F)};
            // Most tiles have no plant whatever their ground cover, so skip that slow lookup for them.
            Random ahead = dice;
            if (std::ranges::none_of(stage_->decor, [&](const Decor&) { return ahead.chance(densest); })) continue;
            const Soil soil = soil_.at(at);
            for (const Decor& decor : stage_->decor) {
                if (decor.on != soil || light.colors.at < decor.from || light.colors.at > decor.until ||
                    !dice.chance(decor.density))
                    continue;
                const float size = dice.between(0.75F, 1.35F) * grown;
                const float gust = (at.x + 0.5F * at.y) / 14; // wind crosses the map in waves
                models_.add(decor.model, {lift(at, 0), clock * models_.mesh(decor.model).tempo - gust,
                                          direction(dice.either_way(1)), size, size});
                break;
            }
        }
    }
}

void Landscape::add_scenery(const Lens& lens, const Daylight& light, const Chart& chart, float clock) {
    for (const Prop& prop : terrain_->props) {
        const Id<ModelDef> model = prop.standing ? (*props_)[prop.kind].model : (*props_)[prop.kind].open_model;
        const Mesh& mesh = models_.mesh(model);
        const Vec3 middle = lift(prop.centre(), mesh.middle().z);
        const float left = light.fog_start + light.fog_depth - distance(prop.centre(), light.fog_centre);
        if (left < 0 || (!prop.standing && !model) || !lens.sees(middle, mesh.radius * 1.1F)) continue;
        const float known = known_at(chart, prop.centre());
        if (known == 0) continue;
        // Branches extend beyond a prop's tiles, and would fill the screen if the camera were among them.
        if (distance(prop.centre(), lens.eye.xy()) < mesh.reach + 0.8F && lens.eye.z < mesh.top + 1 &&
            !(*props_)[prop.kind].aligned)
            continue;

        Instance instance = instance_of(prop);
        instance.clock += clock * mesh.tempo;
        instance.height *= saturate(left / 6);
        instance.tint = light.colors.fog;
        instance.tinted = 1 - known;
        models_.add(model, instance);
    }
    add_plants(lens, light, chart, clock);
}

} // namespace totality
