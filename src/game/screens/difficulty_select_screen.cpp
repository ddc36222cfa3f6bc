#include "game/screens/difficulty_select_screen.h"

#include "content/text/effect_text.h"
#include "content/text/perk_text.h"
#include "game/screens/hud_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// What is said of a difficulty, or of assist.
struct DifficultyText {
    std::string name;
    std::string description;
    std::string terms;
    std::string reward;
};

template <class Def> DifficultyText difficulty_text(const Def& def, const Content& content, std::string reward) {
    std::string terms = perk_text(def.perk, {}, {content});
    std::ranges::replace(terms, '\n', ' '); // there is room for only two lines
    return {def.name, def.description, terms, std::move(reward)};
}

void draw_difficulty_details(Canvas& canvas, const DifficultyText& text, const std::string& lock) {
    draw_panel_background(canvas, {{-545, 26}, {545, 316}});
    canvas.fitted_text(Font::banner, {0, 66}, 900, text.name, canvas.theme().text, Align::centre);
    draw_divider(canvas, {0, 102}, 700);
    canvas.fitted_text(Font::body, {0, 130}, 1000, text.description, canvas.theme().text, Align::centre);
    canvas.paragraph(Font::number, {{-480, 154}, {480, 200}}, text.terms, canvas.theme().faded);
    canvas.fitted_text(Font::number, {0, 212}, 1000, lock.empty() ? text.reward : lock,
                       lock.empty() ? canvas.theme().accent : canvas.theme().warning, Align::centre);
}

} // namespace

DifficultySelectScreen::DifficultySelectScreen(AppServices& app)
    : ChoiceScreen(app, {.name = "difficulties"}, {.y = -130, .height = 270, .max_pitch = 220, .fill = 0.95F},
                   app.setup.difficulty(), app.setup.cli_choices().difficulty) {
    lay_out();
}

void DifficultySelectScreen::add_controls(std::vector<Control>& controls) {
    if (!app_.content().rules().assist) return;
    const auto toggle_assist = [this] {
        app_.user_data.change_settings([](Settings& settings) { settings.assist = !settings.assist; });
    };
    controls.push_back({"Assist", toggle_assist,
                        shape().is_compact() ? details_.cut_top(touch_row + 6).cut_top(touch_size)
                                             : Box::centred_at({0, 284}, {420, 44})});
}

void DifficultySelectScreen::choose(Id<DifficultyDef> id) {
    app_.setup.difficulty() = id;
    start_run(app_);
}

void DifficultySelectScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    const bool is_compact = shape().is_compact();
    draw_question(ui, ui.words().choose_difficulty, "begin");
    const auto count = static_cast<int>(content.difficulties.size());
    for (int i = 0; i < count; ++i) {
        const Control& control = menu_.controls[i];
        const bool focused = i == (is_compact ? selected_ : menu_.focus);
        const Box box = control.box.moved({0, focused && !is_compact ? -8.0F : 0});
        draw_panel_background(canvas, box, focused);
        const Vec2 centre = box.centre() - Vec2{0, is_compact ? 24.0F : 38.0F};
        const float radius = std::min(0.24F * box.size().x, 0.185F * box.size().y);
        if (ui.theme().has_eclipse())
            draw_emblem(ui, centre, radius, static_cast<float>(i + 1) / static_cast<float>(count));
        else
            canvas.icon(ui.icons.of(content.difficulties[ids_[i]].model),
                        Box::centred_at(centre, Vec2{2.6F, 2.6F} * radius));
        if (control.locked) canvas.fill(box.grown(-8), {canvas.theme().background, 0.72F});
        canvas.fitted_text(Font::heading, {box.centre().x, box.high.y - (is_compact ? 42.0F : 56.0F)},
                           0.86F * box.size().x, content.difficulties[ids_[i]].name,
                           focused ? canvas.theme().text : canvas.theme().faded, Align::centre);
        const bool is_won = clears_of(app_.setup.stage(), ids_[i], ui.profile.meta_progress, content) > 0;
        canvas.text(Font::small, {box.centre().x, box.high.y - (is_compact ? 18.0F : 26.0F)},
                    control.locked ? "LOCKED"
                    : is_won       ? "WON HERE"
                                   : "",
                    control.locked ? canvas.theme().warning : canvas.theme().accent, Align::centre);
    }

    const bool shows_assist = content.rules().assist && menu_.focus == menu_.size() - 1;
    const DifficultyDef& def = content.difficulties[ids_[selected_]];
    DifficultyText text =
        shows_assist
            ? difficulty_text(content.meta_upgrades[content.rules().assist], content,
                              worded("You still earn every <coin>, achievement and unlock", content))
            : difficulty_text(def, content,
                              fmt::format("Score{} × {:g}", uses_coins(content) ? worded(" and <coins>", content) : "",
                                          def.reward));
    if (!earns_rewards()) text.reward = "This is practice, and earns nothing";
    if (is_compact) {
        TextColumn details = begin_compact_details(ui);
        details.add(Font::body, text.description, canvas.theme().text);
        details.add(Font::number, text.terms, canvas.theme().faded);
        details.add(Font::number, text.reward, canvas.theme().accent);
    } else {
        draw_difficulty_details(canvas, text, shows_assist ? "" : selected_lock_text(ui));
    }
    if (content.rules().assist)
        draw_button(canvas, {.label = "Assist: an easier game", .box = menu_.controls.back().box}, shows_assist,
                    ui.settings.assist ? "On" : "Off");
}

} // namespace totality
