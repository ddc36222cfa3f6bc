#include "client/ui/character_select_screen.h"

#include "client/palette.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/card_text.h"
#include "content/text/effect_text.h"

#include <fmt/core.h>

namespace totality {
namespace {

struct CharacterFeature {
    std::string role;
    std::string name;
    std::string description;
    Id<ModelDef> icon;
};

std::vector<CharacterFeature> features_of(const Content& content, Id<CharacterDef> id, const Build& build,
                                          const Stats& stats) {
    const CharacterDef& def = content.characters[id];
    const CardText primary = held_card(content, build, def.primary);
    std::vector<CharacterFeature> features{
        {"PRIMARY", primary.title, primary.flavour, primary.icon},
        {"ABILITY", def.ability.name, ability_text(def.ability, stats, content), def.ability.icon},
        {"TRAIT", def.trait_name, held_card(content, build, id).rules, def.model}};
    if (def.starters.empty()) return features;
    const CardText starter = held_card(content, build, def.starters.front());
    const auto own = std::ranges::find(starter.recipes, GrantableId{}, &RecipeHint::partner);
    features.push_back(
        {"STARTS WITH", starter.title,
         joined(starter.flavour, own == starter.recipes.end()
                                     ? ""
                                     : sentence("It evolves by itself into " + content.weapons[own->result].name)),
         starter.icon});
    return features;
}

void draw_details(const UiContext& ui, const Control& control) {
    const auto id = Id<CharacterDef>::at(control.subject);
    Canvas& canvas = ui.canvas;
    const CharacterDef& def = ui.content.characters[id];
    const Build build = starting_build(ui.content, id);
    const Stats stats = player_stats({ui.content, build});
    draw_panel_background(canvas, {{-545, -86}, {545, 318}});
    canvas.fitted_text(Font::banner, {0, -48}, 900, def.name, palette::parchment, Align::centre);
    const std::string lock = control.locked ? lock_text(id, ui.profile.meta_progress, ui.content) : "";
    canvas.fitted_text(Font::body, {0, -10}, 1000, lock.empty() ? def.description : lock,
                       lock.empty() ? palette::faded : palette::warning, Align::centre);
    canvas.text(Font::number, {0, 20},
                fmt::format("Health {}   •   Speed {}   •   Mana {}", stat_value_text(stats.health),
                            stat_value_text(stats.speed, "m/s"), stat_value_text(stats.mana)),
                palette::gold, Align::centre);
    draw_divider(canvas, {0, 42}, 800);

    const std::vector<CharacterFeature> features = features_of(ui.content, id, build, stats);
    float x = -132 * static_cast<float>(features.size() - 1);
    for (const CharacterFeature& feature : features) {
        canvas.text(Font::small, {x, 64}, feature.role, palette::gold, Align::centre);
        canvas.icon(ui.icons.of(feature.icon), Box::centred_at({x, 114}, {76, 76}));
        canvas.fitted_text(Font::heading, {x, 172}, 240, feature.name, palette::parchment, Align::centre);
        canvas.paragraph(Font::number, {{x - 118, 196}, {x + 118, 310}}, feature.description, palette::faded);
        x += 264;
    }
}

} // namespace

Panel characters_panel(const Content& content, const MetaProgress& meta_progress, Id<CharacterDef> focused) {
    Panel panel{.screen = Screen::characters, .on_back = UiAction::close};
    const auto count = static_cast<float>(content.characters.size());
    const float pitch = std::min(1098 / count, 137.0F);
    for (const Id<CharacterDef> id : ids_in_display_order(content.characters)) {
        if (id == focused) panel.focus = static_cast<int>(panel.controls.size());
        const float x = (static_cast<float>(panel.controls.size()) - (count - 1) / 2) * pitch;
        panel.controls.push_back({content.characters[id].name, UiAction::select_character,
                                  Box::centred_at({x, -184}, {0.94F * pitch, 170}), false, id.index,
                                  bool{locking_achievement(id, meta_progress, content)}});
    }
    return panel;
}

void draw_characters(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    canvas.shadowed_text(Font::banner, {0, -316},
                         panel.player.index == 0 ? "Who will hold out?"
                                                 : fmt::format("And player {}?", panel.player.index + 1),
                         palette::parchment, Align::centre);
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const bool focused = i == panel.focus;
        const Box box = panel.controls[i].box.moved({0, focused ? -6.0F : 0});
        const float width = box.size().x;
        draw_panel_background(canvas, box, focused);
        canvas.disc(box.centre() - Vec2{0, 12}, 0.42F * width, {palette::gold, focused ? 0.3F : 0.12F});
        canvas.icon(ui.icons.of(ui.content.characters.defs[panel.controls[i].subject].model),
                    Box::centred_at(box.centre() - Vec2{0, 12}, {width, width}),
                    panel.controls[i].locked ? silhouette_tint : Color{});
        canvas.fitted_text(Font::note, {box.centre().x, box.high.y - 21}, 0.86F * width, panel.controls[i].label,
                           focused ? palette::parchment : palette::faded, Align::centre);
    }
    draw_details(ui, panel.controls[panel.focus]);
    canvas.shadowed_text(Font::note, {0, 338}, ui.prompts.confirm_hint("choose"), palette::parchment, Align::centre);
}

} // namespace totality
