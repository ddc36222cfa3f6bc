#include "client/ui/characters.h"

#include "client/palette.h"
#include "content/card_text.h"
#include "content/phrases.h"
#include "content/pipeline.h"

#include <fmt/core.h>

namespace totality {
namespace {

struct Talent {
    std::string role;
    std::string name;
    std::string words;
    Id<ModelDef> icon;
};

std::vector<Talent> features_of(const Content& content, Id<CharacterDef> id, const Build& build, const Stats& stats) {
    const CharacterDef& def = content.characters[id];
    const CardText primary = held_card(content, build, def.primary);
    std::vector<Talent> features{
        {"PRIMARY", primary.title, primary.flavour, primary.icon},
        {"ABILITY", def.ability.name, ability_text(def.ability, stats, content), def.ability.icon},
        {"TRAIT", def.trait_name, held_card(content, build, id).rules, def.model}};
    if (def.starters.empty()) return features;
    const CardText starter = held_card(content, build, def.starters.front());
    const auto own = std::ranges::find(starter.recipes, Gift{}, &RecipeHint::partner);
    features.push_back(
        {"STARTS WITH", starter.title,
         joined(starter.flavour, own == starter.recipes.end()
                                     ? ""
                                     : sentence("It evolves by itself into " + content.weapons[own->result].name)),
         starter.icon});
    return features;
}

void draw_details(const Page& page, const Control& control) {
    const auto id = Id<CharacterDef>::at(control.subject);
    Canvas& canvas = page.canvas;
    const CharacterDef& def = page.content.characters[id];
    const Build build = starting_build(page.content, id);
    const Stats stats = player_stats({page.content, build});
    draw_plate(canvas, {{-545, -86}, {545, 318}});
    canvas.fitted_text(Font::banner, {0, -48}, 900, def.name, palette::parchment, Align::centre);
    const std::string lock = control.locked ? lock_text(id, page.holdings.career, page.content) : "";
    canvas.fitted_text(Font::prose, {0, -10}, 1000, lock.empty() ? def.description : lock,
                       lock.empty() ? palette::faded : palette::warning, Align::centre);
    canvas.text(Font::figure, {0, 20},
                fmt::format("Health {}   •   Speed {}   •   Mana {}", figure_text(stats.health),
                            figure_text(stats.speed, "m/s"), figure_text(stats.mana)),
                palette::gold, Align::centre);
    draw_rule(canvas, {0, 42}, 800);

    const std::vector<Talent> features = features_of(page.content, id, build, stats);
    float x = -132 * static_cast<float>(features.size() - 1);
    for (const Talent& feature : features) {
        canvas.text(Font::small, {x, 64}, feature.role, palette::gold, Align::centre);
        canvas.icon(page.icons.of(feature.icon), Box::about({x, 114}, {76, 76}));
        canvas.fitted_text(Font::heading, {x, 172}, 240, feature.name, palette::parchment, Align::centre);
        canvas.paragraph(Font::figure, {{x - 118, 196}, {x + 118, 310}}, feature.words, palette::faded);
        x += 264;
    }
}

} // namespace

Panel characters_panel(const Content& content, const Career& career, Id<CharacterDef> focused) {
    Panel panel{.screen = Screen::characters, .on_back = Intent::close};
    const auto count = static_cast<float>(content.characters.size());
    const float pitch = std::min(1098 / count, 137.0F);
    for (const Id<CharacterDef> id : in_order(content.characters)) {
        if (id == focused) panel.focus = static_cast<int>(panel.controls.size());
        const float x = (static_cast<float>(panel.controls.size()) - (count - 1) / 2) * pitch;
        panel.controls.push_back({content.characters[id].name, Intent::play_as,
                                  Box::about({x, -184}, {0.94F * pitch, 170}), false, id.index,
                                  bool{lock_on(id, career, content)}});
    }
    return panel;
}

void draw_characters(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    canvas.shadowed_text(Font::banner, {0, -316},
                         panel.seat.index == 0 ? "Who will hold out?"
                                               : fmt::format("And player {}?", panel.seat.index + 1),
                         palette::parchment, Align::centre);
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const bool focused = i == panel.focus;
        const Box box = panel.controls[i].box.moved({0, focused ? -6.0F : 0});
        const float width = box.size().x;
        draw_plate(canvas, box, focused);
        canvas.disc(box.centre() - Vec2{0, 12}, 0.42F * width, {palette::gold, focused ? 0.3F : 0.12F});
        canvas.icon(page.icons.of(page.content.characters.defs[panel.controls[i].subject].model),
                    Box::about(box.centre() - Vec2{0, 12}, {width, width}),
                    panel.controls[i].locked ? shadow_tint : Color{});
        canvas.fitted_text(Font::note, {box.centre().x, box.high.y - 21}, 0.86F * width, panel.controls[i].label,
                           focused ? palette::parchment : palette::faded, Align::centre);
    }
    draw_details(page, panel.controls[panel.focus]);
    canvas.shadowed_text(Font::note, {0, 338}, page.prompts.choosing("choose"), palette::parchment, Align::centre);
}

} // namespace totality
