#include "game/screens/difficulty_select_screen.h"

#include "content/rules/coin_payout.h"
#include "game/run_choices.h"
#include "game/screens/handicaps_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/text_entry_screen.h"

namespace totality {
namespace {

/// What is said of a difficulty, or of assist.
struct DifficultyText {
    std::string name;
    std::string description;
    std::string terms;
    std::string reward;
};

template <class Def> DifficultyText difficulty_text(Id<Def> id, const Content& content, std::string reward) {
    const Def& def = catalog_of<Def>(content)[id];
    std::string terms = perk_rules(id, 1, content);
    std::ranges::replace(terms, '\n', ' '); // there is room for only three lines
    return {def.name, def.description, terms, std::move(reward)};
}

void draw_difficulty_details(Canvas& canvas, const DifficultyText& text, const std::string& lock) {
    draw_panel_background(canvas, {{-545, 26}, {545, 316}});
    canvas.fitted_text(Font::banner, {0, 66}, 900, text.name, canvas.theme().text, Align::centre);
    draw_divider(canvas, {0, 102}, 700);
    canvas.fitted_text(Font::body, {0, 130}, 1000, text.description, canvas.theme().text, Align::centre);
    canvas.paragraph(Font::number, {{-510, 150}, {510, 222}}, text.terms, canvas.theme().faded);
    canvas.fitted_text(Font::number, {0, 238}, 1000, lock.empty() ? text.reward : lock,
                       lock.empty() ? canvas.theme().accent : canvas.theme().warning, Align::centre);
}

} // namespace

DifficultySelectScreen::DifficultySelectScreen(AppServices& app)
    : ChoiceScreen(app, {.name = "difficulties"}, {.y = -130, .height = 270, .max_pitch = 220, .fill = 0.95F},
                   app.setup.difficulty(), app.setup.cli_choices().difficulty) {
    lay_out();
}

void DifficultySelectScreen::add_controls(std::vector<Control>& controls) {
    const Content& content = app_.content();
    const auto toggle_assist = [this] {
        app_.user_data.change_settings([](Settings& settings) { settings.assist = !settings.assist; });
    };
    const auto keep_handicaps = [&app = app_](const std::vector<std::string>& ids) {
        app.user_data.change_settings([&](Settings& settings) { settings.handicaps = ids; });
    };
    const auto open_handicaps = [this, keep_handicaps] {
        app_.screens.open<HandicapsScreen>(app_.settings().handicaps, keep_handicaps);
    };
    std::vector<Control> options;
    options_.clear();
    const auto add = [&](Option option, Control control) {
        options_.push_back(option);
        options.push_back(std::move(control));
    };
    if (content.handicaps.size() > 0) add(Option::handicaps, {tr("Handicaps"), open_handicaps});
    // TRANSLATORS: The name of a mode that makes the game easier.
    if (content.rules().assist) add(Option::assist, {tr("Assist"), toggle_assist});
    // TRANSLATORS: The number from which a run's random events come.
    add(Option::seed, {tr("Seed"), [this] { ask_for_seed(); }});
    if (shape().is_compact()) {
        options = button_grid(details_, 1, std::move(options));
        details_.cut_top(6);
    } else {
        options = button_row(284, 330, std::move(options));
    }
    controls.insert(controls.end(), options.begin(), options.end());
}

void DifficultySelectScreen::ask_for_seed() {
    const std::optional<std::uint64_t> seed = app_.setup.typed_seed();
    const auto keep = [&app = app_](const std::string& typed) { app.setup.set_typed_seed(seed_from_text(typed)); };
    app_.screens.open<TextEntryScreen>(TextRequest{.heading = tr("A number or a word, or nothing for a random seed"),
                                                   .text = seed ? std::to_string(*seed) : "",
                                                   .max_bytes = 40,
                                                   .on_done = keep});
}

void DifficultySelectScreen::choose(Id<DifficultyDef> id) {
    app_.setup.difficulty() = id;
    start_run(app_);
}

std::string DifficultySelectScreen::option_text(Option option, std::size_t handicap_count) const {
    if (option == Option::assist) return app_.settings().assist ? tr("Assist: on") : tr("Assist: off");
    if (option == Option::handicaps)
        return handicap_count == 0 ? tr("Handicaps: none") : tr("Handicaps: {number}", {{"number", handicap_count}});
    const std::optional<std::uint64_t> seed = app_.setup.typed_seed();
    return seed ? tr("Seed: {seed}", {{"seed", *seed}}) : tr("Seed: random");
}

void DifficultySelectScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    const bool is_compact = shape().is_compact();
    draw_question(ui, ui.words().choose_difficulty, ConfirmAction::begin);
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
        canvas.fitted_text(Font::small, {box.centre().x, box.high.y - (is_compact ? 18.0F : 26.0F)},
                           0.92F * box.size().x,
                           control.locked ? tr("LOCKED")
                           : is_won       ? tr("WON HERE")
                                          : "",
                           control.locked ? canvas.theme().warning : canvas.theme().accent, Align::centre);
    }

    const int first_option = menu_.size() - static_cast<int>(options_.size());
    const bool shows_assist = menu_.focus >= first_option && options_[menu_.focus - first_option] == Option::assist;
    const std::vector<Id<HandicapDef>> handicaps = chosen_handicaps(ui.settings, ui.profile.meta_progress, content);
    DifficultyText text =
        shows_assist ? difficulty_text(content.rules().assist, content,
                                       tr_nouns("You still earn every <coin>, achievement and unlock", content))
                     : difficulty_text(ids_[selected_], content,
                                       reward_factor_text(reward_factor(ids_[selected_], handicaps, content), content));
    if (!earns_rewards()) text.reward = tr("This is practice, and earns nothing");
    if (is_compact) {
        TextColumn details = begin_compact_details(ui);
        details.add(Font::body, text.description, canvas.theme().text);
        details.add(Font::number, text.terms, canvas.theme().faded);
        details.add(Font::number, text.reward, canvas.theme().accent);
    } else {
        draw_difficulty_details(canvas, text, shows_assist ? "" : selected_lock_text(ui));
    }
    for (int i = first_option; i < menu_.size(); ++i)
        draw_button(canvas,
                    {.label = option_text(options_[i - first_option], handicaps.size()), .box = menu_.controls[i].box},
                    i == menu_.focus);
}

} // namespace totality
