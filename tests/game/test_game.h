/// The game with no window, driven a frame at a time. Controls are clicked by their labels.
#pragma once

#include "game/app.h"
#include "support/scenario.h"
#include "support/simulated_network.h"
#include "support/test_folder.h"

namespace totality {

/// The name in `--trace` of every screen that one player reaches offline.
inline const std::vector<std::string_view> all_screen_names{
    "title",   "stages",  "characters", "difficulties", "hud",  "cards",        "chest",   "pause",
    "build",   "options", "results",    "rewards",      "shop", "achievements", "unlocks", "clears",
    "history", "codex",   "replay",     "notice",       "mods", "bindings",     "files",   "picker"};

struct TestGame {
    static constexpr Size window{1120, 720};

    explicit TestGame(Content game_content = {}, float seconds_per_frame = 0.1F)
        : content(std::move(game_content)), frame_seconds(seconds_per_frame) {}

    /// Starts the game again, without closing it first. The run defaults to the first stage and character.
    void launch(LaunchOptions options) {
        if (!options.run_config.stage) options.run_config = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}};
        options.network = internet->add_machine(); // so that no test can reach a real one
        options.local_relay_bind = "127.0.0.1";
        app.emplace(content, std::move(options));
    }

    void frame(const Input& input, float seconds) {
        cues.clear();
        for (int left = ticks(seconds).count; left > 0 && internet == &own_internet; --left) own_internet.tick();
        app->update(input, window, seconds, cues);
    }
    void frame(const Input& input = {}) { frame(input, frame_seconds); }

    /// Waits until a screen that has interrupted the game accepts input.
    void wait_for_input_delay() {
        while (top().traits().pauses_game && top().age() < 0.5F) frame();
    }
    /// Activates the focused control.
    void confirm() {
        wait_for_input_delay();
        frame({.menu = {.confirm = true}});
    }
    void click_control(int index) {
        wait_for_input_delay();
        const Vec2 at = controls().at(index).box.centre();
        frame({.pointer = {at.x / 560, -at.y / 360}, .menu = {.click = true}});
    }
    void choose(std::string_view label, int nth = 0) { click_control(index_of(label, nth)); }

    /// Throws if the top screen has no such control.
    int index_of(std::string_view label, int nth = 0) const {
        for (int i = 0; i < std::ssize(controls()); ++i)
            if (controls()[i].label == label && nth-- == 0) return i;
        throw std::runtime_error{"there is no '" + std::string{label} + "' on the screen " + std::string{screen()}};
    }

    const Screen& top() const { return app->top_screen(); }
    /// Throws if another kind of screen is on top.
    template <class Kind> const Kind& top_as() const { return dynamic_cast<const Kind&>(top()); }
    std::string_view screen() const { return top().traits().name; }
    const std::vector<Control>& controls() const { return top().menu().controls; }
    int focus() const { return top().menu().focus; }

    const AppServices& services() const { return app->services(); }
    const ProfileView& profile() const { return services().profile(); }
    const View& view() const { return app->render_scene().frame.view; }
    const PlayerView& self(std::size_t player_index = 0) const { return view().players.at(player_index); }

    TestFolder folder;
    Content content;
    float frame_seconds;
    SimulatedInternet own_internet;
    SimulatedInternet* internet = &own_internet; ///< a test that shares another between games must tick it
    std::optional<App> app;
    std::vector<Cue> cues; ///< from the last frame
};

} // namespace totality
