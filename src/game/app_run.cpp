/// Handles a run's screens: choosing it, playing it, and leaving or ending it.
#include "client/ui/character_select_screen.h"
#include "client/ui/difficulty_select_screen.h"
#include "client/ui/loadout_screen.h"
#include "client/ui/offer_screens.h"
#include "client/ui/rewards_screen.h"
#include "client/ui/stage_select_screen.h"
#include "game/app.h"
#include "runner/run_stats.h"

namespace totality {
namespace {

/// Seconds between the end of a run and the results screen.
constexpr float defeat_pause = 1.2F;
constexpr float victory_pause = 4.5F;

RunSaving save_mode_of(const RunSession& session) {
    return session.saver() != nullptr ? RunSaving::saved : RunSaving::unsaved;
}

Panel results_panel_for(const RunSession& session) {
    return results_panel(session.view().mode.can_continue, save_mode_of(session));
}

RewardMode earning_mode_of(const RunConfig& config, bool is_saved) {
    return is_saved && !is_practice(config) ? RewardMode::earning : RewardMode::practice;
}

template <class Def> Panel with_unlocked(Id<Def> named, UiAction action, Panel panel) {
    for (Control& control : panel.controls)
        if (named && control.action == action && Id<Def>::at(control.subject) == named) control.locked = false;
    return panel;
}

} // namespace

void App::handle_run_selection(const UiEvent& ui_event) {
    RunConfig& config = launch_.run_config;
    const MetaProgress& progress = profile_view().meta_progress;
    const CommandLineChoices& cli_choices = launch_.cli_choices;
    const auto ask_for_character = [&](std::size_t player_index) {
        panels_.push(with_unlocked(cli_choices.character, UiAction::select_character,
                                   characters_panel(*content_, progress, config.characters[player_index])));
        set_panel_player(player_index);
    };
    switch (ui_event.action) {
        case UiAction::open_stages:
            return panels_.push(with_unlocked(cli_choices.stage, UiAction::select_stage,
                                              stages_panel(*content_, progress, config.stage)));
        case UiAction::select_stage: config.stage = Id<StageDef>::at(ui_event.subject); return ask_for_character(0);
        case UiAction::select_character:
            config.characters[panels_.top().player.index] = Id<CharacterDef>::at(ui_event.subject);
            if (const std::size_t next = panels_.top().player.index + 1; next < config.characters.size())
                return ask_for_character(next);
            if (content_->difficulties.size() == 0) return start_run();
            return panels_.push(with_unlocked(cli_choices.difficulty, UiAction::select_difficulty,
                                              difficulties_panel(*content_, progress, config.stage, config.difficulty,
                                                                 earning_mode_of(config, user_data_.saves_runs()))));
        case UiAction::select_difficulty: config.difficulty = Id<DifficultyDef>::at(ui_event.subject); [[fallthrough]];
        default: start_run();
    }
}

void App::start_run() {
    RunConfig config = user_data_.saves_runs()
                           ? apply_meta_progress(launch_.run_config, profile_view().meta_progress, *content_)
                           : launch_.run_config;
    config.assist = settings().assist;
    if (launch_.skip_title) config.locked.clear();
    enter_session(std::make_unique<RunSession>(content_, config, launch_.bot, launch_.execution), {});
    if (!launch_.same_seed) launch_.run_config.seed = mix_bits(launch_.run_config.seed + 1);
}

void App::resume(const Archive& archive, EncodedChunks saved_chunks) {
    SuspendedRun suspended = read_suspended(archive, content_);
    BotPartyState bot_state = archive.with_file_errors(
        [&] { return unpack_bot_party(suspended.snapshot.controller, suspended.snapshot.state.players.size()); });
    bot_state.skill = launch_.bot; // a human takes over from a bot, unless a bot was requested

    // "Play again" then repeats the same choices, if the loaded content still has them.
    restore_choices(suspended.snapshot.record);
    enter_session(std::make_unique<RunSession>(std::move(suspended), bot_state, launch_.execution),
                  std::move(saved_chunks));
    if (in_control()) panels_.push(pause_panel(save_mode_of(*session_)));
    if (flags_differ_from_run())
        toast_ = {"This run keeps the options that it began with. The command line's apply to new runs", 8};
}

/// Compares string ids, because a resumed run may have its own content.
bool App::flags_differ_from_run() const {
    const Content& own = session_->run().content();
    const RunConfig& run = session_->run().state().config;
    const RunConfig& asked = launch_.run_config;
    const auto differs = [&]<class Def>(Id<Def> named, Id<Def> played) {
        return named && (!played || catalog_of<Def>(*content_).id_of(named) != catalog_of<Def>(own).id_of(played));
    };
    const auto lacks = [&](const auto& grantable) {
        return std::ranges::none_of(run.starting_items.held, [&](const auto& held) {
            return label_of(own, held.id).id == label_of(*content_, grantable.id).id;
        });
    };
    return differs(launch_.cli_choices.stage, run.stage) ||
           differs(launch_.cli_choices.character, run.characters.front()) ||
           differs(launch_.cli_choices.difficulty, run.difficulty) || (launch_.same_seed && asked.seed != run.seed) ||
           (asked.mortality == Mortality::invulnerable && run.mortality != asked.mortality) ||
           (launch_.cli_choices.players && *launch_.cli_choices.players != std::ssize(run.characters)) ||
           std::ranges::any_of(asked.starting_items.held, lacks) || (launch_.cli_choices.assist && !run.assist);
}

void App::restore_choices(const RunRecord& record) {
    const auto recall = [&]<class Def>(Id<Def>& chosen, const Catalog<Def>& catalog, const std::string& id) {
        if (const Id<Def> found = catalog.find(id);
            found && !locking_achievement(found, profile_view().meta_progress, *content_))
            chosen = found;
    };
    if (!launch_.cli_choices.stage) recall(launch_.run_config.stage, content_->stages, record.stage);
    if (!launch_.cli_choices.character)
        recall(launch_.run_config.characters.front(), content_->characters, record.character);
    if (!launch_.cli_choices.difficulty)
        recall(launch_.run_config.difficulty, content_->difficulties, record.difficulty);
}

void App::enter_session(std::unique_ptr<RunSession> session, EncodedChunks saved_chunks) {
    session_ = std::move(session);
    if (user_data_.saves_runs()) session_->enable_saving(user_data_.writer(), std::move(saved_chunks));
    panels_ = PanelStack{hud_panel()};
    seconds_since_run_end_ = 0;
    ++serial_;
}

void App::interrupt_with(Panel panel) {
    panels_.push(std::move(panel));
    guard_.interrupt();
}

void App::leave_run(UiAction then) {
    if (RunSaver* saver = session_->saver(); saver == nullptr || saver->suspend()) {
        if (then != UiAction::quit) return show_title();
        quit_ = is_suspended_ = true;
        return;
    }
    toast_ = {};
    panels_.push(notice_panel({"The run could not be saved",
                               user_data_.writer().take_error() +
                                   ". If you leave now, what has happened here since it was last saved is lost."},
                              {{"Stay", UiAction::close}, {"Leave anyway", then}}));
}

void App::show_rewards() {
    RunSaver* saver = session_->saver();
    if (saver == nullptr) return show_title();
    saver->finalize(content_);
    const std::optional<RunRewards> rewards = saver->rewards();
    if (!rewards) {
        show_title();
        return show_notice(
            {"The run could not be recorded",
             user_data_.writer().take_error() + ". The game will go on trying for as long as it is open."});
    }
    // These screens refer to the game's loaded content, so they cannot be shown over a run with different content.
    if (render_scene().content != content_) show_title();
    user_data_.refresh();
    panels_ = PanelStack{rewards_panel(*rewards, profile_view())};
}

void App::handle_run_action(const UiEvent& ui_event) {
    switch (ui_event.action) {
        case UiAction::pause:
            if (session_->view().outcome != Outcome::running) return interrupt_with(results_panel_for(*session_));
            // One player's pause takes the others by surprise.
            if (std::ranges::count(guest_pads_, PadId::none) < std::ssize(guest_pads_)) guard_.interrupt();
            return panels_.push(pause_panel(save_mode_of(*session_)));
        case UiAction::open_loadout: {
            const std::size_t player_index = panels_.top().player.index;
            panels_.push({Screen::build});
            return set_panel_player(player_index);
        }
        case UiAction::leave: return leave_run(UiAction::to_title);
        case UiAction::save_and_quit: return leave_run(UiAction::quit);
        case UiAction::ask_to_abandon: {
            const RewardMode earning =
                earning_mode_of(session_->run().state().config, save_mode_of(*session_) == RunSaving::saved);
            const std::string text =
                earning == RewardMode::earning ? abandon_warning() : "It ends here, and cannot be continued.";
            return panels_.push(notice_panel({"Abandon the run?", text},
                                             {{"Play on", UiAction::close}, {"Abandon it", UiAction::open_rewards}}));
        }
        case UiAction::continue_endless:
            session_->continue_after_victory();
            panels_ = PanelStack{hud_panel()};
            seconds_since_run_end_ = 0;
            return;
        default: show_rewards();
    }
}

void App::handle_offer_action(const UiEvent& ui_event, std::vector<Cue>& cues) {
    Panel& panel = panels_.top();
    const float all_shown = chest_item_at(session_->view().offer.cards.size());
    if (panel.screen == Screen::chest && panel.age < all_shown - 0.25F) {
        panel.age = all_shown; // the first press only skips the opening animation
        return;
    }
    if (ui_event.action == UiAction::banish) {
        panel.banishing = !panel.banishing;
        panel.focus = 0;
        return;
    }

    OfferChoice choice{ui_event.index, panel.banishing ? OfferAction::banish : OfferAction::take};
    if (ui_event.action != UiAction::choose)
        choice = {0, ui_event.action == UiAction::reroll ? OfferAction::reroll : OfferAction::skip};
    if (choice.action == OfferAction::reroll) cues.push_back({sounds().reroll});
    if (choice.action == OfferAction::banish) cues.push_back({sounds().banish});
    session_->choose(choice);
    panels_.pop();
}

/// Plays the chest sounds that fell due in the last `seconds`.
void App::play_chest_sounds(float seconds, std::vector<Cue>& cues) const {
    const Panel& panel = panels_.top();
    if (panel.screen != Screen::chest) return;

    const auto passed = [&](float at_seconds) { return panel.age > at_seconds && panel.age - seconds <= at_seconds; };
    if (passed(0)) cues.push_back({sounds().chest_rattle});
    if (passed(chest_opens_at)) cues.push_back({sounds().chest_open});
    for (std::size_t i = 0; i < session_->view().offer.cards.size(); ++i)
        if (passed(chest_item_at(i)))
            cues.push_back({.sound = sounds().chest_reward, .pitch = 1 + 0.125F * static_cast<float>(i)});
}

void App::update_run(const Input& input, float seconds, std::vector<Cue>& cues) {
    const View& view = session_->view();
    if (input.switch_camera && session_->local_players().size() == 1) handle_options_action({UiAction::camera});
    session_->advance(input, settings(), seconds, cues);
    const PlayerView& self = session_->primary_player();
    hints_ = {hints_.move && self.step == Vec2{}, hints_.fire && self.mana >= self.max_mana && !input.fire,
              hints_.ability && !input.ability,   hints_.camera && !input.switch_camera,
              hints_.gems && view.level == 1,     hints_.shrine && view.captures == 0};
    if (hints_.all_done() && settings().tutorial_hints && session_->has_human_player()) {
        launch_.settings.tutorial_hints = false;
        user_data_.save_settings(settings());
        hints_ = {};
    }
    if (RunSaver* saver = session_->saver(); saver != nullptr && view.outcome != Outcome::running) {
        if (!view.mode.can_continue)
            saver->finalize(content_);
        else if (seconds_since_run_end_ == 0)
            saver->save(); // it is finalized once the player has chosen whether to continue
    }
    if (session_->awaits_choice()) {
        interrupt_with(offer_panel(view.offer, view.players[view.offer.player.index].charges));
        set_panel_player(view.offer.player.index);
    }
    if (view.outcome == Outcome::running) return;

    const bool won = view.outcome == Outcome::victory &&
                     std::ranges::any_of(view.players, [](const PlayerView& player) { return player.health > 0; });
    if (seconds_since_run_end_ == 0) cues.push_back({won ? sounds().victory : sounds().defeat});
    seconds_since_run_end_ += seconds;
    if (seconds_since_run_end_ > (won ? victory_pause : defeat_pause)) interrupt_with(results_panel_for(*session_));
}

} // namespace totality
