#include "game/main_loop.h"

#include "client/input/devices.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "game/audio_system.h"
#include "game/frame_limiter.h"
#include "platform/stop_signals.h"

namespace totality {
namespace {

Value json_int(std::int64_t number) {
    return {number};
}
Value json_float(float number) {
    return {static_cast<double>(number)};
}
Value json_string(std::string_view text) {
    return {std::string{text}};
}

Value json_vec2(Vec2 at) {
    return {Value::List{json_float(at.x), json_float(at.y)}};
}

/// The game mode's state, for the trace.
Value mode_trace_of(const View& view) {
    Value::Table scene;
    if (const auto* dungeon = std::get_if<DungeonView>(&view.mode.status))
        scene = {{"floor", json_int(dungeon->floor + 1)},
                 {"rooms_done", json_int(std::ranges::count_if(view.mode.rooms, &RoomView::cleared))},
                 {"foes", json_int(dungeon->enemies_left)}};
    if (const auto* defense = std::get_if<DefenseView>(&view.mode.status))
        scene = {{"floor", json_int(defense->level + 1)},
                 {"waves", json_int(defense->round)},
                 {"foes", json_int(defense->enemies_left)},
                 {"ember", json_string(name_of(defense->objective_state))}};
    scene.push_back({"middle", json_vec2(view.mode.bounds.centre())});
    return {scene};
}

void rumble(App& app, const Devices& devices) {
    const auto strengths = app.session().take_rumble();
    for (std::size_t player_index = 0; player_index <= app.guest_pads().size(); ++player_index)
        if (strengths[player_index] > 0 && app.settings().rumble && app.session().is_human(player_index))
            devices.rumble(player_index == 0 ? PadId::none : app.guest_pads()[player_index - 1],
                           strengths[player_index]);
}

Value trace_of(const App& app) {
    const AppServices& services = app.services();
    const View& view = app.render_scene().frame.view;
    const PlayerView& self = view.players.front();
    std::int64_t picks = 0;
    for (const auto& [grantable, level] : self.build.held) picks += level;
    return {Value::Table{{"screen", json_string(app.top_screen().traits().name)},
                         {"camera", json_string(name_of(app.settings().camera))},
                         {"tick", json_int(view.now.count)},
                         {"x", json_float(self.position.x)},
                         {"y", json_float(self.position.y)},
                         {"facing", json_float(angle_of(self.facing) / radians(1))},
                         {"health", json_float(self.health)},
                         {"kills", json_int(view.kills)},
                         {"level", json_int(view.level)},
                         {"build", json_int(picks)},
                         {"offer", json_int(view.offer.serial)},
                         {"captures", json_int(view.captures)},
                         {"potions", json_int(std::ssize(self.potions))},
                         {"scene", mode_trace_of(view)},
                         {"purse", json_int(services.profile().meta_progress.coins)},
                         {"unlocks", json_int(std::ssize(services.profile().meta_progress.unlocks))},
                         {"reloads", json_int(services.library.reloads())},
                         {"problems", json_int(std::ssize(services.library.status().errors))},
                         {"toast", json_string(services.toast.seconds_left > 0 ? services.toast.text : "")}}};
}

} // namespace

void run_main_loop(const Content& content, const LaunchOptions& launch, const DisplayOptions& options,
                   const std::function<void(const Value&)>& trace) {
    catch_stop_signals();
    App app{content, launch};
    Display display{options, WindowVisibility::shown};
    Window& window = display.window();
    AudioSystem audio;
    Devices devices;
    std::vector<Cue> cues;

    for (FrameLimiter limiter; !app.wants_to_quit();) {
        const float seconds = limiter.wait(app.settings().frame_cap);
        Input input = devices.read({app.settings(), window.logical_size(), seconds, app.in_control(), app.guest_pads(),
                                    app.host_has_potions()});
        input.quit = take_stop_request() || input.quit;

        cues.clear();
        app.update(input, window.size(), seconds, cues);
        audio.play(app.render_scene().content, cues, app.music_state(), app.settings());
        if (app.viewer() == nullptr) rumble(app, devices);
        window.set_full_screen(app.settings().full_screen);
        window.set_vsync(app.settings().vsync);
        window.set_cursor_mode(app.cursor_mode());
        display.draw(app);
        window.present();
        if (trace) trace(trace_of(app));
    }
    app.close();
}

Tick take_screenshot(const Content& content, const LaunchOptions& launch, const DisplayOptions& options,
                     std::optional<Tick> at, std::span<const Output> frames) {
    Display display{options, WindowVisibility::hidden};
    App app{content, launch};
    std::vector<Cue> discarded_cues;
    if (at && app.viewer() != nullptr)
        app.viewer()->seek(*at);
    else if (at)
        app.session().fast_forward(*at, app.settings(), options.size.aspect());
    if (app.viewer() != nullptr) app.viewer()->toggle_pause();
    const Tick reached = app.render_scene().frame.view.now;

    // Give a menu time to fade in, including the results screen if the run has ended.
    const auto is_ready = [&] {
        const Screen& top = app.top_screen();
        return top.traits().is_gameplay ? app.session().view().outcome == Outcome::running : top.age() > 0.5F;
    };
    while (!is_ready()) app.update({}, options.size, tick_seconds, discarded_cues);
    if (app.viewer() == nullptr) app.session().update_camera(app.settings(), options.size.aspect(), 0);
    display.draw(app);
    if (frames.size() == 1) {
        display.window().save_png(frames.front());
        return reached;
    }

    if (app.viewer() != nullptr) app.viewer()->toggle_pause();
    display.is_clip = true;
    for (const Output& frame : frames) {
        app.update({}, options.size, 3 * tick_seconds, discarded_cues);
        display.draw(app);
        display.window().save_png(frame);
    }
    return reached;
}

Value bench_render(const Content& content, const LaunchOptions& launch, const DisplayOptions& options, Tick at) {
    constexpr int warm_up = 20;
    constexpr int timed = 200;
    Display display{options, WindowVisibility::hidden};
    App app{content, launch};
    app.session().fast_forward(at, app.settings(), options.size.aspect());

    std::vector<Cue> discarded_cues;
    std::vector<float> frames;
    std::vector<float> grounds;
    std::vector<float> preparations;
    View view;
    for (int i = 0; i < warm_up + timed; ++i) {
        const float frame = milliseconds_for([&] {
            app.update({}, options.size, tick_seconds, discarded_cues);
            display.draw(app);
            display.window().finish();
        });
        const float ground = milliseconds_for([&] {
            display.draw_bare_ground(app);
            display.window().finish();
        });
        if (i < warm_up) continue;
        frames.push_back(frame);
        grounds.push_back(ground);
        const Run& run = app.session().run();
        preparations.push_back(display.preparation_ms() +
                               milliseconds_for([&] { run.observe(run.stage().sight_at(run.now()), view); }));
    }
    return {Value::Table{{"renderer", json_string(display.window().renderer())},
                         {"quality", json_string(name_of(display.quality()))},
                         {"enemies", json_int(app.session().view().enemies_alive)},
                         {"median_ms", json_float(quantile(frames, 0.5F))},
                         {"p99_ms", json_float(quantile(frames, 0.99F))},
                         {"prepare_ms", json_float(quantile(preparations, 0.5F))},
                         {"ground_ms", json_float(quantile(grounds, 0.5F))},
                         {"ratio", json_float(quantile(frames, 0.5F) / quantile(grounds, 0.5F))}}};
}

} // namespace totality
