#include "runner/autosave.h"

#include "content/loading/load_content.h"
#include "runner/run_stats.h"
#include "runner/snapshot.h"

namespace totality {
namespace {

bool is_save_point(const Event& event) {
    const auto* world_event = std::get_if<event::World>(&event);
    return world_event != nullptr && world_event->kind == WorldEventKind::rested;
}

/// A run loaded from a file may be in exactly the same state as one of the profile's saves. If so, it continues that
/// save, and this returns the save's chunks.
EncodedChunks chunks_of_matching_save(const State& state, RunId run, const std::shared_ptr<const Content>& content,
                                      Profile& profile) {
    try {
        for (const RunRecord& save : profile.suspended_runs()) {
            if (save.run != run || save.ticks != state.now) continue;
            SavedRun saved_run = profile.load_save(save);
            const Archive archive{suspended_format, profile.name(), saved_run.snapshot};
            if (hash_of_content(*read_content(archive, content)) == hash_of_content(*content) &&
                state_hash(read_state(archive, *content)) == state_hash(state))
                return std::move(saved_run.chunks);
        }
    } catch (const FileError&) {
        return {}; // an unreadable save is left alone, and the run gets a new one
    }
    return {};
}

} // namespace

EarlierSave find_earlier_save(const Run& run, const std::shared_ptr<const Content>& content, Profile& profile) {
    try {
        for (const RunRecord& save : profile.suspended_runs()) {
            if (save.run != run.id()) continue;
            SavedRun saved_run = profile.load_save(save);
            const SuspendedRun saved = read_suspended({suspended_format, profile.name(), saved_run.snapshot}, content);
            const bool can_extend_replay = save.ticks <= run.now() && saved.content == content;
            return EarlierSave{seats_sharing_camera(saved.snapshot.state, saved.snapshot.log.seat),
                               can_extend_replay ? std::move(saved_run.chunks) : EncodedChunks{}};
        }
    } catch (const FileError&) {
        return {}; // an unreadable save is left alone
    }
    return {};
}

RunSaver::RunSaver(const Run& run, std::shared_ptr<const Content> content, ProfileWriter& writer,
                   ControllerSerializer controller, EncodedChunks saved_chunks)
    : run_(run), writer_(writer), controller_(std::move(controller)), recorder_(run),
      shared_(std::make_shared<SharedState>(SharedState{.chunks = std::move(saved_chunks)})), saved_at_(run.now()) {
    writer_.post(
        [shared = shared_, run_content = std::move(content), state = run.state(), id = run.id()](Profile& profile) {
            shared->content = run_content;
            shared->content_section = serialize_content(*run_content);
            if (shared->chunks.empty()) shared->chunks = chunks_of_matching_save(state, id, run_content, profile);
            if (shared->chunks.empty())
                shared->chunks.push_back(serialize_replay_header(state, state.now == Tick{}, shared->content_section));
        });
}

RunSaver::RunSaver(const Run& run, std::shared_ptr<const Content> content, ControllerSerializer controller,
                   RunSaver& before)
    : run_(run), writer_(before.writer_), controller_(std::move(controller)), recorder_(run), shared_(before.shared_),
      saved_at_(before.saved_at_) {
    before.end_chunk();
    writer_.post(
        [shared = shared_, run_content = std::move(content), state = run.state(), id = run.id()](Profile& profile) {
            shared->chunks.push_back(serialize_content_revision(state, *shared->content, *run_content));
            const std::shared_ptr<const Content> replaced = std::exchange(shared->content, run_content);
            shared->content_section = serialize_content(*run_content);
            profile.keep_assets(id, *replaced);
        });
    end_chunk(true);
}

void RunSaver::end_chunk(bool reloaded, std::shared_ptr<const State> copy) {
    has_chunk_ = true;
    ReplayChunk chunk = recorder_.end_chunk(std::move(copy));
    chunk.header.reloaded = reloaded;
    if (!writer_.is_persistent()) return;
    const auto bytes = std::make_shared<std::string>();
    writer_.post_after(serialize_chunk_in_steps(std::move(chunk), *bytes),
                       [shared = shared_, bytes](Profile&) { shared->chunks.push_back(std::move(*bytes)); });
}

void RunSaver::record_step(std::span<const Command> commands, const Events& events) {
    if (finalized_) return;
    recorder_.record_step(commands, events);
    if (run_.now() - saved_at_ >= autosave_interval || std::ranges::any_of(events, is_save_point))
        save();
    else if (recorder_.is_full())
        end_chunk();
}

void RunSaver::end_recorded_steps() {
    if (!finalized_ && recorder_.has_steps()) end_chunk();
}

void RunSaver::save() {
    if (finalized_) return;
    const std::shared_ptr<Snapshot> snapshot = snapshots_.acquire();
    take_snapshot(run_, controller_(), *snapshot);
    if (!recorder_.is_empty()) end_chunk(false, {snapshot, &snapshot->state});
    saved_at_ = run_.now();
    const auto bytes = std::make_shared<std::string>();
    writer_.post_after(in_sequence({single_step([shared = shared_] { shared->saved = false; }),
                                    serialize_snapshot_in_steps(*snapshot, shared_->content_section, *bytes)}),
                       [shared = shared_, snapshot, bytes, used = upgrades_used_up_by(run_)](Profile& profile) {
                           profile.suspend(snapshot->record, *bytes, shared->chunks, *shared->content, used);
                           shared->saved = true;
                       });
}

bool RunSaver::suspend() {
    save();
    writer_.post([shared = shared_](Profile& profile) {
        if (shared->saved) profile.run_maintenance(); // so that the backup includes this save
    });
    writer_.flush();
    return finalized_ || shared_->saved;
}

void RunSaver::finalize(const std::shared_ptr<const Content>& current_content) {
    if (std::exchange(finalized_, true)) return;
    if (!recorder_.is_empty() || !has_chunk_) end_chunk();
    RunRecord record = make_run_record(run_);
    if (record.outcome == RunStatus::running) record.outcome = RunStatus::abandoned;
    writer_.post([shared = shared_, record](Profile&) { shared->chunks.push_back(serialize_replay_footer(record)); });
    writer_.post_with_retry([shared = shared_, record, counts = run_stat_counters(run_),
                             variables = profile_variable_changes(run_), current_content](Profile& profile) {
        shared->rewards =
            profile.finalize_run(record, counts, *shared->content, *current_content, shared->chunks, variables);
    });
    writer_.post(&Profile::run_maintenance);
}

std::optional<RunRewards> RunSaver::rewards() {
    writer_.flush();
    return shared_->rewards;
}

ReplayWriter::ReplayWriter(const Run& run, const Output& file) : run_(run), file_(file), recorder_(run) {
    file_.append(
        serialize_replay_header(run.state(), run.now() == Tick{}, serialize_content_and_assets(run.content())));
}

void ReplayWriter::record_step(std::span<const Command> commands, const Events& events) {
    recorder_.record_step(commands, events);
    if (recorder_.is_full()) file_.append(serialize_chunk(recorder_.end_chunk()));
}

void ReplayWriter::end_recorded_steps() {
    if (recorder_.has_steps()) file_.append(serialize_chunk(recorder_.end_chunk()));
}

void ReplayWriter::finish() {
    file_.append(serialize_chunk(recorder_.end_chunk()) + serialize_replay_footer(make_run_record(run_)));
    file_.commit();
}

} // namespace totality
