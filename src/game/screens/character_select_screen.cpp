#include "game/screens/character_select_screen.h"

#include "client/ui/party_hud.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/amount_text.h"
#include "content/text/card_text.h"
#include "content/text/effect_text.h"
#include "game/screens/ability_select_screen.h"
#include "game/screens/difficulty_select_screen.h"
#include "game/screens/hud_screen.h"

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
    const Translator& tr = content.tr;
    const CharacterDef& def = content.characters[id];
    const CardText primary = held_card(content, build, def.primary);
    std::vector<CharacterFeature> features{
        {tr.in("a character's feature", "PRIMARY"), primary.title, primary.flavour, primary.icon},
        {tr.in("a character's feature", "ABILITY"), def.ability.name, ability_text(def.ability, build, stats, content),
         def.ability.icon},
        {tr.in("a character's feature", "TRAIT"), def.trait_name, held_card(content, build, id).rules, def.model}};
    if (features[2].description.empty() && def.trait_name.empty()) features.pop_back();
    if (!def.ability.exists()) features.erase(features.begin() + 1);
    if (def.starters.empty()) return features;
    const CardText starter = held_card(content, build, def.starters.front());
    const auto own = std::ranges::find(starter.recipes, GrantableId{}, &RecipeHint::partner);
    const std::string evolution = own == starter.recipes.end() ? ""
                                                               : tr("It evolves by itself into {weapon}.",
                                                                    {{"weapon", content.weapons[own->result].name}});
    features.push_back({tr.in("a character's feature", "STARTS WITH"), starter.title,
                        tr.sentences(starter.flavour, evolution), starter.icon});
    return features;
}

std::string vitals_text(const Stats& stats, const Content& content) {
    const Translator& tr = content.tr;
    std::string text = tr("Health {amount}", {{"amount", stat_value_text(tr, stats.health)}}) + "   •   " +
                       tr("Speed {amount}", {{"amount", stat_value_text(tr, stats.speed, "m/s")}});
    if (uses_mana(content))
        text += "   •   " + tr_nouns("<Mana> {amount}", content, {{"amount", stat_value_text(tr, stats.mana)}});
    return text;
}

/// "Mastery 1 of 3. Next: Win as the Witch."
std::string mastery_text(const UiContext& ui, Id<CharacterDef> id) {
    const MetaProgress& progress = ui.profile.meta_progress;
    const std::vector<Id<AchievementDef>> ranks = mastery_ranks(id, ui.content);
    if (ranks.empty()) return "";
    const int mastery = mastery_of(id, progress, ui.content);
    const auto next =
        std::ranges::find_if(ranks, [&](Id<AchievementDef> rank) { return is_open(rank, progress, ui.content); });
    if (next == ranks.end()) return ui.tr("Mastery {rank} of {total}", {{"rank", mastery}, {"total", ranks.size()}});
    return ui.tr("Mastery {rank} of {total}. Next: {goal}",
                 {{"rank", mastery}, {"total", ranks.size()}, {"goal", ui.content.achievements[*next].description}});
}

void draw_mastery_pips(const UiContext& ui, Id<CharacterDef> id, Box card) {
    const int mastery = mastery_of(id, ui.profile.meta_progress, ui.content);
    for (int rank = 0; rank < mastery; ++rank)
        ui.canvas.disc({card.high.x - 14, card.low.y + 15 + 11 * static_cast<float>(rank)}, 4, ui.theme().highlight);
}

void draw_compact_character(const UiContext& ui, Id<CharacterDef> id, TextColumn column) {
    const Build build = starting_build(ui.content, id);
    const Stats stats = player_stats({ui.content, build});
    column.add(Font::body, ui.content.characters[id].description, ui.theme().faded);
    column.add(Font::number, vitals_text(stats, ui.content), ui.theme().accent);
    column.add(Font::number, mastery_text(ui, id), ui.theme().highlight);
    const Box icons = column.area.cut_left(64);
    for (const CharacterFeature& feature : features_of(ui.content, id, build, stats)) {
        ui.canvas.icon(ui.icons.of(feature.icon),
                       Box::centred_at({icons.centre().x, column.area.low.y + 32}, {60, 60}));
        const Box title = column.area.cut_top(32);
        ui.canvas.fitted_text(Font::small, {title.high.x, title.centre().y}, 118, feature.role, ui.theme().accent,
                              Align::right);
        ui.canvas.fitted_text(Font::heading, {title.low.x + 8, title.centre().y}, title.size().x - 130, feature.name,
                              ui.theme().text, Align::left);
        column.add(Font::number, feature.description, ui.theme().faded);
    }
}

