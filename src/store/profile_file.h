/// A profile's file: making it, checking it, migrating it, backing it up, and setting a damaged one aside.
#pragma once

#include "store/database.h"

#include <optional>
#include <span>

namespace totality {

/// One script for each version, which makes it from the one before.
std::span<const std::string_view> profile_schema();

/// Whether a folder holds a profile or its backup, or may, since it cannot be looked into.
bool has_profile(const std::filesystem::path& folder);

/// Makes the profile in a folder if there is none; with no folder, in memory. An older one is copied to profile.vN.db,
/// or to profile.vN.M.db if that is another, and then migrated in one transaction; where that cannot be written, it is
/// opened read-only. A foreign or newer one is a BadFile, and a damaged one a DamagedDatabase; neither is touched.
Database open_profile(const std::filesystem::path& folder, std::span<const std::string_view> schema = profile_schema());

/// Marks the open transaction's changes with a random token, by which later states of this profile are told from
/// other profiles and from its own older copies.
void add_revision(Database& database);

/// Moves the backup to a new name, which it returns, unless the profile descends from it. For this and the next, the
/// caller holds the write lock and has changed nothing under it.
std::optional<std::filesystem::path> set_aside_unrelated_backup(Database& database,
                                                                const std::filesystem::path& folder);
/// Replaces the backup, and removes any copy that a killed game left half written.
void back_up(Database& database, const std::filesystem::path& folder);

/// When the backup was made, in seconds since 1970; or nothing if there is no sound one.
std::optional<std::int64_t> backup_date(const std::filesystem::path& folder);

enum class Recovery : std::uint8_t { from_backup, afresh };

/// Moves the profile to a name that is not taken, which it returns if there was one to move, and starts again from the
/// backup or from nothing. Starting afresh sets the backup aside too. Throws BadFile.
std::filesystem::path set_aside(const std::filesystem::path& folder, Recovery recovery);

/// NAME.1.db, or the first after it that is not taken.
std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view name);

} // namespace totality
