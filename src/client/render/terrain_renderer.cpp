#include "client/render/terrain_renderer.h"

#include "client/render/enemy_look.h"
#include "content/assets/asset_codec.h"
#include "core/random.h"
#include "shaders.h"

namespace totality {
namespace {

/// The assumed maximum length of a prop's shadow, in metres.
constexpr float max_shadow_length = 10;

/// Light and fog are computed per vertex, on a grid of this many cells across the visible ground.
constexpr int ground_cells = 48;

/// Compiles in only the features that the stage's ground uses.
std::string ground_shader(const StageDef& stage, const GroundCoverMap& cover, bool shadows) {
    const auto with = [](bool wanted, const std::string& name) { return wanted ? "#define " + name + "\n" : ""; };
    return with(shadows, "SHADOWS") + with(cover.has_water, "WATER") + with(stage.paving != Paving::none, "PAVING") +
           with(stage.underground, "UNDERGROUND") + with(stage.fog_of_war > 0, "FOG_OF_WAR") + shaders::ground;
}

/// Hashes everything that the baked ground depends on, except which props are still standing.
Hash ground_bake_hash(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props) {
    Hash hash{terrain.seed};
    hash.add(terrain.flooded.data(), terrain.flooded.size());
    hash.add(terrain.paths.data(), terrain.paths.size() * sizeof(Capsule));
    const auto add = [&](auto... values) { (hash.add(&values, sizeof values), ...); };
    add(stage.paving, stage.underground, stage.fog_of_war > 0, stage.terrain.tile_art.digest());
    for (const Prop& prop : terrain.props)
        add(prop.corner, prop.size, prop.angle, props[prop.kind].model, props[prop.kind].aligned);
    return hash;
}

Random random_for_tile(Tile tile, std::uint64_t seed) {
    return {mix_bits(seed + static_cast<std::uint64_t>(tile.x * 65599 + tile.y))};
}

} // namespace

TerrainRenderer::TerrainRenderer(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props,
                                 ModelRenderer& models, int shadow_texels)
    : terrain_(&terrain), stage_(&stage), props_(&props), bake_hash_(ground_bake_hash(terrain, stage, props)),
      models_(models), cover_(paint_ground_cover(terrain, stage)), detail_texels_(paint_detail_texture()),
      map_({cover_.side, cover_.side}, gl::Sampling::linear),
      detail_({detail_texture_size, detail_texture_size}, gl::Sampling::tiled), map_target_(map_, false),
      program_(ground_shader(stage, cover_, shadow_texels > 0)), ground_geometry_(sizeof(Corner)),
      revision_(terrain.revision) {
    for (const Prop& prop : terrain.props) shadowed_.push_back(prop.standing);
    if (std::optional<TileArt> art = unpack_asset<TileArt>(stage.terrain.tile_art)) tiles_.emplace(std::move(*art));
    if (shadow_texels > 0 && !tiles_)
        shadow_target_.emplace(shadow_map_.emplace(Size{shadow_texels, shadow_texels}, gl::Sampling::linear), false);
    map_.fill(cover_.texels);
    bake_prop_shadows({}, cover_.metres);
}

bool TerrainRenderer::try_reuse(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props) {
    if (bake_hash_ != ground_bake_hash(terrain, stage, props)) return false;
    terrain_ = &terrain;
    stage_ = &stage;
    props_ = &props;
    revision_ = explored_revision_ = -1;
    return true;
}

ModelInstance TerrainRenderer::instance_of(const Prop& prop) const {
    Random random = random_for_tile(prop.corner, terrain_->seed);
    // A wall tile with any random rotation would show its end face as a bright seam.
    const bool aligned = (*props_)[prop.kind].aligned;
    return {.position = with_height(prop.centre(), 0),
            .clock = random.unit(),
            .facing = unit_vector(prop.angle + (aligned ? 0 : random.symmetric(0.05F))),
            .width = aligned ? 1 : random.between(0.94F, 1.1F),
            .height = aligned ? random.between(0.97F, 1.04F) : random.between(0.92F, 1.1F)};
}

/// Bakes the sunlight of a square area again, by projecting props along the sun's rays into the map's alpha channel.
void TerrainRenderer::bake_prop_shadows(Vec2 centre, float reach) {
    const float scale = static_cast<float>(cover_.side) / cover_.metres;
    const Tile first = tile_at((centre + Vec2{1, 1} * (cover_.metres / 2 - reach)) * scale);
    const auto side = static_cast<int>(2 * reach * scale);
    map_target_.bind();
    gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
    const gl::AlphaMask mask{{{side, side}, first.x, first.y}};
    gl::clear({});

    for (const Prop& prop : terrain_->props)
        if (prop.standing && distance(prop.centre(), centre) < 1.5F * reach + max_shadow_length)
            models_.add((*props_)[prop.kind].model, instance_of(prop));
    const float fit = 2 / cover_.metres;
    const Vec2 shear = shadow_offset() * fit;
    models_.draw_with_matrix({fit, 0, 0, 0, 0, fit, 0, 0, shear.x, shear.y, 0, 0, 0, 0, 0, 1});
}

void TerrainRenderer::refresh(float eclipse, const ExploredMap& explored) {
    if (stage_->fog_of_war > 0 && std::exchange(explored_revision_, explored.revision) != explored.revision) {
        if (!fog_of_war_) fog_of_war_.emplace(Size{explored.side, explored.side}, gl::Sampling::linear);
        std::vector<gl::Texel> texels(explored.explored.size());
        std::ranges::transform(explored.explored, texels.begin(),
                               [](std::uint8_t visibility) { return gl::Texel{visibility}; });
        fog_of_war_->fill(texels);
    }
    if (std::abs(eclipse - dapple_eclipse_) > 0.01F) {
        dapple_eclipse_ = eclipse;
        paint_dapples(detail_texels_, eclipse);
        detail_.fill(detail_texels_);
    }
    if (std::exchange(revision_, terrain_->revision) == terrain_->revision) return;
    for (std::size_t i = 0; i < shadowed_.size(); ++i) {
        if (shadowed_[i] == terrain_->props[i].standing) continue;
        shadowed_[i] = terrain_->props[i].standing;
        bake_prop_shadows(terrain_->props[i].centre(), max_shadow_length);
    }
}

void TerrainRenderer::render_dynamic_shadows(const Lighting& light) {
    if (!shadow_map_) return;
    // The shadow map moves in whole texels, so that edges do not shimmer.
    const float side = 2 * stage_->view_radius + 16;
    const float texel = side / static_cast<float>(shadow_map_->size().width);
    const Vec2 middle = tile_at(light.fog_centre / texel).offset() * texel;
    shadow_area_ = with_height(middle, 1 / side);
    shadow_target_->bind();
    gl::clear({0, 0, 0}, 0);
    gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
    const float fit = 2 / side;
    const Vec2 shear = shadow_offset() * (fit * (1 - 0.75F * light.darkness));
    models_.draw_with_matrix_and_keep(
        {fit, 0, 0, 0, 0, fit, 0, 0, shear.x, shear.y, 0, 0, -middle.x * fit, -middle.y * fit, 0, 1});
}

void TerrainRenderer::draw_ground(const ViewProjection& projection, const Lighting& light, float clock, bool is_last) {
    if (tiles_) return tiles_->draw(projection, light, clock);
    // The grid extends to where the fog is opaque and matches the clear colour. Its cells are fixed in world space.
    const float cell = std::ceil(2 * (light.fog_start + light.fog_depth) / (ground_cells - 2) * 4) / 4;
    const Vec2 centre = tile_at(light.fog_centre / cell).centre() * cell;
    corners_.clear();
    for (int y = -ground_cells / 2; y < ground_cells / 2; ++y)
        for (int x = -ground_cells / 2; x < ground_cells / 2; ++x)
            if (projection.sphere_visible(with_height(centre + Tile{x, y}.centre() * cell, 0), cell))
                for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
                    corners_.push_back({(Tile{x, y}.centre() + corner / 2) * cell});

    const float eclipse = light.eclipse;
    light.apply(program_, projection);
    program_.set("centre", centre);
    program_.set("map_scale", 1 / cover_.metres);
    program_.set("detail_scale", 1 / detail_texture_metres);
    program_.set("clock", clock);
    program_.set("grass", light.colors.grass);
    program_.set("patch_color", light.colors.patch);
    program_.set("path", light.colors.path);
    program_.set("bands", 0.6F * smoothstep(0.86F, 0.94F, eclipse) * smoothstep(1, 0.985F, eclipse));
    program_.set("water", light.colors.water);
    if (fog_of_war_) {
        program_.set("explored", 2);
        program_.set("explored_scale",
                     cover_.metres / (ExploredMap::cell_size * static_cast<float>(fog_of_war_->size().width)));
        fog_of_war_->bind(2);
    }
    if (shadow_map_) {
        program_.set("shadow_map", 3);
        program_.set("shadow_area", shadow_area_);
        shadow_map_->bind(3);
    }
    program_.set("detail", 1);
    detail_.bind(1);
    map_.bind(0);
    gl::set_blend_mode(is_last ? gl::BlendMode::opaque_behind : gl::BlendMode::opaque_no_depth);
    ground_geometry_.set_vertices<Corner>(corners_);
    ground_geometry_.draw_quads(corners_.size());
}

void TerrainRenderer::add_plants(const ViewProjection& projection, const Lighting& light, const ExploredMap& explored,
                                 float clock) {
    const Vec2 centre = light.fog_centre;
    const float reach = std::min(stage_->view_radius, 40.0F);
    const Tile first = tile_at(centre - Vec2{reach, reach});
    const Tile last = tile_at(centre + Vec2{reach, reach});
    float max_density = 0;
    for (const Decor& decor : stage_->decor) max_density = std::max(max_density, decor.density);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Tile tile{x, y};
            const float scale_in = saturate((reach - distance(tile.centre(), centre)) / 4);
            if (scale_in == 0 || !projection.sphere_visible(with_height(tile.centre(), 0), 1) ||
                !terrain_->open(tile) || explored_at(explored, tile.centre()) < 0.8F)
                continue;
            Random random = random_for_tile(tile, terrain_->seed);
            const Vec2 at = tile.centre() + Vec2{random.symmetric(0.5F), random.symmetric(0.5F)};
            // Most tiles have no plant whatever their ground cover, so skip that slow lookup for them.
            Random lookahead = random;
            if (std::ranges::none_of(stage_->decor, [&](const Decor&) { return lookahead.chance(max_density); }))
                continue;
            const GroundCover cover = cover_.at(at);
            for (const Decor& decor : stage_->decor) {
                if (decor.on != cover || light.colors.at < decor.from || light.colors.at > decor.until ||
                    !random.chance(decor.density))
                    continue;
                const float size = random.between(0.75F, 1.35F) * scale_in;
                const float gust = (at.x + 0.5F * at.y) / 14; // wind crosses the map in waves
                models_.add(decor.model, {with_height(at, 0), clock * models_.mesh(decor.model).tempo - gust,
                                          unit_vector(random.symmetric(1)), size, size});
                break;
            }
        }
    }
}

