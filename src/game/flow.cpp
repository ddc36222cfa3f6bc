#include "game/flow.h"

#include "client/ui/options.h"

namespace totality {
namespace {

constexpr float title_opens_at = 100;
constexpr float trouble_shown_for = 10;

} // namespace

Flow::Flow(const Content& content, Launch launch)
    : content_(std::shared_ptr<void>{}, &content), launch_(std::move(launch)),
      home_(launch_.whereabouts, launch_.settings, content_), panels_(hud_panel()) {
    watch_folders();
    if (launch_.replay) {
        watch(launch_.replay);
    } else if (!home_.damage().empty()) {
        show_title();
        offer_recovery();
    } else if (launch_.staged) {
        enter(std::make_unique<Session>(std::move(*launch_.staged),
                                        new_crew(launch_.bot, party_size(), launch_.setup.seed), launch_.execution),
              {});
    } else if (!open_requested_run()) {
        if (!holdings().runs.empty()) recall_choices(holdings().runs.front());
        show_title();
    }
    if (!launch_.settings_fault.empty() && !viewer_)
        tell({"Your options cannot be read",
              "Using the default options. Changes will not be saved.\n" + launch_.settings_fault});
}

bool Flow::open_requested_run() {
    if (!launch_.resume.empty())
        resume(Archive{suspended_format, launch_.resume}, {});
    else if (launch_.skip_title)
        start_run();
    else
        return false;
    return true;
}

void Flow::show_title() {
    const Setup backdrop{
        content_->rules().stage, {launch_.setup.characters.front()}, launch_.setup.seed, Mortality::invulnerable};
    session_ = std::make_unique<Session>(content_, backdrop, Skill::skilled, launch_.execution);
    session_->stage_for_title();
    session_->run_ahead(ticks(title_opens_at), launch_.settings, 1);
    home_.refresh();
    panels_ = PanelStack{title_panel(holdings())};
    if (home_.damage().empty()) launch_.skip_title = false; // otherwise the run waits for profile recovery
    ++serial_;
}

void Flow::tell(Notice notice) {
    panels_.push(notice_panel(std::move(notice), {{"Back", Intent::close}}));
}

void Flow::grant(const Request& request, std::vector<Cue>& cues) {
    switch (request.intent) {
        case Intent::close: return panels_.pop();
        case Intent::inspect: return;
        case Intent::open_options: return panels_.push(options_panel(panels_.holds(Screen::title)));
        case Intent::to_title: return show_title();
        case Intent::quit: quit_ = true; return;
        case Intent::open_stages:
        case Intent::play_on:
        case Intent::play_as:
        case Intent::play_at:
        case Intent::start: return choose_run(request);
        case Intent::pause:
        case Intent::open_build:
        case Intent::go_on:
        case Intent::leave:
        case Intent::save_and_quit:
        case Intent::ask_to_abandon:
        case Intent::open_rewards: return steer_run(request, cues);
        case Intent::choose:
        case Intent::reroll:
        case Intent::skip:
        case Intent::banish: return answer(request, cues);
        case Intent::camera:
        case Intent::assist:
        case Intent::adjust:
        case Intent::turn_options:
        case Intent::open_bindings:
        case Intent::rebind:
        case Intent::turn_bindings:
        case Intent::swap_sticks:
        case Intent::reset_bindings: return adjust(request);
        case Intent::resume:
        case Intent::watch:
        case Intent::open_leaf:
        case Intent::turn_page:
        case Intent::buy:
        case Intent::refund:
        case Intent::keep:
        case Intent::discard:
        case Intent::ask_to_reset:
        case Intent::reset: return browse(request, cues);
        case Intent::restore:
        case Intent::start_afresh:
            browse(request, cues);
            if (home_.damage().empty()) open_requested_run();
            return;
        case Intent::open_mods:
        case Intent::switch_mod: return work_shelf(request);
        case Intent::hold:
        case Intent::pace:
        case Intent::seek: return viewer_->grant(request);
        case Intent::stop_watching: return stop_watching();
    }
}

void Flow::update(Input input, Size window, float seconds, std::vector<Cue>& cues) {
    quit_ = quit_ || input.quit;
    if (std::optional<FolderWatch::Reading> reading = watch_ && !viewer_ ? watch_->poll() : std::nullopt)
        reload(load_with_mods(std::move(*reading), launch_.folders, mods_.loaded));
    seat_guests(input);
    if (guard_.filter(input, settings().bindings, panels_.top().screen == Screen::hud, seconds) && toast_.left <= 0)
        toast_ = {"Stop pressing for a moment, then choose", 1.5F};
    bind_key(input, seconds);
    if (input.fullscreen) {
        launch_.settings.full_screen = !settings().full_screen;
        home_.remember(settings());
    }
    input.menu = menu_of(input);
    input.menu.pointer = to_canvas(input.pointer, canvas_extent(window));
    input.menu.back = input.menu.back || (input.menu.click && has_back_corner(panels_.top().screen) &&
                                          back_corner.contains(input.menu.pointer));
    const int focus = panels_.top().focus;
    const std::optional<Request> request = panels_.update(input.menu, seconds);
    sound_the_chest(seconds, cues);
    const bool picked = request && request->intent != Intent::inspect;
    const bool moved = panels_.top().focus != focus;
    const Panel& top = panels_.top();
    if (!request && input.menu.across != 0 && std::holds_alternative<Opening>(top.matter) &&
        top.controls[top.focus].intent == Intent::open_leaf)
        open_leaf(static_cast<Leaf>(top.controls[top.focus].subject), 0); // focusing a tab opens it
    if (!request && input.menu.across != 0 && top.controls.size() > 1 &&
        top.controls[top.focus].intent == Intent::turn_options)
        adjust({.intent = Intent::turn_options, .subject = top.controls[top.focus].subject});
    try {
        if (request) {
            grant(*request, cues);
            for (Input& guest : input.guests) guest = {.move = guest.move, .device = guest.device, .pad = guest.pad};
            input = {.move = input.move,
                     .pointer = input.pointer,
                     .device = input.device,
                     .guests = input.guests}; // input consumed by the menu must not reach the run
        }
        if (viewer_) play_replay(input, seconds, cues);
    } catch (const BadFile& problem) {
        if (!session_) throw;
        if (viewer_) stop_watching();
        tell({"A file cannot be used", problem.what()});
    }
    if (picked || moved) cues.push_back({picked ? sounds().menu_pick : sounds().menu_move});

    toast_.left -= std::min(seconds, longest_frame);
    if (std::string trouble = home_.steward().take_trouble(); !trouble.empty())
        toast_ = {std::move(trouble), trouble_shown_for, true};

    if (viewer_) return viewer_->frame_up(launch_.settings, window.aspect(), seconds);
    if (session_->is_backdrop()) {
        std::vector<Cue> unheard;
        session_->advance({}, settings(), seconds / 2, unheard);
    } else if (!panels_.paused()) {
        play(input, seconds, cues);
    }
    session_->frame_up(launch_.settings, window.aspect(), seconds);
}

void Flow::close() {
    Chronicle* chronicle = session_ && !is_suspended_ ? session_->chronicle() : nullptr;
    const bool saved = chronicle == nullptr || chronicle->suspend();
    home_.refresh(); // also retries any failed writes
    if (!saved || home_.steward().has_debts())
        throw Unwritable{"the run was not saved", home_.steward().take_trouble()};
}

Spectacle Flow::spectacle() const {
    return viewer_ ? viewer_->spectacle(settings()) : session_->spectacle(settings());
}

bool Flow::in_control() const {
    return panels_.top().screen == Screen::hud && session_->played_by_person() &&
           session_->view().outcome == Outcome::running;
}

bool Flow::host_has_potions() const {
    return !spectacle().frame.view.players.front().belt.empty();
}

Tune Flow::tune() const {
    const Spectacle shown = spectacle();
    if (!viewer_ && session_->is_backdrop()) return {shown.content->rules().title_music, 1};
    return tune_for(shown.frame.view, shown.stage, *shown.content, panels_.paused());
}

Pointer Flow::pointer() const {
    if (!in_control()) return devices_.front() == Device::keys ? Pointer::free : Pointer::hidden;
    return launch_.settings.camera == CameraKind::shoulder && session_->view().players.size() == 1 ? Pointer::captured
                                                                                                   : Pointer::hidden;
}

} // namespace totality
