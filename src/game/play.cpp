#include "game/play.h"

#include "client/input/devices.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "game/frame_clock.h"
#include "game/voice.h"
#include "platform/stop_request.h"

namespace totality {
namespace {

Value whole(std::int64_t number) {
    return {number};
}
Value real(float number) {
    return {static_cast<double>(number)};
}
Value word(std::string_view text) {
    return {std::string{text}};
}

Value point(Vec2 at) {
    return {Value::List{real(at.x), real(at.y)}};
}

/// The game mode's state, for the trace.
Value scene_of(const View& view) {
    Value::Table scene;
    if (const auto* descent = std::get_if<DescentView>(&view.scene.goal))
        scene = {{"floor", whole(descent->floor + 1)},
                 {"rooms_done", whole(std::ranges::count_if(view.scene.rooms, &RoomView::done))},
                 {"foes", whole(descent->foes)}};
    if (const auto* vigil = std::get_if<VigilView>(&view.scene.goal))
        scene = {{"floor", whole(vigil->level + 1)},
                 {"waves", whole(vigil->round)},
                 {"foes", whole(vigil->foes)},
                 {"ember", word(name_of(vigil->ember_is))}};
    scene.push_back({"middle", point(view.scene.bounds.centre())});
    return {scene};
}

void rumble(Flow& flow, const Devices& devices) {
    const auto strengths = flow.session().take_rumble();
    for (std::size_t seat = 0; seat <= flow.guests().size(); ++seat)
        if (strengths[seat] > 0 && flow.settings().rumble && flow.session().is_persons(seat))
            devices.rumble(seat == 0 ? PadId::none : flow.guests()[seat - 1], strengths[seat]);
}

Value trace_of(const Flow& flow) {
    const View& view = flow.spectacle().frame.view;
    const PlayerView& self = view.players.front();
    std::int64_t picks = 0;
    for (const auto& [gift, level] : self.build.held) picks += level;
    return {Value::Table{{"screen", word(name_of(flow.panels().top().screen))},
                         {"camera", word(name_of(flow.settings().camera))},
                         {"tick", whole(view.now.count)},
                         {"x", real(self.position.x)},
                         {"y", real(self.position.y)},
                         {"facing", real(angle_of(self.facing) / radians(1))},
                         {"health", real(self.health)},
                         {"kills", whole(view.kills)},
                         {"level", whole(view.level)},
                         {"build", whole(picks)},
                         {"offer", whole(view.offer.serial)},
                         {"captures", whole(view.captures)},
                         {"potions", whole(std::ssize(self.belt))},
                         {"scene", scene_of(view)},
                         {"purse", whole(flow.holdings().career.coins)},
                         {"unlocks", whole(std::ssize(flow.holdings().career.unlocks))},
                         {"reloads", whole(flow.reloads())},
                         {"problems", whole(std::ssize(flow.problems()))},
                         {"toast", word(flow.toast().left > 0 ? flow.toast().words : "")}}};
}

} // namespace

void play(const Content& content, const Launch& launch, const DisplayOptions& options,
          const std::function<void(const Value&)>& trace) {
    catch_stop_signals();
    Flow flow{content, launch};
    Display display{options, Presence::shown};
    Window& window = display.window();
    Voice voice;
    Devices devices;
    std::vector<Cue> cues;

    for (FrameClock clock; !flow.wants_to_quit();) {
        const float seconds = clock.wait(flow.settings().frame_cap);
        Input input = devices.read(
            {flow.settings(), window.points(), seconds, flow.in_control(), flow.guests(), flow.host_has_potions()});
        input.quit = take_stop_request() || input.quit;

        cues.clear();
        flow.update(input, window.size(), seconds, cues);
        voice.play(flow.spectacle().content, cues, flow.tune(), flow.settings());
        if (flow.viewer() == nullptr) rumble(flow, devices);
        window.set_full_screen(flow.settings().full_screen);
        window.set_vsync(flow.settings().vsync);
        window.set_pointer(flow.pointer());
        display.draw(flow);
        window.present();
        if (trace) trace(trace_of(flow));
    }
    flow.close();
}

Tick take_screenshot(const Content& content, const Launch& launch, const DisplayOptions& options,
                     std::optional<Tick> at, std::span<const Output> frames) {
    Display display{options, Presence::hidden};
    Flow flow{content, launch};
    std::vector<Cue> unheard;
    if (at && flow.viewer() != nullptr)
        flow.viewer()->seek(*at);
    else if (at)
        flow.session().run_ahead(*at, flow.settings(), options.size.aspect());
    if (flow.viewer() != nullptr) flow.viewer()->grant({Intent::hold});
    const Tick reached = flow.spectacle().frame.view.now;

    // Give a menu time to fade in, including the results screen if the run has ended.
    const auto settled = [&] {
        const Panel& top = flow.panels().top();
        return top.screen == Screen::hud ? flow.session().view().outcome == Outcome::running : top.age > 0.5F;
    };
    while (!settled()) flow.update({}, options.size, tick_seconds, unheard);
    if (flow.viewer() == nullptr) flow.session().frame_up(flow.settings(), options.size.aspect(), 0);
    display.draw(flow);
    if (frames.size() == 1) {
        display.window().save_png(frames.front());
        return reached;
    }

    if (flow.viewer() != nullptr) flow.viewer()->grant({Intent::hold});
    display.is_clip = true;
    for (const Output& frame : frames) {
        flow.update({}, options.size, 3 * tick_seconds, unheard);
        display.draw(flow);
        display.window().save_png(frame);
    }
    return reached;
}

Value bench_render(const Content& content, const Launch& launch, const DisplayOptions& options, Tick at) {
    constexpr int warm_up = 20;
    constexpr int timed = 200;
    Display display{options, Presence::hidden};
    Flow flow{content, launch};
    flow.session().run_ahead(at, flow.settings(), options.size.aspect());

    std::vector<Cue> unheard;
    std::vector<float> frames;
    std::vector<float> grounds;
    std::vector<float> preparations;
    View view;
    for (int i = 0; i < warm_up + timed; ++i) {
        const float frame = milliseconds_for([&] {
            flow.update({}, options.size, tick_seconds, unheard);
            display.draw(flow);
            display.window().finish();
        });
        const float ground = milliseconds_for([&] {
            display.draw_bare_ground(flow);
            display.window().finish();
        });
        if (i < warm_up) continue;
        frames.push_back(frame);
        grounds.push_back(ground);
        const Run& run = flow.session().run();
        preparations.push_back(display.preparation_ms() +
                               milliseconds_for([&] { run.observe(run.stage().sight_at(run.now()), view); }));
    }
    return {Value::Table{{"renderer", word(display.window().renderer())},
                         {"quality", word(name_of(display.quality()))},
                         {"enemies", whole(flow.session().view().enemies_alive)},
                         {"median_ms", real(quantile(frames, 0.5F))},
                         {"p99_ms", real(quantile(frames, 0.99F))},
                         {"prepare_ms", real(quantile(preparations, 0.5F))},
                         {"ground_ms", real(quantile(grounds, 0.5F))},
                         {"ratio", real(quantile(frames, 0.5F) / quantile(grounds, 0.5F))}}};
}

} // namespace totality
