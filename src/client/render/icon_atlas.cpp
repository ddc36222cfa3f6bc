#include "client/render/icon_atlas.h"

#include "content/rules/build.h"

namespace totality {
namespace {

constexpr int max_icon_atlas_size = 2048;
constexpr int max_icon_cell_size = 192;

/// The placeholder model is first.
std::vector<Id<ModelDef>> models_with_icons(const Content& content) {
    std::vector<Id<ModelDef>> models(1);
    const auto add = [&](Id<ModelDef> model) {
        if (std::ranges::count(models, model) == 0) models.push_back(model);
    };
    each_grantable(content, [&](GrantableId grantable) { add(label_of(content, grantable).icon); });
    for (const CharacterDef& character : content.characters.defs) add(character.ability.icon);
    for (const StageDef& stage : content.stages.defs) add(stage.shrines.model);
    for (const EnemyDef& enemy : content.enemies.defs) add(enemy.model);
    for (const AchievementDef& achievement : content.achievements.defs) add(achievement.model);
    const InteractableModels& interactable_models = content.rules().interactable_models;
    for (const Id<ModelDef> mark :
         {interactable_models.stairs, interactable_models.fountain, interactable_models.cauldron,
          interactable_models.objective, interactable_models.waypost})
        add(mark);
    const auto& [rest, coin, chest, open_chest] = content.rules().ui_icons;
    for (const Id<ModelDef> icon_model : {rest, coin, chest, open_chest}) add(icon_model);
    return models;
}

Size atlas_size(int columns) {
    const int side = columns * std::min(max_icon_cell_size, max_icon_atlas_size / columns);
    return {side, side};
}

} // namespace

IconAtlas::IconAtlas(ModelRenderer& models, const Content& content) : IconAtlas(models, models_with_icons(content)) {}

IconAtlas::IconAtlas(ModelRenderer& models, std::vector<Id<ModelDef>> shown)
    : models_(std::move(shown)), columns_(static_cast<int>(std::ceil(std::sqrt(models_.size())))),
      atlas_(atlas_size(columns_), gl::Sampling::mipmapped) {
    const int cell = atlas_.size().width / columns_;
    const gl::RenderTarget target{atlas_, true};
    target.bind();
    gl::clear({0, 0, 0}, 0);
    gl::set_blend_mode(gl::BlendMode::opaque);
    Lighting light = studio_light();
    light.colors.shade = rgb(0xB4B0B8);
    for (int i = 0; i < std::ssize(models_); ++i) {
        const Mesh& mesh = models.mesh(models_[i]);
        const bool flat = !mesh.is_sprite && mesh.top - mesh.bottom < 0.6F * mesh.horizontal_radius;
        gl::set_viewport(cell * (i % columns_), cell * (i / columns_), {cell, cell});
        models.add(models_[i], {.facing = unit_vector(radians(mesh.rotates_on_screen ? 0 : flat ? -60 : -75))});
        models.draw(projection_to_fit(mesh, radians(90), radians(flat ? -62 : -14), 1.04F), light);
    }
    atlas_.build_mipmaps();
}

bool IconAtlas::matches(const Content& content) const {
    return models_ == models_with_icons(content);
}

Icon IconAtlas::of(Id<ModelDef> model) const {
    const auto index = static_cast<int>((std::ranges::find(models_, model) - models_.begin()) % std::ssize(models_));
    const int row = index / columns_;
    const Vec2 first{static_cast<float>(index % columns_), static_cast<float>(row)};
    const auto across = static_cast<float>(columns_);
    return {atlas_.id(), (first + Vec2{0, 1}) / across, (first + Vec2{1, 0}) / across};
}

} // namespace totality
