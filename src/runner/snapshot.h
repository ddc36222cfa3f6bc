/// Serializes a run at any step, so that this release or a later one can resume it, with or without its mods. Also
/// writes and reads the sections that replays share with snapshots.
#pragma once

#include "protocol/record.h"
#include "runner/run.h"
#include "store/archive.h"

namespace totality {

/// Holds copies, so that the run can continue while they are written.
struct Snapshot {
    RunRecord record;
    State state;
    Summary log;
    Column controller; ///< the caller's own state for resuming: its bots' memory
};

Snapshot snapshot_of(const Run& run, Column controller);

/// The archive section that carries a run's content. It is the same in suspended runs and replays.
std::string sealed_content(const Content& content);

/// Returns a complete suspended-run file.
std::string suspended_bytes(const Snapshot& snapshot, std::string_view content_section);

struct Suspended {
    std::shared_ptr<const Content> content;
    Snapshot snapshot;
};

/// These read from either format, validate what they read, and throw `BadFile`.
/// A replay has one revision of its content, config and terrain for its start, and another for each reload.
/// If the stored content equals `known`, `known` itself is returned, so that data derived from it can be reused.
std::shared_ptr<const Content> read_content(const Archive& archive, const std::shared_ptr<const Content>& known = {},
                                            std::size_t edition = 0);
RunRecord read_record(const Archive& archive);
Setup read_setup(const Archive& archive, const Content& content, std::size_t edition = 0);
State read_state(const Archive& archive, const Content& content);
Terrain read_terrain(const Archive& archive, const Content& content, std::size_t edition = 0);

Suspended read_suspended(const Archive& archive, const std::shared_ptr<const Content>& known = {});

/// Remaps the run to new content using `carried_over`. Throws `Unsound`.
Suspended reloaded(const Run& run, std::shared_ptr<const Content> content);

/// The content must outlive the run.
Run resumed(const Content& content, Snapshot snapshot, Execution execution = {});

/// The sections that start a replay. They include the state only if the run has already been stepped.
std::string replay_opening(const State& state, bool from_the_start, std::string_view content_section);
/// The sections of a new content revision. Only the kinds of content that changed are stored.
std::string replay_edition(const State& state, const Content& old, const Content& content);
/// The section that ends a replay.
std::string replay_closing(const RunRecord& record);

} // namespace totality
