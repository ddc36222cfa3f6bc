#include "game/frame_trace.h"

#include "client/modes/mode_presenter.h"
#include "content/rules/build.h"
#include "game/screens/text_entry_screen.h"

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
Value mode_trace_of(const View& view, const StageDef& stage) {
    Value::Table scene = mode_presenter(stage).trace(view);
    scene.push_back({"middle", json_vec2(view.mode.bounds.centre())});
    return {scene};
}

/// The middle of each control, from 0 to 1 across the window and down it.
Value controls_trace_of(const Screen& screen, const CanvasShape& shape) {
    Value::List controls;
    for (const Control& control : screen.menu().controls) {
        const Vec2 at = control.box.centre() - Vec2{0, screen.scroll()};
        controls.push_back({Value::Table{
            {"label", json_string(control.label)},
            {"at", json_vec2({0.5F + at.x / shape.bounds().size().x, 0.5F + at.y / shape.bounds().size().y})}}});
    }
    return {controls};
}

/// Null unless the game is in an online room.
Value room_trace_of(const AppServices& services) {
    if (!services.online.is_active()) return {};
    const OnlineRoom& room = services.online.room();
    return {Value::Table{{"phase", json_string(name_of(room.phase))},
                         {"link", json_string(services.online.link())},
                         {"is_host", {room.is_host()}},
                         {"ready_guests", json_int(std::ssize(room.ready_guests()))},
                         {"desyncs", json_int(services.online.desyncs())}}};
}

} // namespace

Value trace_of(const App& app, const Display& display) {
    const AppServices& services = app.services();
    const View& view = app.render_scene().frame.view;
    const PlayerView& self = app.render_scene().frame.primary_player();
    const auto* typing = dynamic_cast<const TextEntryScreen*>(&app.top_screen());
    std::int64_t picks = 0;
    for (const auto& [grantable, level] : self.build.held) picks += is_obtainable_kind(grantable) ? level : 0;
    return {
        Value::Table{{"screen", json_string(app.top_screen().traits().name)},
                     {"language", json_string(services.tr.language())},
                     {"text", json_string(typing != nullptr ? typing->text() : "")},
                     {"camera", json_string(name_of(app.settings().camera))},
                     {"tick", json_int(view.now.count)},
                     {"cutscene", {app.render_scene().frame.staging.cutscene != nullptr}},
                     {"x", json_float(self.position.x)},
                     {"y", json_float(self.position.y)},
                     {"facing", json_float(angle_of(self.facing) / radians(1))},
                     {"health", json_float(self.health)},
                     {"kills", json_int(view.kills)},
                     {"level", json_int(view.level)},
                     {"build", json_int(picks)},
                     {"offer", json_int(view.offers[app.render_scene().frame.local_players.primary().index].serial)},
                     {"captures", json_int(view.captures)},
                     {"potions", json_int(std::ssize(self.potions))},
                     {"scene", mode_trace_of(view, app.render_scene().stage)},
                     {"purse", json_int(services.profile().meta_progress.coins)},
                     {"unlocks", json_int(std::ssize(services.profile().meta_progress.unlocks))},
                     {"reloads", json_int(services.library.reloads())},
                     {"problems", json_int(std::ssize(services.library.status().errors))},
                     {"toast", json_string(services.toast.seconds_left > 0 ? services.toast.text : "")},
                     {"quality", json_string(name_of(display.level().quality))},
                     {"resolution", json_float(display.level().resolution)},
                     {"players", json_int(std::ssize(view.players))},
                     {"room", room_trace_of(services)},
                     {"controls", controls_trace_of(app.top_screen(), services.shape)}}};
}

} // namespace totality
