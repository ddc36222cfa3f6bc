/// Handles the profile's screens: the collection, continuing a run, replays, recovery and reset.
#include "client/ui/collection_screen.h"
#include "client/ui/replay_bar.h"
#include "client/ui/rewards_screen.h"
#include "game/app.h"

namespace totality {

void App::open_tab(CollectionTab tab, int page) {
    Panel panel = collection_panel(tab, page, profile_view(), *content_);
    if (!std::holds_alternative<TabState>(panels_.top().data)) {
        panel.focus = 0;
        return panels_.push(std::move(panel));
    }
    // On the same tab, the focus stays on the control at the same position.
    const Panel& old = panels_.top();
    if (std::get<TabState>(old.data).tab == tab) {
        const Control& focused = old.controls[old.focus];
        const auto same =
            std::ranges::find(panel.controls, focused.box.low, [](const Control& control) { return control.box.low; });
        if (same != panel.controls.end()) panel.focus = static_cast<int>(same - panel.controls.begin());
    }
    panel.age = old.age;
    panels_.top() = std::move(panel);
}

/// Controls refer to runs by index in the profile view, so those panels are rebuilt whenever it is refreshed.
void App::rebuild_panels() {
    panels_.rebuild([&](const Panel& panel) -> std::optional<Panel> {
        if (panel.screen == Screen::title) return title_panel(profile_view());
        if (const auto* rewards = std::get_if<RunRewards>(&panel.data)) return rewards_panel(*rewards, profile_view());
        if (const auto* tab_state = std::get_if<TabState>(&panel.data))
            return collection_panel(tab_state->tab, tab_state->page_index, profile_view(), *content_);
        return std::nullopt;
    });
}

void App::offer_recovery() {
    std::vector<Control> controls{{"Start afresh", UiAction::start_new_profile}, {"Quit", UiAction::quit}};
    const std::optional<std::int64_t> backup = user_data_.backup_time();
    if (backup) controls.insert(controls.begin(), {"Use the backup", UiAction::restore});
    panels_.push(notice_panel({"Your profile cannot be read",
                               user_data_.profile_error() + ". " +
                                   (backup ? "There is a backup from " + date_text(*backup) : "There is no backup") +
                                   ". Whatever you choose, the damaged file is kept."},
                              controls, std::nullopt));
}

void App::continue_run(int index) {
    SavedRun saved_run;
    if (!user_data_.writer().run_now(
            [&](Profile& profile) { saved_run = profile.load_save(profile_view().runs[index]); })) {
        user_data_.refresh();
        return rebuild_panels();
    }
    try {
        resume(Archive{suspended_format, "The suspended run", saved_run.snapshot}, std::move(saved_run.chunks));
    } catch (const FileError& error) {
        panels_.push(notice_panel(
            {"It cannot be continued", error.what()},
            {{"Leave it", UiAction::close}, {.label = "Discard it", .action = UiAction::discard, .subject = index}}));
    }
}

std::string App::abandon_warning() {
    user_data_.refresh();
    const Run& run = session_->run();
    const auto any_record = [&](auto test) {
        return std::ranges::any_of(profile_view().runs,
                                   [&](const RunRecord& record) { return record.run == run.id() && test(record); });
    };
    if (any_record([](const RunRecord& record) { return record.finalized; }))
        return "It ends here, and cannot be continued. This run was paid when it ended before, so it earns nothing "
               "more.";
    if (!has_won(run.state()) && any_record([&](const RunRecord& record) { return record.ticks > run.now(); }))
        return "This save ends here. Another save of the run has got further: that one stays, and is paid when it "
               "ends.";
    return "It ends here, and cannot be continued. You keep what it has earned so far.";
}

void App::open_replay(const std::shared_ptr<Playback>& playback) {
    viewer_ = std::make_unique<ReplayViewer>(playback);
    panels_.push(replay_panel(viewer_->bar()));
    ++serial_;
}

void App::close_replay() {
    quit_ = !session_;
    if (quit_) return;
    viewer_.reset();
    panels_.pop();
    ++serial_;
}

void App::update_replay(const Input& input, float seconds, std::vector<Cue>& cues) {
    if (input.switch_camera) handle_options_action({UiAction::camera});
    if (input.ability) viewer_->handle({UiAction::toggle_replay_pause});
    viewer_->advance(seconds, cues);
    panels_.top().data = viewer_->bar();
}

void App::handle_profile_action(const UiEvent& ui_event, std::vector<Cue>& cues) {
    const auto run = [&] { return profile_view().runs[ui_event.subject]; };
    switch (ui_event.action) {
        case UiAction::open_tab: return open_tab(static_cast<CollectionTab>(ui_event.subject), 0);
        case UiAction::set_page: return open_tab(std::get<TabState>(panels_.top().data).tab, ui_event.subject);
        case UiAction::resume: return continue_run(ui_event.subject);
        case UiAction::watch_replay:
            return open_replay(std::make_shared<Playback>(Archive{replay_format, run().replay}, content_));
        case UiAction::ask_to_reset:
            return panels_.push(notice_panel(
                {"Erase all progress?",
                 "Your achievements, unlocks, coins, keepsakes, history and suspended runs will all be forgotten."},
                {{"Keep them", UiAction::close}, {"Erase them", UiAction::reset}}));
        case UiAction::buy:
            user_data_.modify_profile([&](Profile& profile) {
                if (profile.buy(Id<MetaUpgradeDef>::at(ui_event.subject), *content_))
                    cues.push_back({content_->rules().world_event_sounds.bought});
            });
            break;
        case UiAction::refund: user_data_.modify_profile(&Profile::refund); break;
        case UiAction::keep_replay:
            user_data_.modify_profile(
                [record = run()](Profile& profile) { profile.keep_replay(record.run, !record.kept); });
            break;
        case UiAction::discard:
            user_data_.modify_profile([record = run()](Profile& profile) { profile.discard(record); });
            panels_.pop();
            break;
        case UiAction::reset:
            user_data_.modify_profile([&](Profile& profile) {
                toast_ = {"Erased. A copy of what there was is in " + profile.reset().string(), 8};
            });
            panels_.pop();
            break;
        default:
            if (const auto aside = user_data_.recover(ui_event.action == UiAction::restore ? Recovery::from_backup
                                                                                           : Recovery::from_scratch);
                !aside.empty())
                toast_ = {"The damaged file is now " + aside.string(), 8};
            panels_.pop();
            if (!user_data_.profile_error().empty()) offer_recovery();
    }
    rebuild_panels();
}

} // namespace totality
