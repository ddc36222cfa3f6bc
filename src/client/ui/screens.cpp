#include "client/ui/screens.h"

#include "client/palette.h"
#include "client/ui/build.h"
#include "client/ui/characters.h"
#include "client/ui/offers.h"
#include "content/build.h"

#include "client/ui/book.h"
#include "client/ui/difficulties.h"
#include "client/ui/history.h"
#include "client/ui/key_table.h"
#include "client/ui/mod_shelf.h"
#include "client/ui/objective.h"
#include "client/ui/options.h"
#include "client/ui/party.h"
#include "client/ui/replay_bar.h"
#include "client/ui/rewards.h"
#include "client/ui/stages.h"
#include <fmt/core.h>

namespace totality {
namespace {

constexpr float title_column = -290;

std::vector<Control> column(Vec2 first, float width, std::vector<Control> controls) {
    constexpr float pitch = 47;
    for (Control& control : controls) {
        control.box = Box::about(first, {width, pitch - 6});

        first.y += pitch;
    }
    return controls;
}

void draw_title(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    const auto [low, high] = canvas.whole();
    canvas.blend_across({low, {title_column, high.y}}, {palette::ink, 0.95F}, {palette::ink, 0.82F});
    canvas.blend_across({{title_column, low.y}, {160, high.y}}, {palette::ink, 0.82F}, {palette::ink, 0});
    canvas.fitted_text(Font::logo, {title_column, -210}, 2 * (title_column - low.x) - 50, "TOTALITY",
                       palette::parchment, Align::centre);
    draw_rule(canvas, {title_column, -144}, 520);
    canvas.shadowed_text(Font::heading, {title_column, -112}, "Hold out until the moon covers the sun",
                         palette::parchment, Align::centre);
    if (const Control& first = panel.controls.front(); first.intent == Intent::resume) {
        const RunRecord& run = page.holdings.runs.front();
        canvas.fitted_text(Font::figure, first.box.centre() - Vec2{0, 36}, 480,
                           run_text(run, page.content) + ", at " + clock_text(run.ticks), palette::gold, Align::centre);
    }
}

void draw_pause(const Page& page) {
    Canvas& canvas = page.canvas;
    draw_plate(canvas, Box::about({}, {1080, 620}));
    draw_heading(canvas, -258, "Paused");
    draw_stats(page, {{-130, -196}, {514, 284}});
    canvas.line({-164, -190}, {-164, 280}, {palette::gold, 0.3F});
    const Prompts& prompts = page.prompts;
    const std::array<std::pair<std::string, std::string>, 6> controls{
        {{"Walk", prompts.walking()},
         {"Aim", prompts.aiming()},
         {"Attack", prompts.device == Device::touch ? "By aiming" : prompts(Deed::fire)},
         {page.content.characters[page.self().character].ability.name, prompts(Deed::ability)},
         {"Throw a potion", prompts(Deed::potion)},
         {"Camera", prompts(Deed::camera)}}};
    float y = 122;
    for (const auto& [action, keys] : controls) {
        canvas.fitted_text(Font::prose, {-506, y}, 140, action, palette::parchment, Align::left);
        canvas.text(Font::figure, {-196, y}, keys, palette::gold, Align::right);
        y += 29;
    }
}

void draw_tally(const Page& page, float y) {
    const View& view = page.view();
    const std::array<std::pair<const char*, std::string>, 6> tally{
        {{"Time", clock_text(view.now)},
         {"Level", count_text(view.level)},
         {"Slain", count_text(static_cast<double>(view.kills))},
         {"Shrines", count_text(view.captures)},
         {"Coins", count_text(static_cast<double>(view.coins))},
         {"Score", count_text(static_cast<double>(view.score.total()))}}};
    float x = -400;
    for (const auto& [label, figure] : tally) {
        page.canvas.text(Font::large_figure, {x, y}, figure, palette::parchment, Align::centre);
        page.canvas.text(Font::prose, {x, y + 26}, label, palette::faded, Align::centre);
        x += 160;
    }
}

void draw_results(const Page& page) {
    Canvas& canvas = page.canvas;
    const PlayerView& self = page.self();
    const bool won = page.view().outcome == Outcome::victory;
    const bool slain = self.health <= 0;
    const auto* vigil = std::get_if<VigilView>(&page.view().scene.goal);
    const bool ember_lost = vigil != nullptr && vigil->ember_is == EmberIs::lost;
    draw_plate(canvas, Box::about({}, {1080, 680}));
    draw_heading(canvas, -292, won ? page.stage.victory : ember_lost ? "The Ember is lost" : "The light goes out");
    const std::string_view killer = self.last_attacker ? std::string_view{page.content.enemies[self.last_attacker].name}
                                                       : label_of(page.content, self.last_cause).name;
    std::string cause = fmt::format("{}. {}", page.content.characters[self.character].name, page.stage.name);
    if (const std::string progress = progress_text(page); !progress.empty()) cause += ". " + progress;
    if (slain && !killer.empty()) cause += fmt::format(". Slain by: {}", killer);
    canvas.fitted_text(Font::prose, {0, -234}, 900, cause, palette::gold, Align::centre);
    draw_tally(page, -192);
    std::string sum;
    for (const auto& [part, points] : score_lines(page.view().score))
        sum +=
            fmt::format("{}{} {}", sum.empty() ? "Score:  " : "  +  ", part, count_text(static_cast<double>(points)));
    canvas.fitted_text(Font::small, {0, -134}, 1000, sum, palette::gold, Align::centre);
    canvas.text(Font::small, {0, -90}, "DAMAGE DEALT", palette::faded, Align::centre);
    draw_damage(page, {{-500, -74}, {500, 256}});
}

} // namespace

Panel title_panel(const Holdings& holdings) {
    std::vector<Control> controls{{"Begin", Intent::open_stages},
                                  leaf_control("Keepsakes", Leaf::shop),
                                  leaf_control("Records", Leaf::achievements),
                                  leaf_control("Codex", Leaf::enemies),
                                  {"Mods", Intent::open_mods},
                                  {"Options", Intent::open_options},
                                  {"Quit", Intent::quit}};
    const bool suspended = !holdings.runs.empty() && holdings.runs.front().outcome == Ending::running;
    if (suspended) controls.insert(controls.begin(), {"Continue", Intent::resume});
    return {Screen::title, false, column({title_column, suspended ? -22.0F : -30}, 300, controls)};
}

Panel hud_panel() {
    return {.screen = Screen::hud, .on_back = Intent::pause};
}

Panel pause_panel(Keeping keeping) {
    std::vector<Control> controls{{"Resume", Intent::close},
                                  {"Your build", Intent::open_build},
                                  {"Options", Intent::open_options},
                                  {"Abandon the run", Intent::ask_to_abandon}};
    if (keeping == Keeping::kept) controls.push_back({"Save, and go to the title", Intent::leave});
    controls.push_back({keeping == Keeping::kept ? "Save, and quit the game" : "Quit", Intent::save_and_quit});
    return {Screen::pause, true, column({-352, -174}, 300, controls), Intent::close};
}

bool has_back_corner(Screen screen) {
    return is_among(screen, {Screen::stages, Screen::characters, Screen::difficulties});
}

Panel results_panel(bool may_go_on, Keeping keeping) {
    std::vector<Control> controls{{"Play again", Intent::start}, {"Title", Intent::to_title}};
    if (keeping == Keeping::kept) controls = {{may_go_on ? "End the run" : "Continue", Intent::open_rewards}};
    if (may_go_on) controls.insert(controls.begin() + 1, {"Go on, endlessly", Intent::go_on});
    // Ending a run that could continue cannot be undone, so a late press of Pause must not do it.
    std::optional<Intent> on_back;
    if (!may_go_on) on_back = keeping == Keeping::kept ? Intent::open_rewards : Intent::to_title;
    return {.screen = Screen::results,
            .holds_pause = true,
            .controls = button_row(294, 280, controls),
            .on_back = on_back,
            .deaf_for = 0.4F};
}

Panel notice_panel(Notice notice, std::vector<Control> controls, std::optional<Intent> on_back) {
    return {.screen = Screen::notice,
            .holds_pause = true,
            .controls = button_row(118, 250, std::move(controls)),
            .on_back = on_back,
            .deaf_for = 0.25F,
            .matter = std::move(notice)};
}

void draw_toast(Canvas& canvas, const Toast& toast) {
    if (toast.left <= 0) return;
    canvas.fade(saturate(2 * toast.left));
    const float height = canvas.height_of(Font::figure, 700, toast.words);
    const Box box = Box::about({0, canvas.whole().high.y - 96 - height / 2},
                               {std::min(canvas.width_of(Font::figure, toast.words), 700.0F) + 2, height + 1});
    canvas.fill(box.grown(10), {palette::ink, 0.92F}, 6);
    canvas.paragraph(Font::figure, box, toast.words, toast.is_trouble ? palette::warning : palette::parchment);
    canvas.fade(1);
}

void draw_panel(const Page& page, const Panel& panel) {
    if (panel.screen == Screen::hud) return;
    Canvas& canvas = page.canvas;
    if (panel.screen != Screen::title && panel.screen != Screen::replay)
        canvas.fill(canvas.whole(), {palette::ink, has_back_corner(panel.screen) ? 0.72F : 0.5F});
    canvas.fade(smoothstep(-0.05F, 0.15F, panel.age));
    canvas.shift({0, 26 * power(1 - saturate(panel.age / 0.22F), 3)});
    if (has_back_corner(panel.screen))
        canvas.shadowed_text(Font::prose, back_corner.centre(), "‹ Back", palette::gold, Align::centre);
    switch (panel.screen) {
        case Screen::hud: break;
        case Screen::cards: return draw_cards(page, panel);
        case Screen::chest: return draw_chest(page, panel);
        case Screen::stages: return draw_stages(page, panel);
        case Screen::characters: return draw_characters(page, panel);
        case Screen::difficulties: return draw_difficulties(page, panel);
        case Screen::shop:
        case Screen::achievements:
        case Screen::unlocks:
        case Screen::codex:
        case Screen::clears:
        case Screen::history: return draw_leaf(page, panel);
        case Screen::mods: return draw_mods(page, panel);
        case Screen::replay: return draw_replay_bar(page, panel);
        case Screen::rewards: draw_rewards(page, std::get<Settlement>(panel.matter)); break;
        case Screen::notice:
            draw_plate(canvas, Box::about({}, {860, 340}));
            draw_heading(canvas, -114, std::get<Notice>(panel.matter).heading);
            canvas.paragraph(Font::prose, {{-380, -54}, {380, 90}}, std::get<Notice>(panel.matter).words,
                             palette::parchment);
            break;
        case Screen::build: return draw_build(page, panel);
        case Screen::title: draw_title(page, panel); break;
        case Screen::pause: draw_pause(page); break;
        case Screen::results: draw_results(page); break;
        case Screen::options: return draw_options(page, panel);
        case Screen::bindings: return draw_bindings(page, panel);
    }
    for (int i = 0; i < std::ssize(panel.controls); ++i) draw_button(canvas, panel.controls[i], i == panel.focus);
}

} // namespace totality