void draw_character_details(const UiContext& ui, Id<CharacterDef> id, const std::string& lock) {
    Canvas& canvas = ui.canvas;
    const CharacterDef& def = ui.content.characters[id];
    const Build build = starting_build(ui.content, id);
    const Stats stats = player_stats({ui.content, build});
    draw_panel_background(canvas, {{-545, -86}, {545, 318}});
    canvas.fitted_text(Font::banner, {0, -54}, 900, def.name, canvas.theme().text, Align::centre);
    canvas.fitted_text(Font::body, {0, -19}, 1000, lock.empty() ? def.description : lock,
                       lock.empty() ? canvas.theme().faded : canvas.theme().warning, Align::centre);
    const std::string mastery = lock.empty() ? mastery_text(ui, id) : "";
    canvas.fitted_text(Font::number, {0, 9}, 1040,
                       vitals_text(stats, ui.content) + (mastery.empty() ? "" : "   •   " + mastery),
                       canvas.theme().accent, Align::centre);
    draw_divider(canvas, {0, 28}, 800);

    const std::vector<CharacterFeature> features = features_of(ui.content, id, build, stats);
    float x = -132 * static_cast<float>(features.size() - 1);
    for (const CharacterFeature& feature : features) {
        canvas.fitted_text(Font::small, {x, 46}, 240, feature.role, canvas.theme().accent, Align::centre);
        canvas.icon(ui.icons.of(feature.icon), Box::centred_at({x, 88}, {66, 66}));
        canvas.fitted_text(Font::heading, {x, 138}, 240, feature.name, canvas.theme().text, Align::centre);
        canvas.paragraph(Font::number, {{x - 124, 158}, {x + 124, 312}}, feature.description, canvas.theme().faded);
        x += 264;
    }
}

} // namespace

CharacterSelectScreen::CharacterSelectScreen(AppServices& app, PlayerId player)
    : ChoiceScreen(app, {.name = "characters", .party_is_open = player.index == 0, .is_personal = true},
                   {.y = -184, .height = 170, .max_pitch = 137, .fill = 0.94F, .max_in_row = 10},
                   app.setup.characters()[player.index], app.setup.cli_choices().character) {
    player_ = player;
    lay_out();
}

void CharacterSelectScreen::choose(Id<CharacterDef> id) {
    std::vector<Id<CharacterDef>>& characters = app_.setup.characters();
    characters[player_.index] = id;
    const auto go_on = [&app = app_, next = std::size_t{player_.index} + 1] {
        if (next < app.setup.characters().size())
            app.screens.open<CharacterSelectScreen>(PlayerId::at(next));
        else if (app.content().difficulties.size() > 0)
            app.screens.open<DifficultySelectScreen>();
        else
            start_run(app);
    };
    if (abilities_open_to(id, app_.profile().meta_progress, app_.content()).size() > 1)
        app_.screens.open<AbilitySelectScreen>(player_, go_on);
    else
        go_on();
}

void CharacterSelectScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    draw_question(ui,
                  player_.index == 0 ? ui.words().choose_character
                                     : tr("And player {number}?", {{"number", player_.index + 1}}),
                  ConfirmAction::choose);
    for (int i = 0; i < std::ssize(ids_); ++i) {
        const bool focused = i == selected_;
        const Box box = menu_.controls[i].box.moved({0, focused && !shape().is_compact() ? -6.0F : 0});
        const float width = std::min(box.size().x, box.size().y - 32);
        draw_panel_background(canvas, box, focused);
        canvas.disc(box.centre() - Vec2{0, 12}, 0.42F * width, {canvas.theme().accent, focused ? 0.3F : 0.12F});
        canvas.icon(ui.icons.of(ui.content.characters[ids_[i]].model),
                    Box::centred_at(box.centre() - Vec2{0, 12}, {width, width}),
                    menu_.controls[i].locked ? silhouette_tint : Color{});
        canvas.fitted_text(Font::note, {box.centre().x, box.high.y - 21}, 0.86F * box.size().x, menu_.controls[i].label,
                           focused ? canvas.theme().text : canvas.theme().faded, Align::centre);
        draw_mastery_pips(ui, ids_[i], box);
    }
    if (shape().is_compact())
        draw_compact_character(ui, ids_[selected_], begin_compact_details(ui));
    else
        draw_character_details(ui, ids_[selected_], selected_lock_text(ui));
    canvas.set_offset({});
    draw_joined_players(ui, app_.setup.characters().size());
}

} // namespace totality
