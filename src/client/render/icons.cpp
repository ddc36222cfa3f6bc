#include "client/render/icons.h"

#include "content/build.h"

namespace totality {
namespace {

constexpr int widest_atlas = 2048;
constexpr int largest_cell = 192;

/// The placeholder model is first.
std::vector<Id<ModelDef>> models_with_icons(const Content& content) {
    std::vector<Id<ModelDef>> models(1);
    const auto add = [&](Id<ModelDef> model) {
        if (std::ranges::count(models, model) == 0) models.push_back(model);
    };
    each_gift(content, [&](Gift gift) { add(label_of(content, gift).icon); });
    for (const CharacterDef& character : content.characters.defs) add(character.ability.icon);
    for (const StageDef& stage : content.stages.defs) add(stage.shrines.model);
    for (const EnemyDef& enemy : content.enemies.defs) add(enemy.model);
    for (const AchievementDef& achievement : content.achievements.defs) add(achievement.model);
    const Furniture& furniture = content.rules().furniture;
    for (const Id<ModelDef> mark :
         {furniture.stairs, furniture.fountain, furniture.cauldron, furniture.ember, furniture.waypost})
        add(mark);
    const auto& [rest, coin, chest, open_chest] = content.rules().emblems;
    for (const Id<ModelDef> emblem : {rest, coin, chest, open_chest}) add(emblem);
    return models;
}

Size atlas_size(int columns) {
    const int side = columns * std::min(largest_cell, widest_atlas / columns);
    return {side, side};
}

} // namespace

Icons::Icons(Models& models, const Content& content)
    : models_(models_with_icons(content)), columns_(static_cast<int>(std::ceil(std::sqrt(models_.size())))),
      atlas_(atlas_size(columns_), gl::Sampling::mipmapped) {
    const int cell = atlas_.size().width / columns_;
    const gl::Target target{atlas_, true};
    target.bind();
    gl::clear({0, 0, 0}, 0);
    gl::begin(gl::Pass::solid);
    Daylight light = studio_light();
    light.colors.shade = rgb(0xB4B0B8);
    for (int i = 0; i < std::ssize(models_); ++i) {
        const Mesh& mesh = models.mesh(models_[i]);
        const bool flat = mesh.top - mesh.bottom < 0.6F * mesh.reach;
        gl::set_viewport(cell * (i % columns_), cell * (i / columns_), {cell, cell});
        models.add(models_[i], {.facing = direction(radians(flat ? -60 : -75))});
        models.draw(lens_round(mesh, radians(90), radians(flat ? -62 : -14), 1.04F), light);
    }
    atlas_.build_mipmaps();
}

bool Icons::suit(const Content& content) const {
    return models_ == models_with_icons(content);
}

Icon Icons::of(Id<ModelDef> model) const {
    const auto index = static_cast<int>((std::ranges::find(models_, model) - models_.begin()) % std::ssize(models_));
    const int row = index / columns_;
    const Vec2 first{static_cast<float>(index % columns_), static_cast<float>(row)};
    const auto across = static_cast<float>(columns_);
    return {atlas_.name(), (first + Vec2{0, 1}) / across, (first + Vec2{1, 0}) / across};
}

} // namespace totality
