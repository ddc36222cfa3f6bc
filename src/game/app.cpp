#include "game/app.h"

#include "client/ui/options_screen.h"

namespace totality {
namespace {

constexpr float title_backdrop_start = 100;
constexpr float error_toast_seconds = 10;

} // namespace

App::App(const Content& content, LaunchOptions launch)
    : content_(std::shared_ptr<void>{}, &content), launch_(std::move(launch)),
      user_data_(launch_.user_paths, launch_.settings, content_), panels_(hud_panel()) {
    watch_folders();
    if (launch_.replay) {
        open_replay(launch_.replay);
    } else if (!user_data_.profile_error().empty()) {
        show_title();
        offer_recovery();
    } else if (launch_.benchmark_run) {
        enter_session(std::make_unique<RunSession>(
                          std::move(*launch_.benchmark_run),
                          new_bot_party_state(launch_.bot, party_size(), launch_.run_config.seed), launch_.execution),
                      {});
    } else if (!open_requested_run()) {
        if (!profile_view().runs.empty()) restore_choices(profile_view().runs.front());
        show_title();
    }
    if (!launch_.settings_error.empty() && !viewer_)
        show_notice({"Your options cannot be read",
                     "Using the default options. Changes will not be saved.\n" + launch_.settings_error});
}

bool App::open_requested_run() {
    if (!launch_.resume.empty())
        resume(Archive{suspended_format, launch_.resume}, {});
    else if (launch_.skip_title)
        start_run();
    else
        return false;
    return true;
}

void App::show_title() {
    const RunConfig backdrop{content_->rules().stage,
                             {launch_.run_config.characters.front()},
                             launch_.run_config.seed,
                             Mortality::invulnerable};
    session_ = std::make_unique<RunSession>(content_, backdrop, Skill::skilled, launch_.execution);
    session_->make_title_backdrop();
    session_->fast_forward(ticks(title_backdrop_start), launch_.settings, 1);
    user_data_.refresh();
    panels_ = PanelStack{title_panel(profile_view())};
    if (user_data_.profile_error().empty()) launch_.skip_title = false; // otherwise the run waits for profile recovery
    ++serial_;
}

void App::show_notice(Notice notice) {
    panels_.push(notice_panel(std::move(notice), {{"Back", UiAction::close}}));
}

void App::handle(const UiEvent& ui_event, std::vector<Cue>& cues) {
    switch (ui_event.action) {
        case UiAction::close: return panels_.pop();
        case UiAction::inspect: return;
        case UiAction::open_options: return panels_.push(options_panel(panels_.contains_screen(Screen::title)));
        case UiAction::to_title: return show_title();
        case UiAction::quit: quit_ = true; return;
        case UiAction::open_stages:
        case UiAction::select_stage:
        case UiAction::select_character:
        case UiAction::select_difficulty:
        case UiAction::start: return handle_run_selection(ui_event);
        case UiAction::pause:
        case UiAction::open_loadout:
        case UiAction::continue_endless:
        case UiAction::leave:
        case UiAction::save_and_quit:
        case UiAction::ask_to_abandon:
        case UiAction::open_rewards: return handle_run_action(ui_event);
        case UiAction::choose:
        case UiAction::reroll:
        case UiAction::skip:
        case UiAction::banish: return handle_offer_action(ui_event, cues);
        case UiAction::camera:
        case UiAction::assist:
        case UiAction::adjust:
        case UiAction::set_options_page:
        case UiAction::open_bindings:
        case UiAction::rebind:
        case UiAction::set_bindings_page:
        case UiAction::swap_sticks:
        case UiAction::reset_bindings: return handle_options_action(ui_event);
        case UiAction::resume:
        case UiAction::watch_replay:
        case UiAction::open_tab:
        case UiAction::set_page:
        case UiAction::buy:
        case UiAction::refund:
        case UiAction::keep_replay:
        case UiAction::discard:
        case UiAction::ask_to_reset:
        case UiAction::reset: return handle_profile_action(ui_event, cues);
        case UiAction::restore:
        case UiAction::start_new_profile:
            handle_profile_action(ui_event, cues);
            if (user_data_.profile_error().empty()) open_requested_run();
            return;
        case UiAction::open_mods:
        case UiAction::toggle_mod: return handle_mods_action(ui_event);
        case UiAction::toggle_replay_pause:
        case UiAction::change_replay_speed:
        case UiAction::seek: return viewer_->handle(ui_event);
        case UiAction::close_replay: return close_replay();
    }
}

void App::update(Input input, Size window, float seconds, std::vector<Cue>& cues) {
    quit_ = quit_ || input.quit;
    if (std::optional<FolderWatcher::ScanResult> scan =
            folder_watcher_ && !viewer_ ? folder_watcher_->poll() : std::nullopt)
        reload(load_with_mods(std::move(*scan), launch_.folders, mods_.loaded));
    assign_guest_pads(input);
    if (guard_.filter(input, settings().bindings, panels_.top().screen == Screen::hud, seconds) &&
        toast_.seconds_left <= 0)
        toast_ = {"Stop pressing for a moment, then choose", 1.5F};
    bind_key(input, seconds);
    if (input.fullscreen) {
        launch_.settings.full_screen = !settings().full_screen;
        user_data_.save_settings(settings());
    }
    input.menu = select_menu_input(input);
    input.menu.pointer = to_canvas(input.pointer, canvas_extent(window));
    input.menu.back = input.menu.back || (input.menu.click && has_back_button(panels_.top().screen) &&
                                          back_button_box.contains(input.menu.pointer));
    const int focus = panels_.top().focus;
    const std::optional<UiEvent> ui_event = panels_.update(input.menu, seconds);
    play_chest_sounds(seconds, cues);
    const bool picked = ui_event && ui_event->action != UiAction::inspect;
    const bool moved = panels_.top().focus != focus;
    const Panel& top = panels_.top();
    if (!ui_event && input.menu.move_x != 0 && std::holds_alternative<TabState>(top.data) &&
        top.controls[top.focus].action == UiAction::open_tab)
        open_tab(static_cast<CollectionTab>(top.controls[top.focus].subject), 0); // focusing a tab opens it
    if (!ui_event && input.menu.move_x != 0 && top.controls.size() > 1 &&
        top.controls[top.focus].action == UiAction::set_options_page)
        handle_options_action({.action = UiAction::set_options_page, .subject = top.controls[top.focus].subject});
    try {
        if (ui_event) {
            handle(*ui_event, cues);
            for (Input& guest : input.other_players)
                guest = {.move = guest.move, .device = guest.device, .pad = guest.pad};
            input = {.move = input.move,
                     .pointer = input.pointer,
                     .device = input.device,
                     .other_players = input.other_players}; // input consumed by the menu must not reach the run
        }
        if (viewer_) update_replay(input, seconds, cues);
    } catch (const FileError& failure) {
        if (!session_) throw;
        if (viewer_) close_replay();
        show_notice({"A file cannot be used", failure.what()});
    }
    if (picked || moved) cues.push_back({picked ? sounds().menu_pick : sounds().menu_move});

    toast_.seconds_left -= std::min(seconds, max_frame_seconds);
    if (std::string error = user_data_.writer().take_error(); !error.empty())
        toast_ = {std::move(error), error_toast_seconds, true};

    if (viewer_) return viewer_->update_camera(launch_.settings, window.aspect(), seconds);
    if (session_->is_backdrop()) {
        std::vector<Cue> discarded_cues;
        session_->advance({}, settings(), seconds / 2, discarded_cues);
    } else if (!panels_.paused()) {
        update_run(input, seconds, cues);
    }
    session_->update_camera(launch_.settings, window.aspect(), seconds);
}

void App::close() {
    RunSaver* saver = session_ && !is_suspended_ ? session_->saver() : nullptr;
    const bool saved = saver == nullptr || saver->suspend();
    user_data_.refresh(); // also retries any failed writes
    if (!saved || user_data_.writer().has_failed_tasks())
        throw WriteError{"the run was not saved", user_data_.writer().take_error()};
}

RenderScene App::render_scene() const {
    return viewer_ ? viewer_->render_scene(settings()) : session_->render_scene(settings());
}

bool App::in_control() const {
    return panels_.top().screen == Screen::hud && session_->has_human_player() &&
           session_->view().outcome == Outcome::running;
}

bool App::host_has_potions() const {
    return !render_scene().frame.primary_player().potions.empty();
}

MusicState App::music_state() const {
    const RenderScene shown = render_scene();
    if (!viewer_ && session_->is_backdrop()) return {shown.content->rules().title_music, 1};
    return music_state_for(shown.frame.view, shown.stage, *shown.content, panels_.paused());
}

CursorMode App::cursor_mode() const {
    if (!in_control()) return devices_.front() == Device::keys ? CursorMode::free : CursorMode::hidden;
    return launch_.settings.camera == CameraKind::shoulder && session_->local_players().size() == 1
               ? CursorMode::captured
               : CursorMode::hidden;
}

} // namespace totality
