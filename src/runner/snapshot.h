/// Serializes a run at any step, so that this release or a later one can resume it, with or without its mods. Also
/// writes and reads the sections that replays share with snapshots.
#pragma once

#include "protocol/run_record.h"
#include "runner/run.h"
#include "store/archive.h"

namespace totality {

/// Holds copies, so that the run can continue while they are written.
struct Snapshot {
    RunRecord record;
    State state;
    RunSummary log;
    Column controller; ///< the caller's own state for resuming: its bots' memory
};

Snapshot snapshot_of(const Run& run, Column controller);
/// The same, reusing the memory of `into`.
void take_snapshot(const Run& run, Column controller, Snapshot& into);

/// The archive section that carries a run's content. It is the same in suspended runs and replays.
std::string serialize_content(const Content& content);

/// The same, with the large assets that a profile would keep apart. It is for a file that must stand alone.
std::string serialize_content_and_assets(const Content& content);

/// An archive that holds only content, for `read_content`. The largest assets are left out if they would take more than
/// `max_asset_total` bytes.
std::string serialize_content_file(const Content& content, std::size_t max_asset_total);

/// Returns a complete suspended-run file.
std::string serialize_snapshot(const Snapshot& snapshot, const std::string& content_section);
/// The same, as a job. The arguments are not read before its first step, and must outlive its last.
JobStep serialize_snapshot_in_steps(const Snapshot& snapshot, const std::string& content_section, std::string& out);

struct SuspendedRun {
    std::shared_ptr<const Content> content;
    Snapshot snapshot;
};

/// Unpacks a state of the current version, validates it, and rebuilds what is not stored. Throws `CorruptData`.
State unpack_state(const Column& column, const Content& content);

/// These read from either format, validate what they read, and throw `FileError`.
/// A replay has one revision of its content, config and terrain for its start, and another for each reload.
/// If the stored content equals `known`, `known` itself is returned, so that data derived from it can be reused. An
/// asset that is not in the archive, in `known` or beside the file stays missing.
std::shared_ptr<const Content> read_content(const Archive& archive, const std::shared_ptr<const Content>& known = {},
                                            std::size_t content_revision = 0);
RunRecord read_record(const Archive& archive);
RunConfig read_run_config(const Archive& archive, const Content& content, std::size_t content_revision = 0);
State read_state(const Archive& archive, const Content& content, std::size_t index = 0);
Terrain read_terrain(const Archive& archive, const Content& content, std::size_t content_revision = 0);

/// Needs no content section.
Snapshot read_snapshot(const Archive& archive, const Content& content);
SuspendedRun read_suspended(const Archive& archive, const std::shared_ptr<const Content>& known = {});

/// Remaps the run to new content using `remap_state`. Throws `CorruptData`.
SuspendedRun reload_run(const Run& run, std::shared_ptr<const Content> content);

/// The content must outlive the run.
Run resume_run(const Content& content, Snapshot snapshot, ExecutionOptions execution = {});

/// The sections that start a replay. They include the state only if the run has already been stepped.
std::string serialize_replay_header(const State& state, bool from_the_start, std::string_view content_section);
/// The sections of a new content revision. Only the kinds of content that changed are stored.
std::string serialize_content_revision(const State& state, const Content& old, const Content& content);
/// The section that ends a replay.
std::string serialize_replay_footer(const RunRecord& record);

} // namespace totality
