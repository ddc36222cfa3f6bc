#include "client/render/stage_pictures.h"

#include "client/render/character_renderer.h"
#include "client/render/sky.h"
#include "content/modes/mode_content.h"
#include "content/rules/stage_roster.h"

namespace totality {
namespace {

constexpr Size picture_size{512, 512};

std::vector<Id<ModelDef>> scenery_of(const StageDef& stage, const Content& content) {
    std::vector<Id<ModelDef>> scenery = stage.show.scenery;
    if (!scenery.empty()) return scenery;
    for (const TerrainFeature& feature : stage.terrain.features)
        for (const Id<PropDef> prop : feature.props) scenery.push_back(content.props[prop].model);
    for (const Id<PropDef> prop : stage.terrain.border) scenery.push_back(content.props[prop].model);
    return scenery;
}

/// Places things by how far they are to the right of the camera's line, and how far ahead.
struct Diorama {
    ModelRenderer& models;
    ShapeBatch& shapes;
    const Lighting& light;
    Random random = random_stream(1, "diorama");

    static Vec2 at(float right, float ahead) { return rotate({ahead, -right}, unit_vector(sun_heading)); }

    void add(Id<ModelDef> model, Vec2 position, float turn, float scale = 1) const {
        const Mesh& mesh = models.mesh(model);
        models.add(model,
                   {with_height(position, 0), 0, unit_vector(wrap_angle(sun_heading + pi + turn)), scale, scale});
        add_blob_shadow(shapes, position, 0.6F * scale * mesh.horizontal_radius, mesh.is_sprite ? 0 : mesh.top, light);
    }

    void add_ground(const StageDef& stage) {
        const LightKey& colors = light.colors;
        const auto lit = [&](Color color) { return color * (colors.shade * 0.86F + colors.sun * 0.6F); };
        const bool is_wet = stage.terrain.water.cover > 0;
        const Color ground = lit(stage.paving != Paving::none ? colors.path * 0.8F : colors.grass);
        const auto strip = [&](float near, float far, Color near_color, Color far_color) {
            shapes.quad({with_height(at(-400, near), 0), with_height(at(400, near), 0), with_height(at(400, far), 0),
                         with_height(at(-400, far), 0)},
                        premultiplied(near_color), premultiplied(far_color));
        };
        strip(-5, 20, ground * 0.8F, ground);
        strip(20, 120, ground, colors.fog);
        for (int i = 0; i < 22; ++i)
            shapes.ground_spot(at(random.symmetric(12), random.between(6, 36)), random.between(1.2F, 3.4F),
                               premultiplied(lit(is_wet ? colors.water * 1.3F : colors.patch), is_wet ? 0.95F : 0.5F),
                               hard_edge);
        for (float ahead = 4; ahead < 44 && stage.terrain.paths > 0 && !is_wet; ahead += 0.8F)
            shapes.ground_spot(at(1.2F * sine(ahead / 4), ahead), 1.2F, premultiplied(lit(colors.path)), hard_edge);
    }

    void add_models(const StageDef& stage, const Content& content) {
        const std::vector<Id<ModelDef>> scenery = scenery_of(stage, content);
        for (std::size_t i = 0; i < 24 && !scenery.empty(); ++i) {
            const float ahead = 16 + 1.1F * static_cast<float>(i);
            const float side = i % 2 == 0 ? 1 : -1;
            add(scenery[i % scenery.size()], at(side * ahead * random.between(0.1F, 0.36F), ahead),
                random.symmetric(0.5F));
        }
        for (const Decor& decor : stage.decor)
            for (int i = 0; i < 14; ++i)
                models.add(decor.model, {with_height(at(random.symmetric(5), random.between(7, 20)), 0)});

        std::vector<Id<EnemyDef>> horde = stage_roster(stage, content);
        std::erase_if(horde, [&](Id<EnemyDef> kind) { return content.enemies[kind].rank != EnemyRank::common; });
        // The larger the stage's horde, the more of it is shown.
        const auto count =
            static_cast<int>(std::clamp(std::sqrt(static_cast<float>(stage.director.cap)) / 4, 5.0F, 400.0F));
        for (int i = 0; i < count && !horde.empty(); ++i) {
            const float ahead = random.between(13, 24 + static_cast<float>(count) / 10);
            add(content.enemies[horde[random.below(static_cast<int>(horde.size()))]].model,
                at(random.symmetric(0.3F * ahead), ahead), random.symmetric(0.4F), 0.8F);
        }
        if (const Id<EnemyDef> boss = last_boss(stage)) add(content.enemies[boss].model, at(0.3F, 38), 0.25F, 1.1F);
    }
};

} // namespace

StagePictures::StagePictures(ModelRenderer& models, const Content& content) {
    const ThemeDef& theme = content.rules().theme;
    ShapeBatch shapes;
    ViewProjection projection{.eye = {0, 0, 4.2F}, .half_height = 0.42F};
    projection.set_direction(sun_heading, radians(-3));
    for (const StageDef& stage : content.stages.defs) {
        const gl::RenderTarget target{pictures_.emplace_back(picture_size, gl::Sampling::mipmapped), true};
        Lighting light = lighting_at(stage.lights, 0.45F, theme);
        light.colors.shade = light.colors.shade * 1.25F; // everything has the sun behind it
        light.fog_start = 18;
        light.fog_depth = 110;
        target.bind();
        gl::clear(light.colors.fog);
        Diorama diorama{models, shapes, light};
        add_sky(shapes, projection, light, 0, {}, stage.underground, theme.sky);
        diorama.add_ground(stage);
        diorama.add_models(stage, content);
        gl::set_blend_mode(gl::BlendMode::blended_on_top);
        shapes.draw(projection);
        gl::set_blend_mode(gl::BlendMode::opaque);
        models.draw(projection, light);
        pictures_.back().build_mipmaps();
    }
}

Icon StagePictures::of(Id<StageDef> stage, float aspect) const {
    const Vec2 half = Vec2{std::min(aspect, 1.0F), std::min(1 / aspect, 1.0F)} / 2;
    return {pictures_[stage.index].id(), {0.5F - half.x, 0.5F + half.y}, {0.5F + half.x, 0.5F - half.y}};
}

} // namespace totality
