#include "game/flow.h"

#include "client/ui/build.h"
#include "client/ui/characters.h"
#include "client/ui/offers.h"
#include "client/ui/screens.h"
#include "client/ui/stages.h"

namespace totality {
namespace {

/// How long the end of a run is left on screen before the results.
constexpr float defeat_pause = 1.2F;
constexpr float victory_pause = 4.5F;

constexpr float title_opens_at = 100;

void switch_camera(Settings& settings) {
    settings.camera = settings.camera == CameraKind::overhead ? CameraKind::shoulder : CameraKind::overhead;
}

} // namespace

Flow::Flow(const Content& content, Launch launch)
    : content_(content), launch_(std::move(launch)), panels_(title_panel()) {
    if (launch_.skip_title)
        start_run();
    else
        show_title();
}

void Flow::show_title() {
    Setup backdrop = launch_.setup;
    backdrop.stage = content_.rules().stage;
    backdrop.mortality = Mortality::invulnerable;
    session_ = std::make_unique<Session>(content_, backdrop, Skill::skilled, launch_.execution);
    session_->stage_for_title();
    session_->run_ahead(ticks(title_opens_at), launch_.settings, 1);
    panels_ = PanelStack{title_panel()};
    ++serial_;
}

void Flow::start_run() {
    session_ = std::make_unique<Session>(content_, launch_.setup, launch_.bot, launch_.execution);
    if (!launch_.same_seed) launch_.setup.seed = scramble(launch_.setup.seed + 1);
    panels_ = PanelStack{hud_panel()};
    over_for_ = 0;
    ++serial_;
}

void Flow::answer(Request request, std::vector<Cue>& cues) {
    Panel& panel = panels_.top();
    const float all_shown = chest_gift_at(session_->view().offer.cards.size());
    if (panel.screen == Screen::chest && panel.age < all_shown - 0.25F) {
        panel.age = all_shown; // the first press only cuts the opening short
        return;
    }
    if (request.intent == Intent::banish) {
        panel.banishing = !panel.banishing;
        panel.focus = 0;
        return;
    }

    Choice choice{request.index, panel.banishing ? Answer::banish : Answer::take};
    if (request.intent != Intent::choose)
        choice = {0, request.intent == Intent::reroll ? Answer::reroll : Answer::skip};
    if (choice.answer == Answer::reroll) cues.push_back({content_.rules().cues.reroll});
    if (choice.answer == Answer::banish) cues.push_back({content_.rules().cues.banish});
    session_->choose(choice, cues);
    panels_.pop();
}

/// The sounds of the moments that have passed in the last `seconds`.
void Flow::sound_the_chest(float seconds, std::vector<Cue>& cues) const {
    const Panel& panel = panels_.top();
    if (panel.screen != Screen::chest) return;
    const Cues& sounds = content_.rules().cues;
    const auto passed = [&](float moment) { return panel.age > moment && panel.age - seconds <= moment; };
    if (passed(0)) cues.push_back({sounds.chest_rattle});
    if (passed(chest_opens_at)) cues.push_back({sounds.chest_open});
    for (std::size_t i = 0; i < session_->view().offer.cards.size(); ++i)
        if (passed(chest_gift_at(i)))
            cues.push_back({.sound = sounds.chest_gift, .pitch = 1 + 0.125F * static_cast<float>(i)});
}

void Flow::grant(Request request, std::vector<Cue>& cues) {
    Settings& settings = launch_.settings;
    switch (request.intent) {
        case Intent::open_stages: panels_.push(stages_panel(content_, launch_.setup.stage)); break;
        case Intent::go_on:
            session_->go_on(cues);
            panels_ = PanelStack{hud_panel()};
            over_for_ = 0;
            break;
        case Intent::play_on:
            launch_.setup.stage = stages_in_order(content_)[request.index];
            panels_.push(characters_panel(content_, launch_.setup.characters.front()));
            break;
        case Intent::play_as: launch_.setup.characters.front() = Id<CharacterDef>::at(request.index); [[fallthrough]];
        case Intent::start: start_run(); break;
        case Intent::open_build: panels_.push(build_panel(session_->view().players.front())); break;
        case Intent::inspect: break;
        case Intent::pause:
            panels_.push(session_->view().outcome == Outcome::running
                             ? pause_panel()
                             : results_panel(session_->view().scene.may_go_on));
            break;
        case Intent::close: panels_.pop(); break;
        case Intent::open_options: panels_.push(options_panel()); break;
        case Intent::to_title: show_title(); break;
        case Intent::quit: quit_ = true; break;
        case Intent::camera: switch_camera(settings); break;
        case Intent::projection: settings.orthographic = !settings.orthographic; break;
        case Intent::volume:
            settings.volume = (settings.volume + (request.step < 0 ? Settings::loudest : 1)) % (Settings::loudest + 1);
            break;
        case Intent::shake: settings.shake = !settings.shake; break;
        case Intent::numbers: settings.numbers = !settings.numbers; break;
        case Intent::choose:
        case Intent::reroll:
        case Intent::skip:
        case Intent::banish: answer(request, cues); break;
    }
}

void Flow::play(const Input& input, float seconds, std::vector<Cue>& cues) {
    if (input.switch_camera) switch_camera(launch_.settings);
    lessons_ = {lessons_.move && input.move == Vec2{}, lessons_.fire && !input.fire, lessons_.ability && !input.ability,
                lessons_.camera && !input.switch_camera};
    session_->advance(input, seconds, cues);

    const View& view = session_->view();
    if (session_->awaits_choice()) panels_.push(offer_panel(view.offer, view.players.front().charges));
    if (view.outcome == Outcome::running) return;

    const bool won = view.outcome == Outcome::victory &&
                     std::ranges::any_of(view.players, [](const PlayerView& player) { return player.health > 0; });
    if (over_for_ == 0) cues.push_back({won ? content_.rules().cues.victory : content_.rules().cues.defeat});
    over_for_ += seconds;
    if (over_for_ > (won ? victory_pause : defeat_pause)) panels_.push(results_panel(session_->view().scene.may_go_on));
}

void Flow::update(Input input, Size window, float seconds, std::vector<Cue>& cues) {
    quit_ = quit_ || input.quit;
    if (input.lost_focus && in_control()) grant({Intent::pause}, cues);

    input.menu.pointer = to_canvas(input.pointer, canvas_extent(window));
    const int focus = panels_.top().focus;
    const std::optional<Request> request = panels_.update(input.menu, seconds);
    sound_the_chest(seconds, cues);
    if (request || panels_.top().focus != focus)
        cues.push_back({request ? content_.rules().cues.menu_pick : content_.rules().cues.menu_move});
    if (request) {
        grant(*request, cues);
        input = {.move = input.move, .pointer = input.pointer}; // what worked the menu does not also reach the run
    }

    if (panels_.holds(Screen::title)) {
        std::vector<Cue> unheard;
        session_->advance({}, seconds / 2, unheard);
    } else if (!panels_.paused()) {
        play(input, seconds, cues);
    }
    session_->frame_up(launch_.settings, window.aspect(), seconds);
}

bool Flow::in_control() const {
    return panels_.top().screen == Screen::hud && session_->played_by_person() &&
           session_->view().outcome == Outcome::running;
}

Pointer Flow::pointer() const {
    if (!in_control()) return Pointer::free;
    return launch_.settings.camera == CameraKind::shoulder ? Pointer::captured : Pointer::hidden;
}

} // namespace totality
