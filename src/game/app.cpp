#include "game/app.h"

#include "game/screens/challenges_screen.h"
#include "game/screens/connect_screens.h"
#include "game/screens/content_reload.h"
#include "game/screens/drop_in_screen.h"
#include "game/screens/file_actions.h"
#include "game/screens/hud_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/online_flow.h"
#include "game/screens/replay_screen.h"
#include "game/screens/title_screen.h"
#include "platform/host.h"

namespace totality {
namespace {

constexpr float error_toast_seconds = 10;

void open_requested_room(AppServices& app, const LaunchOptions& launch) {
    show_title(app);
    if (launch.hosts) {
        const std::optional<Archive> suspended =
            launch.resume.empty() ? std::nullopt : std::optional<Archive>{{suspended_format, launch.resume}};
        app.online.host(*launch.room, suspended ? &*suspended : nullptr);
    } else if (host().page != nullptr) {
        return app.screens.open<JoinScreen>(launch.room->url()); // anyone can have written the link, so it asks
    } else {
        app.online.join(*launch.room);
    }
    show_lobby(app);
}

void open_first_screen(AppServices& app, const LaunchOptions& launch) {
    if (launch.replay) {
        app.run.open_replay(launch.replay);
        return app.screens.reset<ReplayScreen>();
    }
    if (!app.user_data.profile_error().empty()) {
        show_title(app);
    } else if (launch.benchmark_run) {
        app.run.start_benchmark();
        app.screens.reset<HudScreen>();
    } else if (launch.room) {
        open_requested_room(app, launch);
    } else if (!open_requested_run(app)) {
        if (const ProfileView& profile = app.profile(); !profile.runs.empty())
            app.setup.restore_choices(profile.runs.front(), profile.meta_progress, app.content());
        show_title(app);
        if (!launch.rival.empty()) offer_rival_run(app, launch.rival);
    }
    if (!launch.settings_error.empty())
        app.screens.open<NoticeScreen>(app.tr("Your options cannot be read"),
                                       app.tr("Using the default options. Changes will not be saved.") + "\n" +
                                           launch.settings_error);
}

void show_profile_problem(AppServices& app) {
    const ProfileProblem problem = app.user_data.writer().take_problem();
    if (problem.empty()) return;
    // The system's error message is in English, so a translated summary comes first.
    const std::string summary = problem.is_failed_write ? app.tr("Saving has failed.") : "";
    app.toast = {app.tr.sentences(summary, problem.text(app.tr)), error_toast_seconds, true};
}

/// Keeps only movement, so that a press that a menu has consumed does not also reach the run.
void drop_presses(Input& input) {
    for (Input& guest : input.other_players) guest = {.move = guest.move, .device = guest.device, .pad = guest.pad};
    input = {.move = input.move,
             .pointer = input.pointer,
             .device = input.device,
             .files = input.files,
             .other_players = input.other_players};
}

} // namespace

App::App(const Content& content, LaunchOptions launch) : launch_(std::move(launch)), services_(content, launch_) {
    open_first_screen(services_, launch_);
}

void App::update(Input input, Size window, float seconds, std::vector<Cue>& cues) {
    AppServices& app = services_;
    app.quit = app.quit || input.quit;
    app.party.track_host(input);
    fit_screens(window, input.device);
    app.update_language(seconds);
    if (viewer() == nullptr) { // a replay has its own content and no players, and may have no session
        // Everyone in a room must keep the same content.
        if (std::optional<LoadedContent> loaded = app.online.is_active() ? std::nullopt : app.library.poll())
            reload_content(app, std::move(*loaded));
        update_party(input);
    }
    if (app.guard.filter(input, settings().bindings, top_screen().traits().is_gameplay, seconds) &&
        app.toast.seconds_left <= 0)
        app.toast = {app.tr("Stop pressing for a moment, then choose"), 1.5F};
    app.screens.top().begin_frame(input, seconds);
    if (top_screen().traits().shows_cards &&
        (input.switch_camera || std::ranges::any_of(input.other_players, &Input::switch_camera)))
        app.shows_figures = !app.shows_figures;
    if (input.fullscreen) app.user_data.toggle_full_screen();
    update_screens(input, seconds);
    for (const std::filesystem::path& file : input.files) open_file(app, file);
    app.online.update(!top_screen().traits().shows_hud && !top_screen().traits().keeps_seats, seconds, app.cues);
    sync_screens_with_room(app);

    app.toast.seconds_left -= std::min(seconds, max_frame_seconds);
    show_profile_problem(app);
    app.run.animate(top_screen().free_camera(), window.aspect(), seconds);
    cues.insert(cues.end(), app.cues.begin(), app.cues.end());
    app.cues.clear();
}

void App::fit_screens(Size window, Device device) {
    const CanvasShape shape = canvas_shape(window, host().page != nullptr || device == Device::touch);
    const CanvasShape before = std::exchange(services_.shape, shape);
    if (shape != before && (shape.is_compact() || before.is_compact())) services_.screens.lay_out();
}

bool App::pause_if_playing() {
    AppServices& app = services_;
    if (!app.run.has_human_player() || !app.run.is_running() || !app.screens.top().auto_pause()) return false;
    app.guard.interrupt();
    return true;
}

void App::save_now() {
    if (viewer() == nullptr) pause_if_playing();
    services_.online.announce_hidden();
    services_.run.save();
    services_.user_data.writer().flush();
}

void App::update_party(Input& input) {
    AppServices& app = services_;
    Screen& screen = app.screens.top();
    const std::size_t player_count = app.run.view().players.size();
    const LocalParty::Context context{
        settings().bindings,
        app.tr,
        app.setup.characters(),
        screen.traits().party_is_open,
        app.screens.in_run() ? std::optional{app.run.local_players().size()} : std::nullopt,
        app.in_control() && !app.run.is_for_one_player() && (player_count < max_players || app.online.has_bot_seat())};
    const bool lost_control =
        app.party.assign_pads(input, context, app.toast) || input.lost_focus || input.pad_disconnected;
    if (const PadId pad = app.party.take_drop_in_request(); pad != PadId::none) {
        app.screens.open<DropInScreen>(pad);
        app.guard.interrupt();
        return clear_menu_input(input);
    }
    // Nobody has seen the pause screen yet, so this frame's presses must not operate it.
    if (lost_control && pause_if_playing()) clear_menu_input(input);
    if (screen.traits().cycles_players &&
        (input.switch_camera || std::ranges::any_of(input.other_players, &Input::switch_camera)))
        screen.show_player(PlayerId::at((screen.player().index + 1) % player_count));
}

MenuInput App::menu_input(const Input& input) const {
    const Screen& screen = top_screen();
    MenuInput menu = screen.traits().is_personal
                         ? menu_input_of(services_.local_index_of(screen.player()), input)
                         : any_menu_input(input, settings().bindings, services_.screens.in_run());
    menu.pointer = to_canvas(input.pointer, services_.shape.extent);
    menu.by_touch = input.menu.by_touch;
    menu.tap_ended = input.menu.tap_ended;
    menu.scroll = input.menu.scroll;
    return menu;
}

void App::update_screens(Input& input, float seconds) {
    AppServices& app = services_;
    input.menu = menu_input(input);
    const MenuResponse response = app.screens.top().respond(input.menu, seconds);
    if (response.consumed) drop_presses(input);
    try {
        if (response.action) response.action();
        app.screens.update(input, seconds);
    } catch (const FileError& failure) {
        if (!app.run.has_session()) throw;
        if (viewer() != nullptr) close_replay(app);
        app.screens.open<NoticeScreen>(app.tr("A file cannot be used"), failure.what());
    }
    if (response.activated())
        app.cues.push_back({app.sounds().menu_pick});
    else if (response.focus_moved)
        app.cues.push_back({app.sounds().menu_move});
}

void App::close() {
    const bool saved = services_.saved_for_quit || services_.run.suspend();
    UserData& user_data = services_.user_data;
    user_data.refresh(); // also retries any failed writes
    if (!saved || user_data.writer().has_failed_tasks())
        throw WriteError{"the run was not saved", user_data.writer().take_error()};
}

TouchExtras App::touch_extras() const {
    const RenderScene scene = render_scene();
    return touch_extras_for(scene.frame.primary_player(), *scene.content, services_.online.is_in_run());
}

CursorMode App::cursor_mode() const {
    if (!in_control()) return services_.party.device_of(0) == Device::keys ? CursorMode::free : CursorMode::hidden;
    return !render_scene().content->rules().theme.is_flat() && settings().camera == CameraKind::shoulder &&
                   services_.run.local_players().size() == 1
               ? CursorMode::captured
               : CursorMode::hidden;
}

MusicState App::music_state() const {
    const RenderScene shown = render_scene();
    if (services_.run.shows_title_backdrop()) return {shown.content->rules().title_music, 1};
    return music_state_for(shown.frame.view, shown.stage, *shown.content, shown.frame.staging,
                           services_.screens.paused());
}

} // namespace totality
