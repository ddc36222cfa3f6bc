/// Tells the files that the game made in a profile's folder from anyone else's. Only its own are replaced or removed.
#pragma once

#include "protocol/record.h"

#include <filesystem>

namespace totality {

/// `replays/DATE-RUN.replay`, or from number 2 on, `replays/DATE-RUN-NUMBER.replay`.
std::filesystem::path replay_path(const std::filesystem::path& profile_folder, const RunRecord& record,
                                  std::int64_t number);

/// Whether it is a plain file that holds the whole replay of just this ending of the run.
bool is_replay_of(const std::filesystem::path& file, const RunRecord& record);

/// The first number whose path is unused, or already holds this replay.
std::int64_t free_replay_number(const std::filesystem::path& profile_folder, const RunRecord& record);

/// Removes what a killed NewFile left of any file whose whole name matches a regular expression. The caller holds the
/// lock under which such files are written.
void remove_temporary_files(const std::filesystem::path& folder, const std::string& name_pattern);
void remove_temporary_replays(const std::filesystem::path& profile_folder);

} // namespace totality
