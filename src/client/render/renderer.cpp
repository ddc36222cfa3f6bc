#include "client/render/renderer.h"

#include "client/modes/mode_presenter.h"
#include "client/palette.h"
#include "client/render/draw_allies.h"
#include "client/render/draw_interactables.h"
#include "client/render/draw_pickups.h"
#include "client/render/draw_visuals.h"
#include "client/render/draw_weapons.h"
#include "client/render/sky.h"
#include "content/loading/load_content.h"
#include "content/rules/stage_roster.h"
#include "core/timing.h"

namespace totality {
namespace {

struct QualityBudget {
    std::size_t meshes;
    int samples;
    int shadow_texels;
    bool bloom;
};

/// Indexed by quality. Low is for software rendering, where a triangle costs as much as a hundred pixels.
constexpr std::array<QualityBudget, 3> quality_budgets{
    {{60, 0, 0, false}, {600, 0, 1024, false}, {4000, 4, 2048, true}}};

/// How far the ground is drawn where there is no fog.
constexpr float clear_air_distance = 90;

QualityBudget budget_for(Quality quality) {
    return quality_budgets[static_cast<std::size_t>(quality)];
}

Lighting frame_lighting(const Frame& frame, const StageDef& stage, const ThemeDef& theme) {
    const CutsceneKey& staged = frame.staging.key;
    Vec2 player;
    for (const PlayerId seat : frame.local_players.seats())
        player += frame.position_of(frame.view.players[seat.index]) / static_cast<float>(frame.local_players.size());
    Lighting light = lighting_at(stage.lights, frame.eclipse(), theme);
    light.colors.sun = mix(light.colors.sun, stage.lights.front().sun, 0.45F * staged.diamond_ring);
    for (const auto color : {&LightKey::sun, &LightKey::shade, &LightKey::fog})
        light.colors.*color = light.colors.*color * (1 - 0.65F * staged.gloom);
    if (stage.underground) light.darkness = 1;
    light.fog_centre = player;
    const float vision = frame.primary_player().vision;
    light.fog_start = 0.62F * stage.sight_at(frame.view.now) * vision;
    light.fog_depth = 1.3F * stage.sight_at(frame.view.now) * square(vision);
    if (!stage.fog || theme.is_flat()) light.fog_start = std::max(light.fog_start, clear_air_distance);
    if (theme.is_flat()) return light;
    light.lantern = with_height(player, 2);
    const float flicker = 1 + 0.03F * sine(11 * frame.clock) + 0.02F * sine(17 * frame.clock);
    light.lantern_color = rgb(0xFFB458) * (1.15F * light.darkness * flicker * (1 - 0.8F * staged.gloom));
    light.umbra_edge = staged.edge;
    light.umbra = staged.shadow;
    if (staged.gloom > 0)
        light.add_point_light({frame.staging.enemy_position, 5.5F, rgb(0xFFC890) * (0.7F * staged.gloom)});
    add_visual_lights(frame, light);
    return light;
}

} // namespace

void Renderer::set_stage(const Content& content, const StageDef& stage, const Terrain& terrain, Quality quality) {
    const bool quality_changed = std::exchange(quality_, quality) != quality;
    stage_pictures_.reset();
    content_ = &content;
    stage_ = &stage;
    terrain_ = &terrain;
    const ThemeDef& theme = content.rules().theme;
    Hash hash = hash_of_content(content, ModelDef::kind);
    hash.add(&theme.pixels_per_metre, sizeof theme.pixels_per_metre);
    hash.add(&theme.view, sizeof theme.view);
    const bool models_changed = std::exchange(models_hash_, hash) != hash;
    const std::vector<Id<EnemyDef>> roster = stage_roster(stage, content);
    if (models_changed) {
        models_.emplace(content.models, theme.pixels_per_metre);
        all_icons_.reset();
    }
    if (models_changed || !icons_->matches(content)) icons_.emplace(*models_, content);
    if (models_changed || !impostors_->matches(content.enemies, roster))
        impostors_.emplace(*models_, content.enemies, roster);
    if (models_changed || quality_changed || !terrain_renderer_->try_reuse(terrain, stage, content.props))
        terrain_renderer_.emplace(terrain, stage, content.props, *models_,
                                  theme.is_flat() ? 0 : budget_for(quality).shadow_texels);
    characters_.emplace(content, *models_, *impostors_, budget_for(quality_).meshes);
}

const IconAtlas& Renderer::all_icons() {
    if (all_icons_) return *all_icons_;
    std::vector<Id<ModelDef>> all(1);
    for (std::size_t i = 0; i < content_->models.size(); ++i) all.push_back(Id<ModelDef>::at(i));
    return all_icons_.emplace(*models_, std::move(all));
}

const StagePictures& Renderer::stage_pictures() {
    return stage_pictures_ ? *stage_pictures_ : stage_pictures_.emplace(*models_, *content_);
}

Lighting Renderer::prepare_lighting(const Frame& frame) {
    Lighting light = frame_lighting(frame, *stage_, content_->rules().theme);
    light.dynamic_shadows = terrain_renderer_->has_dynamic_shadows();
    terrain_renderer_->refresh(light.eclipse, frame.view.explored_map);
    return light;
}

void Renderer::bind_target(Viewport viewport, Size size) {
    const QualityBudget budget = budget_for(quality_);
    const auto keep = [&](std::optional<gl::RenderTarget>& target, bool is_needed, int samples) {
        if (!is_needed)
            target.reset();
        else if (!target || target->size() != size)
            target.emplace(size, samples);
    };
    keep(multisampled_, budget.samples > 0, budget.samples);
    keep(offscreen_, budget.samples > 0 || budget.bloom || size != viewport.size, 0);
    if (offscreen_)
        (multisampled_ ? multisampled_ : offscreen_)->bind();
    else
        gl::bind_window(viewport);
}

void Renderer::resolve_samples() {
    if (multisampled_) multisampled_->copy_to(*offscreen_);
}

void Renderer::draw_bare_ground(const Frame& frame, Viewport viewport) {
    const Lighting light = prepare_lighting(frame);
    bind_target(viewport, viewport.size);
    gl::clear(light.colors.fog);
    terrain_renderer_->draw_ground(frame.projection, light, frame.clock, false);
    resolve_samples();
    if (offscreen_) offscreen_->copy_to(viewport);
}

void Renderer::draw(const Frame& frame, Viewport viewport, float resolution) {
    const auto scaled = [&](int side) { return std::max(static_cast<int>(resolution * static_cast<float>(side)), 1); };
    const Size size{scaled(viewport.size.width), scaled(viewport.size.height)};
    const ViewProjection& projection = frame.projection;
    const Lighting light = prepare_lighting(frame);

    preparation_ms_ = milliseconds_for([&] {
        add_sky(layers_.ground, projection, light, frame.clock, frame.staging.key, stage_->underground,
                content_->rules().theme.sky);
        characters_->add_enemies(frame, light, stage_->sight_at(frame.view.now) * frame.primary_player().vision,
                                 layers_);

        add_spawn_marks(frame, layers_);
        add_sight_cones(frame, content_->enemies, *terrain_, layers_.ground);
        add_interactables(frame, *content_, *models_, layers_);
        mode_presenter(*stage_).draw_world(frame, *content_, *models_, layers_);
        add_pickups_and_shrines(frame, *content_, *stage_, *models_, layers_);
    });
    terrain_renderer_->render_dynamic_shadows(light); // props' shadows are already baked
    bind_target(viewport, size);
    gl::clear(light.colors.fog);
    preparation_ms_ += milliseconds_for([&] {
        terrain_renderer_->add_scenery(projection, frame.staging.vista, light, frame.view.explored_map, frame.clock);
        spells_.add(frame, *content_, *models_, layers_);
        add_allies(frame, *content_, *models_, layers_);
        add_vfx(frame, layers_);
        add_elite_visuals(frame, *content_, layers_);
        add_visuals(frame, *models_, layers_);
        spells_.fade(frame, *content_, *models_, layers_);
        if (frame.staging.key.burn == 0) add_threats(frame, *content_, layers_);
    });
    draw_layers(frame, light, size);
    post_process(frame, light, size);
    if (offscreen_) offscreen_->copy_to(viewport);
}

/// Spells fade, bosses are drawn over them and the horde, warnings over those, and the players over everything.
void Renderer::draw_layers(const Frame& frame, const Lighting& light, Size size) {
    const ViewProjection& projection = frame.projection;
    const PremultipliedColor recolor = premultiplied(palette::frost, frame.color_blind ? 0.8F : 0);
    const float shown = 1 - frame.staging.presence;
    const float opacity = frame.effect_opacity * spells_.opacity();
    const bool has_tiles = terrain_renderer_->has_tiles();
    if (has_tiles) terrain_renderer_->draw_ground(projection, light, frame.clock, false);
    gl::set_blend_mode(gl::BlendMode::opaque);
    models_->draw(projection, light);
    if (flushes_early) gl::flush();
    impostors_->draw(projection, light);
    characters_->draw_crowd(projection, light, size);
    if (!has_tiles) terrain_renderer_->draw_ground(projection, light, frame.clock, true);
    if (flushes_early) gl::flush();
    gl::set_blend_mode(gl::BlendMode::blended_behind);
    layers_.ground.draw(projection);
    layers_.marks.draw(projection, opacity * shown, recolor);
    gl::set_blend_mode(gl::BlendMode::blended);
    layers_.air.draw(projection, opacity * shown, recolor);
    gl::set_blend_mode(gl::BlendMode::blended_on_top);
    layers_.overlay.draw(projection, std::sqrt(frame.effect_opacity) * spells_.opacity() * shown, recolor);
    layers_.event_overlay.draw(projection);
    characters_->draw_featured(frame, light, size);
    gl::set_blend_mode(gl::BlendMode::blended);
    layers_.events.draw(projection);
    gl::set_blend_mode(gl::BlendMode::blended_on_top);
    layers_.top.draw(projection, 1 - frame.staging.key.gloom * frame.staging.presence);
    characters_->draw_players(frame, light, size);
    if (flushes_early) gl::flush();
}

void Renderer::post_process(const Frame& frame, const Lighting& light, Size size) {
    resolve_samples();
    if (!budget_for(quality_).bloom || content_->rules().theme.is_flat()) return;
    if (!frame.vfx.visuals.distortions.empty() && !frame.reduce_motion) {
        if (!distortion_ || distortion_->size() != size) distortion_.emplace(size);
        distortion_->apply(frame, *offscreen_);
    }
    if (!bloom_ || bloom_->size() != size) bloom_.emplace(size);
    bloom_->add(*offscreen_, light.darkness);
}

} // namespace totality
