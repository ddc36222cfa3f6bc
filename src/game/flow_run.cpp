/// Handles a run's screens: choosing it, playing it, and leaving or ending it.
#include "client/ui/build.h"
#include "client/ui/characters.h"
#include "client/ui/difficulties.h"
#include "client/ui/offers.h"
#include "client/ui/rewards.h"
#include "client/ui/stages.h"
#include "game/flow.h"
#include "runner/accounts.h"

namespace totality {
namespace {

/// Seconds between the end of a run and the results screen.
constexpr float defeat_pause = 1.2F;
constexpr float victory_pause = 4.5F;

Keeping keeping_of(const Session& session) {
    return session.chronicle() != nullptr ? Keeping::kept : Keeping::unkept;
}

Panel results_of(const Session& session) {
    return results_panel(session.view().scene.may_go_on, keeping_of(session));
}

Earning earning_of(const Setup& setup, bool is_kept) {
    return is_kept && !is_practice(setup) ? Earning::earns : Earning::nothing;
}

template <class Def> Panel unlocking(Id<Def> named, Intent intent, Panel panel) {
    for (Control& control : panel.controls)
        if (named && control.intent == intent && Id<Def>::at(control.subject) == named) control.locked = false;
    return panel;
}

} // namespace

void Flow::choose_run(const Request& request) {
    Setup& setup = launch_.setup;
    const Career& career = holdings().career;
    const NamedByFlags& named = launch_.named;
    const auto ask_for_character = [&](std::size_t seat) {
        panels_.push(
            unlocking(named.character, Intent::play_as, characters_panel(*content_, career, setup.characters[seat])));
        show_seat(seat);
    };
    switch (request.intent) {
        case Intent::open_stages:
            return panels_.push(unlocking(named.stage, Intent::play_on, stages_panel(*content_, career, setup.stage)));
        case Intent::play_on: setup.stage = Id<StageDef>::at(request.subject); return ask_for_character(0);
        case Intent::play_as:
            setup.characters[panels_.top().seat.index] = Id<CharacterDef>::at(request.subject);
            if (const std::size_t next = panels_.top().seat.index + 1; next < setup.characters.size())
                return ask_for_character(next);
            if (content_->difficulties.size() == 0) return start_run();
            return panels_.push(unlocking(named.difficulty, Intent::play_at,
                                          difficulties_panel(*content_, career, setup.stage, setup.difficulty,
                                                             earning_of(setup, home_.keeps_runs()))));
        case Intent::play_at: setup.difficulty = Id<DifficultyDef>::at(request.subject); [[fallthrough]];
        default: start_run();
    }
}

void Flow::start_run() {
    Setup setup = home_.keeps_runs() ? equipped(launch_.setup, holdings().career, *content_) : launch_.setup;
    setup.assist = settings().assist;
    if (launch_.skip_title) setup.withheld.clear();
    enter(std::make_unique<Session>(content_, setup, launch_.bot, launch_.execution), {});
    if (!launch_.same_seed) launch_.setup.seed = scramble(launch_.setup.seed + 1);
}

void Flow::resume(const Archive& archive, Reels reels_held) {
    Suspended suspended = read_suspended(archive, content_);
    Crew crew = archive.naming_faults(
        [&] { return unpack_crew(suspended.snapshot.controller, suspended.snapshot.state.players.size()); });
    crew.skill = launch_.bot; // a human takes over from a bot, unless a bot was requested

    // "Play again" then repeats the same choices, if the loaded content still has them.
    recall_choices(suspended.snapshot.record);
    enter(std::make_unique<Session>(std::move(suspended), crew, launch_.execution), std::move(reels_held));
    if (in_control()) panels_.push(pause_panel(keeping_of(*session_)));
    if (flags_differ_from_run())
        toast_ = {"This run keeps the options that it began with. The command line's apply to new runs", 8};
}

/// Compares string ids, because a resumed run may have its own content.
bool Flow::flags_differ_from_run() const {
    const Content& own = session_->run().content();
    const Setup& run = session_->run().state().setup;
    const Setup& asked = launch_.setup;
    const auto differs = [&]<class Def>(Id<Def> named, Id<Def> played) {
        return named && (!played || catalog_of<Def>(*content_).id_of(named) != catalog_of<Def>(own).id_of(played));
    };
    const auto lacks = [&](const auto& gift) {
        return std::ranges::none_of(run.gifts.held, [&](const auto& held) {
            return label_of(own, held.id).id == label_of(*content_, gift.id).id;
        });
    };
    return differs(launch_.named.stage, run.stage) || differs(launch_.named.character, run.characters.front()) ||
           differs(launch_.named.difficulty, run.difficulty) || (launch_.same_seed && asked.seed != run.seed) ||
           (asked.mortality == Mortality::invulnerable && run.mortality != asked.mortality) ||
           (launch_.named.players && *launch_.named.players != std::ssize(run.characters)) ||
           std::ranges::any_of(asked.gifts.held, lacks) || (launch_.named.assist && !run.assist);
}

void Flow::recall_choices(const RunRecord& record) {
    const auto recall = [&]<class Def>(Id<Def>& chosen, const Catalog<Def>& catalog, const std::string& id) {
        if (const Id<Def> found = catalog.find(id); found && !lock_on(found, holdings().career, *content_))
            chosen = found;
    };
    if (!launch_.named.stage) recall(launch_.setup.stage, content_->stages, record.stage);
    if (!launch_.named.character) recall(launch_.setup.characters.front(), content_->characters, record.character);
    if (!launch_.named.difficulty) recall(launch_.setup.difficulty, content_->difficulties, record.difficulty);
}

void Flow::enter(std::unique_ptr<Session> session, Reels reels_held) {
    session_ = std::move(session);
    if (home_.keeps_runs()) session_->keep(home_.steward(), std::move(reels_held));
    panels_ = PanelStack{hud_panel()};
    over_for_ = 0;
    ++serial_;
}

void Flow::interrupt(Panel panel) {
    panels_.push(std::move(panel));
    guard_.interrupt();
}

void Flow::leave_run(Intent then) {
    if (Chronicle* chronicle = session_->chronicle(); chronicle == nullptr || chronicle->suspend()) {
        if (then != Intent::quit) return show_title();
        quit_ = is_suspended_ = true;
        return;
    }
    toast_ = {};
    panels_.push(notice_panel({"The run could not be saved",
                               home_.steward().take_trouble() +
                                   ". If you leave now, what has happened here since it was last saved is lost."},
                              {{"Stay", Intent::close}, {"Leave anyway", then}}));
}

void Flow::show_rewards() {
    Chronicle* chronicle = session_->chronicle();
    if (chronicle == nullptr) return show_title();
    chronicle->settle(content_);
    const std::optional<Settlement> settlement = chronicle->settlement();
    if (!settlement) {
        show_title();
        return tell({"The run could not be recorded",
                     home_.steward().take_trouble() + ". The game will go on trying for as long as it is open."});
    }
    // These screens refer to the game's loaded content, so they cannot be shown over a run with different content.
    if (spectacle().content != content_) show_title();
    home_.refresh();
    panels_ = PanelStack{rewards_panel(*settlement, holdings())};
}

void Flow::steer_run(const Request& request, std::vector<Cue>& cues) {
    switch (request.intent) {
        case Intent::pause:
            if (session_->view().outcome != Outcome::running) return interrupt(results_of(*session_));
            // One player's pause takes the others by surprise.
            if (std::ranges::count(guests_, PadId::none) < std::ssize(guests_)) guard_.interrupt();
            return panels_.push(pause_panel(keeping_of(*session_)));
        case Intent::open_build: {
            const std::size_t seat = panels_.top().seat.index;
            panels_.push({Screen::build});
            return show_seat(seat);
        }
        case Intent::leave: return leave_run(Intent::to_title);
        case Intent::save_and_quit: return leave_run(Intent::quit);
        case Intent::ask_to_abandon: {
            const Earning earning = earning_of(session_->run().state().setup, keeping_of(*session_) == Keeping::kept);
            const std::string text =
                earning == Earning::earns ? abandon_warning() : "It ends here, and cannot be continued.";
            return panels_.push(notice_panel({"Abandon the run?", text},
                                             {{"Play on", Intent::close}, {"Abandon it", Intent::open_rewards}}));
        }
        case Intent::go_on:
            session_->go_on(cues);
            panels_ = PanelStack{hud_panel()};
            over_for_ = 0;
            return;
        default: show_rewards();
    }
}

void Flow::answer(const Request& request, std::vector<Cue>& cues) {
    Panel& panel = panels_.top();
    const float all_shown = chest_gift_at(session_->view().offer.cards.size());
    if (panel.screen == Screen::chest && panel.age < all_shown - 0.25F) {
        panel.age = all_shown; // the first press only skips the opening animation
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
    if (choice.answer == Answer::reroll) cues.push_back({sounds().reroll});
    if (choice.answer == Answer::banish) cues.push_back({sounds().banish});
    session_->choose(choice, cues);
    panels_.pop();
}

/// Plays the chest sounds that fell due in the last `seconds`.
void Flow::sound_the_chest(float seconds, std::vector<Cue>& cues) const {
    const Panel& panel = panels_.top();
    if (panel.screen != Screen::chest) return;

    const auto passed = [&](float moment) { return panel.age > moment && panel.age - seconds <= moment; };
    if (passed(0)) cues.push_back({sounds().chest_rattle});
    if (passed(chest_opens_at)) cues.push_back({sounds().chest_open});
    for (std::size_t i = 0; i < session_->view().offer.cards.size(); ++i)
        if (passed(chest_gift_at(i)))
            cues.push_back({.sound = sounds().chest_gift, .pitch = 1 + 0.125F * static_cast<float>(i)});
}

void Flow::play(const Input& input, float seconds, std::vector<Cue>& cues) {
    const View& view = session_->view();
    if (input.switch_camera && view.players.size() == 1) adjust({Intent::camera});
    session_->advance(input, settings(), seconds, cues);
    const PlayerView& self = view.players.front();
    lessons_ = {lessons_.move && self.step == Vec2{}, lessons_.fire && self.mana >= self.most_mana && !input.fire,
                lessons_.ability && !input.ability,   lessons_.camera && !input.switch_camera,
                lessons_.gems && view.level == 1,     lessons_.shrine && view.captures == 0};
    if (lessons_.are_over() && settings().lessons && session_->played_by_person()) {
        launch_.settings.lessons = false;
        home_.remember(settings());
        lessons_ = {};
    }
    if (Chronicle* chronicle = session_->chronicle(); chronicle != nullptr && view.outcome != Outcome::running) {
        if (!view.scene.may_go_on)
            chronicle->settle(content_);
        else if (over_for_ == 0)
            chronicle->save(); // it is finalized once the player has chosen whether to continue
    }
    if (session_->awaits_choice()) {
        interrupt(offer_panel(view.offer, view.players[view.offer.player.index].charges));
        show_seat(view.offer.player.index);
    }
    if (view.outcome == Outcome::running) return;

    const bool won = view.outcome == Outcome::victory &&
                     std::ranges::any_of(view.players, [](const PlayerView& player) { return player.health > 0; });
    if (over_for_ == 0) cues.push_back({won ? sounds().victory : sounds().defeat});
    over_for_ += seconds;
    if (over_for_ > (won ? victory_pause : defeat_pause)) interrupt(results_of(*session_));
}

} // namespace totality
