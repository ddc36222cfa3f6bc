#include "game/screens/replay_screen.h"

#include "content/translation/message.h"
#include "game/screens/file_actions.h"
#include "game/screens/hud_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/pause_screen.h"
#include "game/takeover.h"
#include "store/archive.h"

#include "game/screens/loading_screen.h"
#include "game/screens/photo_screen.h"
#include "runner/replay_export.h"
#include <fmt/format.h>

namespace totality {
namespace {

// Indices of controls
constexpr int replay_seek_bar = 0;
constexpr int replay_pause_button = 1;
constexpr int replay_speed_button = 2;

/// Shown while the simulation catches up with the replay.
class TakeoverScreen final : public Screen {
public:
    explicit TakeoverScreen(AppServices& app)
        : Screen(app, {.name = "takeover", .pauses_game = true, .has_back_corner = true}) {}

    void lay_out() override {}
    void update(const Input& /*input*/, float /*seconds*/) override {
        try {
            if (!takeover_) takeover_.emplace(app_.run);
            if (!takeover_->advance()) return;
            app_.setup.use_menu_choices();
            app_.screens.reset<HudScreen>();
            pause_run(app_);
        } catch (const MessageError& error) {
            refuse(error.message.text(tr));
        } catch (const FileError& error) {
            // TRANSLATORS: {problem} is a technical phrase in English, such as "is damaged: it is cut short".
            refuse(tr("This replay {problem}.", {{"problem", error.reason()}}));
        }
    }

private:
    void refuse(const std::string& reason) {
        app_.screens.pop();
        app_.screens.open<NoticeScreen>(tr("It cannot be taken over"), reason);
    }

    void draw_contents(const UiContext& ui) const override {
        draw_heading(ui.canvas, -30, tr("Taking over"));
        draw_bar(ui.canvas, Box::centred_at({0, 36}, {300, 8}), takeover_ ? takeover_->progress() : 0,
                 ui.theme().accent);
    }

    std::optional<Takeover> takeover_;
};

} // namespace

void watch_replay(AppServices& app, const std::filesystem::path& file) {
    when_loaded(app, {file}, [&app, file] {
        app.run.open_replay(file);
        app.screens.open<ReplayScreen>();
    });
}

void close_replay(AppServices& app) {
    if (!app.run.has_session()) {
        app.quit = true;
        return;
    }
    while (&app.screens.top() != &app.screens.bottom() && dynamic_cast<ReplayScreen*>(&app.screens.top()) == nullptr)
        app.screens.pop();
    app.screens.pop();
    app.run.close_replay();
}

ReplayScreen::ReplayScreen(AppServices& app)
    : Screen(app, {.name = "replay", .dimming = 0, .shows_hud = true}), viewer_(*app.run.viewer()) {
    menu_.is_grid = true;
    menu_.on_back = [this] { close_replay(app_); };
    lay_out();
}

void ReplayScreen::lay_out() {
    Control seek_bar{.label = tr.in("replay button", "Seek"),
                     .box = Box::centred_at({0, 282}, {480, 36}),
                     .on_adjust = [this](const Adjustment& adjustment) { seek(adjustment); }};
    const auto save = [this] {
        const Archive& archive = viewer_.archive();
        export_file(app_, std::filesystem::path{archive.name()}.filename(), self_contained_replay(archive));
    };
    std::vector<Control> buttons{{tr.in("replay button", "Pause"), [this] { viewer_.toggle_pause(); }},
                                 {tr.in("replay button", "Speed"), [this] { viewer_.cycle_speed(); }},
                                 {tr("Camera"), [this] { app_.user_data.toggle_camera(); }},
                                 {tr.in("replay button", "Save"), save},
                                 {tr.in("replay button", "Photo"), opens<PhotoScreen>()},
                                 {.label = tr.in("replay button", "Take over"),
                                  .on_press = opens<TakeoverScreen>(),
                                  .locked = app_.online.is_active()},
                                 {tr.in("replay button", "Leave"), menu_.on_back}};
    if (shape().is_compact()) {
        Box area = compact_area(shape()).cut_bottom((shape().is_portrait() ? 2 : 1) * touch_row + touch_size);
        area = Box::centred_at(area.centre(), {std::min(area.size().x, 680.0F), area.size().y});
        panel_ = area.grown(4);
        seek_bar.box = Box::centred_at(area.cut_top(touch_row).centre(), {area.size().x - 130, touch_size});
        buttons = button_grid(area, shape().is_portrait() ? 4 : 7, buttons);
    } else {
        panel_ = {{-344, 244}, {344, 352}};
        buttons = button_row(326, 86, buttons);
    }
    traits_.bar_top = panel_.low.y - 4;
    menu_.replace_controls(joined_controls({{seek_bar}, buttons}));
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
    ui.canvas.fill(panel_, {ui.theme().background, 0.86F}, 8);
    draw_seek_bar(ui, bar, menu_.controls[replay_seek_bar].box, menu_.focus == replay_seek_bar);
    for (int i = replay_pause_button; i < menu_.size(); ++i) {
        Control button{
            .label = menu_.controls[i].label, .box = menu_.controls[i].box, .locked = menu_.controls[i].locked};
        if (i == replay_pause_button && bar.paused) button.label = tr.in("replay button", "Play");
        if (i == replay_speed_button) button.label.clear();
        draw_button(ui.canvas, button, i == menu_.focus);
        if (i == replay_speed_button)
            ui.canvas.text(Font::large_number, button.box.centre(), tr.decimal(fmt::format("× {:g}", bar.speed)),
                           i == menu_.focus ? ui.theme().text : ui.theme().faded, Align::centre);
    }
}

} // namespace totality
