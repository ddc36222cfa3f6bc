#include "game/main_loop.h"

#include "client/input/devices.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "game/audio_system.h"
#include "game/frame_trace.h"
#include "platform/frame_loop.h"
#include "platform/host.h"
#include "platform/stop_signals.h"

namespace totality {
namespace {

void rumble(App& app, const Devices& devices) {
    Session& session = app.services().run.session();
    const auto strengths = session.take_rumble();
    const std::span<const PlayerId> seats = session.local_players().seats();
    for (std::size_t local_index = 0; local_index < std::min(seats.size(), app.guest_pads().size() + 1); ++local_index)
        if (const std::size_t seat = seats[local_index].index;
            strengths[seat] > 0 && app.settings().rumble && session.is_human(seat))
            devices.rumble(local_index == 0 ? PadId::none : app.guest_pads()[local_index - 1], strengths[seat]);
}

/// In fractions of the window.
std::optional<Rect> text_box_of(const App& app) {
    const std::optional<Box> box = app.top_screen().text_box();
    if (!box) return std::nullopt;
    const Vec2 extent = app.services().shape.extent;
    const auto fraction = [&](Vec2 at) {
        return Vec2{(at.x / extent.x + 1) / 2, ((at.y - app.top_screen().scroll()) / extent.y + 1) / 2};
    };
    return Rect{fraction(box->low), fraction(box->high)};
}

class GameFrameHandler final : public FrameHandler {
public:
    GameFrameHandler(std::shared_ptr<const Content> content, const LaunchOptions& launch, const DisplayOptions& options,
                     std::function<void(const Value&)> trace)
        : content_(std::move(content)), trace_(std::move(trace)), app_(*content_, launch),
          display_(options, WindowVisibility::shown) {}

    void on_frame(float seconds) override {
        Window& window = display_.window();
        Input input = devices_.read({app_.settings(), window.logical_size(), seconds, app_.in_control(),
                                     app_.guest_pads(), app_.touch_extras(), app_.services().shape, app_.takes_text()});
        input.quit = take_stop_request() || input.quit;
        if (WebPage* page = host().page) poll_page(*page, input);

        cues_.clear();
        app_.update(input, window.logical_size(), seconds, cues_);
        audio_.play(app_.render_scene().content, cues_, app_.music_state(), app_.settings());
        if (app_.viewer() == nullptr) rumble(app_, devices_);
        window.set_full_screen(app_.settings().full_screen);
        window.set_vsync(app_.settings().vsync);
        window.set_text_input(text_box_of(app_));
        window.set_cursor_mode(app_.cursor_mode());
        if (!app_.top_screen().free_camera()) display_.adapt_quality(seconds, frame_rate_limit()); // encoding slows it
        display_.draw(app_);
        if (std::optional<Picture> picture = display_.take_picture()) app_.receive_picture(std::move(*picture));
        window.present();
        if (trace_) trace_(trace_of(app_, display_));
    }

    void on_hidden() override {
        app_.save_now();
        was_hidden_ = true;
        if (trace_) trace_(trace_of(app_, display_));
    }

    int frame_rate_limit() const override {
        constexpr std::array rates_by_cap{max_frame_rate, 30, 60, 120, 144};
        return rates_by_cap[static_cast<std::size_t>(app_.settings().frame_cap)];
    }
    bool wants_to_quit() const override { return app_.wants_to_quit(); }
    void on_quit() override { app_.close(); }

private:
    /// Takes in what the browser has done by itself since the last frame.
    void poll_page(WebPage& page, Input& input) {
        AppServices& services = app_.services();
        input.lost_focus = page.take_pointer_lock_loss() || page.is_gl_context_lost() || input.lost_focus;
        input.files = page.take_files();
        input.text += page.take_pasted_text();
        input.composition = page.composition();
        if (std::string wanted = services.localisation.wanted(app_.settings().language); wanted != page_language_)
            page.set_language(page_language_ = std::move(wanted));
        services.user_data.change_settings([&](Settings& settings) { settings.full_screen = page.is_full_screen(); });
        if (!std::exchange(was_hidden_, false)) return;
        services.user_data.refresh(); // another tab may have changed the profile
        services.screens.refresh();
    }

    std::shared_ptr<const Content> content_;
    std::function<void(const Value&)> trace_;
    App app_;
    Display display_;
    AudioSystem audio_;
    Devices devices_;
    std::vector<Cue> cues_;
    std::string page_language_;
    bool was_hidden_ = false;
};

} // namespace

void run_main_loop(std::shared_ptr<const Content> content, const LaunchOptions& launch, const DisplayOptions& options,
                   const std::function<void(const Value&)>& trace) {
    catch_stop_signals();
    run_frame_loop(std::make_unique<GameFrameHandler>(std::move(content), launch, options, trace));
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
    app.fit_screens(options.size, Device::keys);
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
    const auto number = [](float value) { return Value{static_cast<double>(value)}; };
    return {Value::Table{{"renderer", Value{display.window().renderer()}},
                         {"quality", Value{std::string{name_of(display.level().quality)}}},
                         {"enemies", Value{static_cast<std::int64_t>(app.session().view().enemies_alive)}},
                         {"median_ms", number(quantile(frames, 0.5F))},
                         {"p99_ms", number(quantile(frames, 0.99F))},
                         {"prepare_ms", number(quantile(preparations, 0.5F))},
                         {"ground_ms", number(quantile(grounds, 0.5F))},
                         {"ratio", number(quantile(frames, 0.5F) / quantile(grounds, 0.5F))}}};
}

} // namespace totality
