/// The profile's database file: creation, integrity checks, migration, backup, and recovery from damage.
#pragma once

#include "store/database.h"

#include <optional>
#include <span>

namespace totality {

/// One SQL script per schema version, each upgrading from the version before.
std::span<const std::string_view> profile_schema();

std::filesystem::path profile_path(const std::filesystem::path& folder);
/// Whether a file has the name of a profile or of its backup, and so is not a copy that was set aside.
bool is_live_profile_file(const std::filesystem::path& file);

/// Whether a folder holds a profile or its backup. Also true if the folder is inaccessible, because it might.
bool has_profile(const std::filesystem::path& folder);

/// Opens the profile in a folder, creating it if needed. With no folder, it is held in memory. An older version is
/// copied to profile.vN.db (or profile.vN.M.db if that holds something else) and then migrated in one transaction. If
/// the migration cannot be written, the profile is opened read-only. Throws `FileError` for a foreign or newer file and
/// `DamagedDatabase` for a damaged one, and modifies neither.
Database open_profile(const std::filesystem::path& folder, std::span<const std::string_view> schema = profile_schema());

/// Tags the open transaction's changes with a random token. Tokens distinguish later states of this profile from other
/// profiles and from its own older copies.
void add_revision(Database& database);

/// Unless the profile descends from the backup, moves the backup to a new name and returns that name. For this and
/// `back_up_profile`, the caller must hold the write lock and must not have changed anything under it.
std::optional<std::filesystem::path> set_aside_unrelated_backup(Database& database,
                                                                const std::filesystem::path& folder);
/// Replaces the backup, and removes any partial copy left by a killed process.
void back_up_profile(Database& database, const std::filesystem::path& folder);

/// When the backup was made, in seconds since 1970. Empty if there is no valid backup.
std::optional<std::int64_t> backup_date(const std::filesystem::path& folder);

enum class Recovery : std::uint8_t { from_backup, from_scratch };

/// Moves the profile to an unused name, then restarts from the backup or from scratch. Starting from scratch moves the
/// backup aside too. Returns the profile's new path, or an empty path if there was none to move. Throws `FileError`.
std::filesystem::path recover_profile(const std::filesystem::path& folder, Recovery recovery);

/// Returns the first unused path of the form NAME.1.db, NAME.2.db and so on.
std::filesystem::path unused_db_path(const std::filesystem::path& folder, std::string_view name);

} // namespace totality
