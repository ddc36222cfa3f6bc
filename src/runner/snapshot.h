/// A run set down at any step, to be taken up again by this release or a later one, with or without its mods.
#pragma once

#include "protocol/record.h"
#include "runner/run.h"
#include "store/archive.h"

namespace totality {

/// Copies, so that the run can go on while they are written.
struct Snapshot {
    RunRecord record;
    State state;
    Summary log;
    Column controller; ///< whatever the caller needs in order to go on: its bots' memories
};

Snapshot snapshot_of(const Run& run, Column controller);

/// The sealed section that carries a run's content. It is the same in both formats.
std::string sealed_content(const Content& content);

/// A whole file.
std::string suspended_bytes(const Snapshot& snapshot, std::string_view content_section);

struct Suspended {
    std::shared_ptr<const Content> content;
    Snapshot snapshot;
};

/// Each of these reads from either format, checks what it reads, and throws BadFile.
/// A replay has an edition of its content, setup and map for its start, and another for each reload.
/// Content that equals `known` is `known` itself, so that what was made from it need not be made again.
std::shared_ptr<const Content> read_content(const Archive& archive, const std::shared_ptr<const Content>& known = {},
                                            std::size_t edition = 0);
RunRecord read_record(const Archive& archive);
Setup read_setup(const Archive& archive, const Content& content, std::size_t edition = 0);
State read_state(const Archive& archive, const Content& content);
Terrain read_terrain(const Archive& archive, const Content& content, std::size_t edition = 0);

Suspended read_suspended(const Archive& archive, const std::shared_ptr<const Content>& known = {});

/// The same run with other content, as `carried_over` has it. Throws Unsound.
Suspended reloaded(const Run& run, std::shared_ptr<const Content> content);

/// The content must outlive the run.
Run resumed(const Content& content, Snapshot snapshot, Execution execution = {});

/// The sections with which a replay begins: a run that has not yet been stepped needs only its setup.
std::string replay_opening(const State& state, bool from_the_start, std::string_view content_section);
/// Those of another edition. Its content has only the kinds that differ.
std::string replay_edition(const State& state, const Content& old, const Content& content);
/// The one with which it ends.
std::string replay_closing(const RunRecord& record);

} // namespace totality
