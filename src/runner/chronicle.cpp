#include "runner/chronicle.h"

#include "content/load.h"
#include "runner/accounts.h"
#include "runner/snapshot.h"

namespace totality {
namespace {

bool is_save_point(const Event& event) {
    const auto* came = std::get_if<event::Came>(&event);
    return came != nullptr && came->moment == Moment::rested;
}

/// A run loaded from a file may be in exactly the same state as one of the profile's saves. If so, it continues that
/// save, and this returns the save's chunks.
Reels reels_leading_to(const State& state, RunId run, const std::shared_ptr<const Content>& content, Profile& profile) {
    try {
        for (const RunRecord& save : profile.suspended()) {
            if (save.run != run || save.ticks != state.now) continue;
            HeldRun held = profile.held(save);
            const Archive archive{suspended_format, profile.name(), held.snapshot};
            if (hash_of_content(*read_content(archive, content)) == hash_of_content(*content) &&
                state_hash(read_state(archive, *content)) == state_hash(state))
                return std::move(held.reels);
        }
    } catch (const BadFile&) {
        return {}; // an unreadable save is left alone, and the run gets a new one
    }
    return {};
}

} // namespace

Chronicle::Chronicle(const Run& run, std::shared_ptr<const Content> content, Steward& steward, Controller controller,
                     Reels reels_held)
    : run_(run), steward_(steward), controller_(std::move(controller)), recorder_(run),
      desk_(std::make_shared<Desk>(Desk{.reels = std::move(reels_held)})), saved_at_(run.now()) {
    steward_.post([desk = desk_, carried = std::move(content), state = run.state(), id = run.id()](Profile& profile) {
        desk->edition = carried;
        desk->content = sealed_content(*carried);
        if (desk->reels.empty()) desk->reels = reels_leading_to(state, id, carried, profile);
        if (desk->reels.empty()) desk->reels.push_back(replay_opening(state, state.now == Tick{}, desk->content));
    });
}

Chronicle::Chronicle(const Run& run, std::shared_ptr<const Content> content, Controller controller, Chronicle& before)
    : run_(run), steward_(before.steward_), controller_(std::move(controller)), recorder_(run), desk_(before.desk_),
      saved_at_(before.saved_at_) {
    before.cut_reel();
    steward_.post([desk = desk_, carried = std::move(content), state = run.state()](Profile&) {
        desk->reels.push_back(replay_edition(state, *desk->edition, *carried));
        desk->edition = carried;
        desk->content = sealed_content(*carried);
    });
    cut_reel(true);
}

void Chronicle::cut_reel(bool reloaded, std::shared_ptr<const State> copy) {
    has_reel_ = true;
    auto reel = std::make_shared<Reel>(recorder_.cut(std::move(copy)));
    reel->heading.reloaded = reloaded;
    if (steward_.keeps_files())
        steward_.post([desk = desk_, reel](Profile&) { desk->reels.push_back(sealed_reel(std::move(*reel))); });
}

void Chronicle::note(std::span<const Command> commands, const Events& events) {
    if (settled_) return;
    recorder_.note(commands, events);
    if (run_.now() - saved_at_ >= autosave_interval || std::ranges::any_of(events, is_save_point))
        save();
    else if (recorder_.is_full())
        cut_reel();
}

void Chronicle::save() {
    if (settled_) return;
    const auto snapshot = std::make_shared<const Snapshot>(snapshot_of(run_, controller_()));
    if (!recorder_.is_empty()) cut_reel(false, {snapshot, &snapshot->state});
    saved_at_ = run_.now();
    steward_.post([desk = desk_, snapshot](Profile& profile) {
        desk->saved = false;
        profile.suspend(snapshot->record, suspended_bytes(*snapshot, desk->content), desk->reels, *desk->edition);
        desk->saved = true;
    });
}

bool Chronicle::suspend() {
    save();
    steward_.post([desk = desk_](Profile& profile) {
        if (desk->saved) profile.tidy_up(); // so that the backup includes this save
    });
    steward_.finish();
    return settled_ || desk_->saved;
}

void Chronicle::settle(const std::shared_ptr<const Content>& judge) {
    if (std::exchange(settled_, true)) return;
    if (!recorder_.is_empty() || !has_reel_) cut_reel();
    RunRecord record = record_of(run_);
    if (record.outcome == Ending::running) record.outcome = Ending::abandoned;
    steward_.post([desk = desk_, record](Profile&) { desk->reels.push_back(replay_closing(record)); });
    steward_.insist_on([desk = desk_, record, counts = counts_of(run_), judge](Profile& profile) {
        desk->settlement = profile.settle(record, counts, *desk->edition, *judge, desk->reels);
    });
    steward_.post(&Profile::tidy_up);
}

std::optional<Settlement> Chronicle::settlement() {
    steward_.finish();
    return desk_->settlement;
}

ReplayWriter::ReplayWriter(const Run& run, const Output& file) : run_(run), file_(file), recorder_(run) {
    file_.append(replay_opening(run.state(), run.now() == Tick{}, sealed_content(run.content())));
}

void ReplayWriter::note(std::span<const Command> commands, const Events& events) {
    recorder_.note(commands, events);
    if (recorder_.is_full()) file_.append(sealed_reel(recorder_.cut()));
}

void ReplayWriter::finish() {
    file_.append(sealed_reel(recorder_.cut()) + replay_closing(record_of(run_)));
    file_.commit();
}

} // namespace totality
