#include "client/render/renderer.h"

#include "client/palette.h"
#include "client/render/arsenal.h"
#include "client/render/finds.h"
#include "client/render/fixtures.h"
#include "client/render/sky.h"
#include "content/cast.h"
#include "content/load.h"
#include "core/timing.h"

namespace totality {
namespace {

struct Budget {
    std::size_t meshes;
    int samples;
    int shadow_texels;
    bool bloom;
};

/// Indexed by quality. Low is for software rendering, where a triangle costs as much as a hundred pixels.
constexpr std::array<Budget, 3> budgets{{{60, 0, 0, false}, {600, 0, 1024, false}, {4000, 4, 2048, true}}};

Budget budget_for(Quality quality) {
    return budgets[static_cast<std::size_t>(quality)];
}

Daylight light_for(const Frame& frame, const StageDef& stage) {
    const Feedback& feedback = frame.feedback;
    Vec2 player;
    for (const PlayerView& each : frame.view.players)
        player += frame.position_of(each) / static_cast<float>(frame.view.players.size());
    Daylight light = daylight_at(stage.lights, frame.view.eclipse);
    light.colors.sun = mix(light.colors.sun, stage.lights.front().sun, 0.7F * feedback.diamond);
    if (stage.underground) light.darkness = 1;
    light.fog_centre = player;
    // The moon's shadow crosses the screen just before totality, then fades as the eye would adjust.
    if (const auto* eclipse = std::get_if<stage_kind::Eclipse>(&stage.goal)) {
        const float until = eclipse->totality - frame.time();
        light.umbra_edge = 11 * (until - 1);
        light.umbra = smoothstep(14, 5, until) * smoothstep(-7, -2, until);
    }
    light.fog_start = 0.62F * stage.sight_at(frame.view.now);
    light.fog_depth = 1.3F * stage.sight_at(frame.view.now);
    light.lantern = lift(player, 2);
    const float flicker = 1 + 0.03F * sine(11 * frame.clock) + 0.02F * sine(17 * frame.clock);
    light.lantern_color = rgb(0xFFB458) * (1.15F * light.darkness * flicker + 0.12F * feedback.muzzle_light);
    return light;
}

} // namespace

void Renderer::set_stage(const Content& content, const StageDef& stage, const Terrain& terrain, Quality quality) {
    const bool regraded = std::exchange(quality_, quality) != quality;
    if (regraded) multisampled_.reset();
    content_ = &content;
    stage_ = &stage;
    terrain_ = &terrain;
    const Hash hash = hash_of_content(content, ModelDef::kind);
    const bool remodelled = std::exchange(models_hash_, hash) != hash;
    const std::vector<Id<EnemyDef>> cast = cast_of(stage, content);
    if (remodelled) models_.emplace(content.models);
    if (remodelled || !icons_->suit(content)) icons_.emplace(*models_, content);
    if (remodelled || !impostors_->suit(content.enemies, cast)) impostors_.emplace(*models_, content.enemies, cast);
    if (remodelled || regraded || !landscape_->adopt(terrain, stage, content.props))
        landscape_.emplace(terrain, stage, content.props, *models_, budget_for(quality).shadow_texels);
    figures_.emplace(content, *models_, *impostors_, budget_for(quality_).meshes);
}

Daylight Renderer::light_up(const Frame& frame) {
    Daylight light = light_for(frame, *stage_);
    light.shadows_cast = budget_for(quality_).shadow_texels > 0;
    landscape_->refresh(frame.view.eclipse, frame.view.chart);
    return light;
}

void Renderer::draw_ground(const Frame& frame, const Daylight& light, Pane pane) {
    if (const int samples = budget_for(quality_).samples;
        samples > 0 && (!multisampled_ || multisampled_->size() != pane.size)) {
        multisampled_.emplace(pane.size, samples);
        resolved_.emplace(pane.size, 0);
    }
    if (multisampled_)
        multisampled_->bind();
    else
        gl::bind_window(pane);
    gl::clear(light.colors.fog);
    landscape_->draw_ground(frame.lens, light, frame.clock);
}

void Renderer::end_frame(Pane pane) {
    if (!multisampled_) return;
    multisampled_->copy_to(*resolved_);
    resolved_->copy_to(pane);
}

void Renderer::draw_bare_ground(const Frame& frame, Pane pane) {
    draw_ground(frame, light_up(frame), pane);
    end_frame(pane);
}

void Renderer::draw(const Frame& frame, Pane pane) {
    const Lens& lens = frame.lens;
    const Daylight light = light_up(frame);

    preparation_ms_ = milliseconds_for([&] {
        add_sky(layers_.ground, lens, light, frame.clock, frame.feedback.diamond, stage_->underground);
        figures_->add_enemies(frame, light, stage_->sight_at(frame.view.now), layers_.ground);

        add_sight_cones(frame, content_->enemies, *terrain_, layers_.ground);
        add_fixtures(frame, *content_, *models_, layers_);
        add_finds(frame, *content_, *stage_, *models_, layers_);
    });
    landscape_->catch_shadows(light); // props' shadows are already baked
    draw_ground(frame, light, pane);
    preparation_ms_ += milliseconds_for([&] {
        landscape_->add_scenery(lens, light, frame.view.chart, frame.clock);
        add_weapons(frame, *content_, *models_, layers_);
        add_feedback(frame, layers_);
        add_threats(frame, content_->weapons, layers_);
    });

    gl::begin(gl::Pass::blended_on_top);
    layers_.ground.draw(lens);
    gl::begin(gl::Pass::solid);
    models_->draw(lens, light);
    impostors_->draw(lens, light);
    figures_->draw_swarm(lens, light, pane.size);
    gl::begin(gl::Pass::blended);
    const Ink wash = paint(palette::frost, frame.color_blind ? 0.8F : 0);
    layers_.air.draw(lens, frame.effect_opacity, wash);
    gl::begin(gl::Pass::blended_on_top);
    layers_.over.draw(lens, std::sqrt(frame.effect_opacity), wash);
    layers_.hostile.draw(lens);
    figures_->draw_players(frame, light, pane.size);
    end_frame(pane);
    if (!budget_for(quality_).bloom) return;
    if (!bloom_ || bloom_->size() != pane.size) bloom_.emplace(pane.size);
    bloom_->add(pane, light.darkness);
}

} // namespace totality
