/// Names the replay files in a profile folder, and distinguishes the game's own files there from the user's. The game
/// replaces or deletes only its own.
#pragma once

#include "protocol/run_record.h"

#include <filesystem>

namespace totality {

/// `replays/DATE-RUN.replay`, or from number 2 on, `replays/DATE-RUN-NUMBER.replay`.
std::filesystem::path replay_path(const std::filesystem::path& profile_folder, const RunRecord& record,
                                  std::int64_t number);

/// Whether `file` is a regular file that holds the complete replay for exactly this result of the run.
bool is_replay_of(const std::filesystem::path& file, const RunRecord& record);

/// The first number whose path is unused, or already holds this replay.
std::int64_t free_replay_number(const std::filesystem::path& profile_folder, const RunRecord& record);

/// Removes the temporary files that an interrupted `AtomicFile` left for any file whose full name matches the regular
/// expression. The caller must hold the lock under which such files are written.
void remove_temporary_files(const std::filesystem::path& folder, const std::string& name_pattern);
void remove_temporary_replays(const std::filesystem::path& profile_folder);

} // namespace totality
