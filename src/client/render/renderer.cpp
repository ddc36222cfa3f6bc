#include "client/render/renderer.h"

#include "client/palette.h"
#include "client/render/arsenal.h"
#include "client/render/finds.h"
#include "client/render/fixtures.h"
#include "client/render/sky.h"
#include "content/cast.h"
#include "content/load.h"

namespace totality {
namespace {

struct Budget {
    std::size_t meshes;
    int samples;
};

/// By quality. Low is for software rendering, where a triangle costs as much as a hundred pixels.
constexpr std::array<Budget, 3> budgets{{{60, 0}, {600, 0}, {4000, 4}}};

Budget budget_for(Quality quality) {
    return budgets[static_cast<std::size_t>(quality)];
}

Daylight light_for(const Frame& frame, const StageDef& stage) {
    const Feedback& feedback = frame.feedback;
    const Vec2 player = frame.position_of(frame.view.players.front());
    Daylight light = daylight_at(stage.lights, frame.view.eclipse);
    light.colors.sun = mix(light.colors.sun, stage.lights.front().sun, 0.7F * feedback.diamond);
    if (stage.underground) light.darkness = 1;
    light.fog_centre = player;
    light.fog_start = 0.62F * stage.view_radius;
    light.fog_depth = 1.3F * stage.view_radius;
    light.lantern = lift(player, 2);
    const float flicker = 1 + 0.03F * sine(11 * frame.clock) + 0.02F * sine(17 * frame.clock);
    light.lantern_color = rgb(0xFFB458) * (1.15F * light.darkness * flicker + 0.12F * feedback.muzzle_light);
    return light;
}

} // namespace

void Renderer::set_stage(const Content& content, const StageDef& stage, const Terrain& terrain) {
    content_ = &content;
    stage_ = &stage;
    terrain_ = &terrain;
    const Hash hash = hash_of_content(content, ModelDef::kind);
    const bool remodelled = std::exchange(models_hash_, hash) != hash;
    const std::vector<Id<EnemyDef>> cast = cast_of(stage, content);
    if (remodelled) models_.emplace(content.models);
    if (remodelled || !icons_->suit(content)) icons_.emplace(*models_, content);
    if (remodelled || !impostors_->suit(content.enemies, cast)) impostors_.emplace(*models_, content.enemies, cast);
    if (remodelled || !landscape_->adopt(terrain, stage, content.props))
        landscape_.emplace(terrain, stage, content.props, *models_);
    figures_.emplace(content, *models_, *impostors_, budget_for(quality_).meshes);
}

Daylight Renderer::begin_frame(const Frame& frame, Pane pane) {
    const Daylight light = light_for(frame, *stage_);
    landscape_->refresh(frame.view.eclipse, frame.view.chart);
    if (const int samples = budget_for(quality_).samples;
        samples > 0 && (!multisampled_ || multisampled_->size() != pane.size))
        multisampled_.emplace(pane.size, samples);
    if (multisampled_)
        multisampled_->bind();
    else
        gl::bind_window(pane);
    gl::clear(light.colors.fog);
    landscape_->draw_ground(frame.lens, light, frame.clock);
    return light;
}

void Renderer::end_frame(Pane pane) {
    if (multisampled_) multisampled_->copy_to(pane);
}

void Renderer::draw_bare_ground(const Frame& frame, Pane pane) {
    begin_frame(frame, pane);
    end_frame(pane);
}

void Renderer::draw(const Frame& frame, Pane pane) {
    const Lens& lens = frame.lens;
    const Daylight light = begin_frame(frame, pane);

    if (!stage_->underground) add_sky(layers_.ground, lens, light, frame.clock, frame.feedback.diamond);
    figures_->add_enemies(frame, light, stage_->view_radius, layers_.ground);
    landscape_->add_scenery(lens, light, frame.view.chart, frame.clock);
    add_sight_cones(frame, content_->enemies, *terrain_, layers_.ground);
    add_fixtures(frame, *content_, *models_, layers_);
    add_finds(frame, *content_, *stage_, *models_, layers_);
    add_weapons(frame, *content_, *models_, layers_);
    add_feedback(frame, layers_);
    add_threats(frame, content_->weapons, layers_);

    gl::begin(gl::Pass::blended_on_top);
    layers_.ground.draw(lens);
    gl::begin(gl::Pass::solid);
    models_->draw(lens, light);
    impostors_->draw(lens, light);
    gl::begin(gl::Pass::blended);
    layers_.air.draw(lens);
    gl::begin(gl::Pass::blended_on_top);
    layers_.over.draw(lens);
    layers_.hostile.draw(lens);
    figures_->draw_players(frame, light, pane.size);
    end_frame(pane);
}

} // namespace totality
