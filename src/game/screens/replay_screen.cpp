#include "game/screens/replay_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr float replay_bar_top = 240;

// Indices of controls
constexpr int replay_seek_bar = 0;
constexpr int replay_pause_button = 1;
constexpr int replay_speed_button = 2;

} // namespace

void watch_replay(AppServices& app, const std::filesystem::path& file) {
    app.run.open_replay(file);
    app.screens.open<ReplayScreen>();
}

void close_replay(AppServices& app) {
    if (!app.run.has_session()) {
        app.quit = true;
        return;
    }
    app.screens.pop();
    app.run.close_replay();
}

ReplayScreen::ReplayScreen(AppServices& app)
    : Screen(app, {.name = "replay", .dimming = 0, .shows_hud = true, .bar_top = replay_bar_top}),
      viewer_(*app.run.viewer()) {
    menu_.is_grid = true;
    menu_.on_back = [this] { close_replay(app_); };
    menu_.controls.push_back({.label = "Seek",
                              .box = Box::centred_at({0, 282}, {480, 36}),
                              .on_adjust = [this](const Adjustment& adjustment) { seek(adjustment); }});
    menu_.append(button_row(326, 128,
                            {{"Pause", [this] { viewer_.toggle_pause(); }},
                             {"Speed", [this] { viewer_.cycle_speed(); }},
                             {"Camera", [this] { app_.user_data.toggle_camera(); }},
                             {"Leave", menu_.on_back}}));
}

void ReplayScreen::seek(const Adjustment& adjustment) {
    const ReplayBar& bar = viewer_.bar();
    if (adjustment.click_fraction)
        viewer_.seek(bar.start + ticks(*adjustment.click_fraction * (bar.end - bar.start).seconds()));
    else if (adjustment.step != 0)
        viewer_.skip(adjustment.step);
    else
        viewer_.toggle_pause();
}

void ReplayScreen::update(const Input& input, float seconds) {
    if (input.switch_camera) app_.user_data.toggle_camera();
    if (input.ability) viewer_.toggle_pause();
    viewer_.advance(seconds, app_.cues);
}

void ReplayScreen::draw_contents(const UiContext& ui) const {
    const ReplayBar& bar = viewer_.bar();
    ui.canvas.fill({{-296, replay_bar_top + 4}, {296, 352}}, {palette::ink, 0.86F}, 8);
    draw_seek_bar(ui, bar, menu_.controls[replay_seek_bar].box, menu_.focus == replay_seek_bar);
    for (int i = replay_pause_button; i < menu_.size(); ++i) {
        Control button{.label = menu_.controls[i].label, .box = menu_.controls[i].box};
        if (i == replay_pause_button && bar.paused) button.label = "Play";
        if (i == replay_speed_button) {
            button.label.clear();
            ui.canvas.text(Font::large_number, button.box.centre(), fmt::format("× {:g}", bar.speed),
                           i == menu_.focus ? palette::parchment : palette::faded, Align::centre);
        }
        draw_button(ui.canvas, button, i == menu_.focus);
    }
}

} // namespace totality