void TerrainRenderer::add_scenery(const ViewProjection& projection, const Capsule& clearing, const Lighting& light,
                                  const ExploredMap& explored, float clock) {
    for (const Prop& prop : terrain_->props) {
        const Id<ModelDef> model = prop.standing ? (*props_)[prop.kind].model : (*props_)[prop.kind].open_model;
        const Mesh& mesh = models_.mesh(model);
        const Vec3 middle = with_height(prop.centre(), mesh.middle().z);
        const float left = light.fog_start + light.fog_depth - distance(prop.centre(), light.fog_centre);
        if (left < 0 || !is_drawn(prop) || (!prop.standing && !model) ||
            !projection.sphere_visible(middle, mesh.radius * 1.1F))
            continue;
        const float visibility = explored_at(explored, prop.centre());
        if (visibility == 0) continue;
        // Branches extend beyond a prop's tiles, and would fill the screen if the camera were among them.
        if (distance(prop.centre(), projection.eye.xy()) < mesh.horizontal_radius + 0.8F &&
            projection.eye.z < mesh.top + 1 && !(*props_)[prop.kind].aligned)
            continue;

        ModelInstance instance = instance_of(prop);
        instance.clock += clock * mesh.tempo;
        instance.height *= saturate(left / 6);
        instance.height *= uncleared_fraction(clearing, prop.centre());
        if (instance.height == 0) continue;
        instance.tint = light.colors.fog;
        instance.tint_amount = 1 - visibility;
        models_.add(model, instance);
    }
    add_plants(projection, light, explored, clock);
}

} // namespace totality
