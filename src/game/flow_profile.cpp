/// Handles the profile's screens: the collection, continuing a run, replays, recovery and reset.
#include "client/ui/book.h"
#include "client/ui/replay_bar.h"
#include "client/ui/rewards.h"
#include "game/flow.h"

namespace totality {

void Flow::open_leaf(Leaf leaf, int page) {
    Panel panel = leaf_panel(leaf, page, holdings(), *content_);
    if (!std::holds_alternative<Opening>(panels_.top().matter)) {
        panel.focus = 0;
        return panels_.push(std::move(panel));
    }
    // On the same tab, the focus stays on the control at the same position.
    const Panel& old = panels_.top();
    if (std::get<Opening>(old.matter).leaf == leaf) {
        const Control& focused = old.controls[old.focus];
        const auto same =
            std::ranges::find(panel.controls, focused.box.low, [](const Control& control) { return control.box.low; });
        if (same != panel.controls.end()) panel.focus = static_cast<int>(same - panel.controls.begin());
    }
    panel.age = old.age;
    panels_.top() = std::move(panel);
}

/// Controls refer to runs by index in the profile view, so those panels are rebuilt whenever it is refreshed.
void Flow::renew_panels() {
    panels_.renew([&](const Panel& panel) -> std::optional<Panel> {
        if (panel.screen == Screen::title) return title_panel(holdings());
        if (const auto* settlement = std::get_if<Settlement>(&panel.matter))
            return rewards_panel(*settlement, holdings());
        if (const auto* opening = std::get_if<Opening>(&panel.matter))
            return leaf_panel(opening->leaf, opening->page, holdings(), *content_);
        return std::nullopt;
    });
}

void Flow::offer_recovery() {
    std::vector<Control> controls{{"Start afresh", Intent::start_afresh}, {"Quit", Intent::quit}};
    const std::optional<std::int64_t> backup = home_.backup();
    if (backup) controls.insert(controls.begin(), {"Use the backup", Intent::restore});
    panels_.push(notice_panel({"Your profile cannot be read",
                               home_.damage() + ". " +
                                   (backup ? "There is a backup from " + date_text(*backup) : "There is no backup") +
                                   ". Whatever you choose, the damaged file is kept."},
                              controls, std::nullopt));
}

void Flow::continue_run(int index) {
    HeldRun held;
    if (!home_.steward().attempt([&](Profile& profile) { held = profile.held(holdings().runs[index]); })) {
        home_.refresh();
        return renew_panels();
    }
    try {
        resume(Archive{suspended_format, "The suspended run", held.snapshot}, std::move(held.reels));
    } catch (const BadFile& problem) {
        panels_.push(notice_panel(
            {"It cannot be continued", problem.what()},
            {{"Leave it", Intent::close}, {.label = "Discard it", .intent = Intent::discard, .subject = index}}));
    }
}

std::string Flow::abandon_warning() {
    home_.refresh();
    const Run& run = session_->run();
    const auto any_record = [&](auto test) {
        return std::ranges::any_of(holdings().runs,
                                   [&](const RunRecord& record) { return record.run == run.id() && test(record); });
    };
    if (any_record([](const RunRecord& record) { return record.paid; }))
        return "It ends here, and cannot be continued. This run was paid when it ended before, so it earns nothing "
               "more.";
    if (!has_won(run.state()) && any_record([&](const RunRecord& record) { return record.ticks > run.now(); }))
        return "This save ends here. Another save of the run has got further: that one stays, and is paid when it "
               "ends.";
    return "It ends here, and cannot be continued. You keep what it has earned so far.";
}

void Flow::watch(const std::shared_ptr<Playback>& playback) {
    viewer_ = std::make_unique<Viewer>(playback);
    panels_.push(replay_panel(viewer_->bar()));
    ++serial_;
}

void Flow::stop_watching() {
    quit_ = !session_;
    if (quit_) return;
    viewer_.reset();
    panels_.pop();
    ++serial_;
}

void Flow::play_replay(const Input& input, float seconds, std::vector<Cue>& cues) {
    if (input.switch_camera) adjust({Intent::camera});
    if (input.ability) viewer_->grant({Intent::hold});
    viewer_->advance(seconds, cues);
    panels_.top().matter = viewer_->bar();
}

void Flow::browse(const Request& request, std::vector<Cue>& cues) {
    const auto run = [&] { return holdings().runs[request.subject]; };
    switch (request.intent) {
        case Intent::open_leaf: return open_leaf(static_cast<Leaf>(request.subject), 0);
        case Intent::turn_page: return open_leaf(std::get<Opening>(panels_.top().matter).leaf, request.subject);
        case Intent::resume: return continue_run(request.subject);
        case Intent::watch: return watch(std::make_shared<Playback>(Archive{replay_format, run().replay}, content_));
        case Intent::ask_to_reset:
            return panels_.push(notice_panel(
                {"Erase all progress?",
                 "Your achievements, unlocks, coins, keepsakes, history and suspended runs will all be forgotten."},
                {{"Keep them", Intent::close}, {"Erase them", Intent::reset}}));
        case Intent::buy:
            home_.change([&](Profile& profile) {
                if (profile.buy(Id<KeepsakeDef>::at(request.subject), *content_))
                    cues.push_back({content_->rules().moments.bought});
            });
            break;
        case Intent::refund: home_.change(&Profile::refund); break;
        case Intent::keep:
            home_.change([record = run()](Profile& profile) { profile.keep_replay(record.run, !record.kept); });
            break;
        case Intent::discard:
            home_.change([record = run()](Profile& profile) { profile.discard(record); });
            panels_.pop();
            break;
        case Intent::reset:
            home_.change([&](Profile& profile) {
                toast_ = {"Erased. A copy of what there was is in " + profile.reset().string(), 8};
            });
            panels_.pop();
            break;
        default:
            if (const auto aside =
                    home_.recover(request.intent == Intent::restore ? Recovery::from_backup : Recovery::afresh);
                !aside.empty())
                toast_ = {"The damaged file is now " + aside.string(), 8};
            panels_.pop();
            if (!home_.damage().empty()) offer_recovery();
    }
    renew_panels();
}

} // namespace totality
