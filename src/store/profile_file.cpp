#include "store/profile_file.h"

#include "platform/file_info.h"
#include "store/profile_folder.h"

#include <fmt/format.h>

#include <array>

namespace totality {
namespace {

constexpr std::int64_t application_id = 0x546F746C; // "Totl"
constexpr const char* profile_name = "profile.db";
constexpr const char* backup_name = "profile.backup.db";

// A script that has been released is never changed: a new version adds one. In a table WITHOUT ROWID the key's
// columns come first, or SQLite 3.40's integrity check finds NULLs that are not there.
constexpr std::array<std::string_view, 2> schema_scripts{R"(
CREATE TABLE runs (
    number INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL UNIQUE, date INTEGER NOT NULL,
    stage TEXT NOT NULL, character TEXT NOT NULL, difficulty TEXT NOT NULL, seed TEXT NOT NULL,
    players INTEGER NOT NULL, assist INTEGER NOT NULL, practice INTEGER NOT NULL, outcome TEXT NOT NULL,
    ticks INTEGER NOT NULL, level INTEGER NOT NULL, kills INTEGER NOT NULL,
    score_slain INTEGER NOT NULL, score_time INTEGER NOT NULL, score_levels INTEGER NOT NULL,
    score_shrines INTEGER NOT NULL, score_victory INTEGER NOT NULL, score_difficulty INTEGER NOT NULL,
    coins INTEGER NOT NULL, killed_by TEXT NOT NULL,
    has_replay INTEGER NOT NULL DEFAULT 0, kept INTEGER NOT NULL DEFAULT 0);
CREATE TABLE snapshots (run INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE reels (run INTEGER NOT NULL, place INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (run, place));
CREATE TABLE counts (
    stage TEXT NOT NULL, character TEXT NOT NULL, difficulty TEXT NOT NULL, measure TEXT NOT NULL,
    subject TEXT NOT NULL, sum INTEGER NOT NULL, best INTEGER NOT NULL,
    PRIMARY KEY (stage, character, difficulty, measure, subject)) WITHOUT ROWID;
CREATE TABLE achievements (id TEXT PRIMARY KEY, run INTEGER NOT NULL, coins INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE unlocks (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE purchases (id TEXT NOT NULL, rank INTEGER NOT NULL, price INTEGER NOT NULL, PRIMARY KEY (id, rank)) WITHOUT ROWID;
)",
                                                         R"(
ALTER TABLE runs RENAME TO old_runs;
CREATE TABLE runs (
    number INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL, date INTEGER NOT NULL,
    stage TEXT NOT NULL, character TEXT NOT NULL, difficulty TEXT NOT NULL, seed TEXT NOT NULL,
    players INTEGER NOT NULL, assist INTEGER NOT NULL, practice INTEGER NOT NULL, outcome TEXT NOT NULL,
    ticks INTEGER NOT NULL, level INTEGER NOT NULL, kills INTEGER NOT NULL,
    score_slain INTEGER NOT NULL, score_time INTEGER NOT NULL, score_levels INTEGER NOT NULL,
    score_shrines INTEGER NOT NULL, score_victory INTEGER NOT NULL, score_difficulty INTEGER NOT NULL,
    coins INTEGER NOT NULL, killed_by TEXT NOT NULL,
    has_replay INTEGER NOT NULL DEFAULT 0, kept INTEGER NOT NULL DEFAULT 0,
    save INTEGER NOT NULL UNIQUE, mods TEXT NOT NULL, replay_number INTEGER NOT NULL DEFAULT 1);
INSERT INTO runs SELECT *, number, '?', 1 FROM old_runs;
CREATE INDEX saves_of_run ON runs (run);
CREATE UNIQUE INDEX settled_once ON runs (run) WHERE outcome != 'running';

ALTER TABLE snapshots RENAME TO old_snapshots;
CREATE TABLE snapshots (save INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
INSERT INTO snapshots SELECT number, bytes FROM old_snapshots JOIN old_runs USING (run);
ALTER TABLE reels RENAME TO old_reels;
CREATE TABLE reels (save INTEGER NOT NULL, place INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (save, place));
INSERT INTO reels SELECT number, place, bytes FROM old_reels JOIN old_runs USING (run);

ALTER TABLE counts RENAME TO old_counts;
CREATE TABLE counts (
    stage TEXT NOT NULL, character TEXT NOT NULL, difficulty TEXT NOT NULL, measure TEXT NOT NULL,
    subject TEXT NOT NULL, mods TEXT NOT NULL, sum INTEGER NOT NULL, best INTEGER NOT NULL,
    PRIMARY KEY (stage, character, difficulty, measure, subject, mods)) WITHOUT ROWID;
INSERT INTO counts SELECT stage, character, difficulty, measure, subject, '?', sum, best FROM old_counts;
DROP TABLE old_runs; DROP TABLE old_snapshots; DROP TABLE old_reels; DROP TABLE old_counts;

CREATE TABLE renames (
    number INTEGER PRIMARY KEY, kind TEXT NOT NULL, old_id TEXT NOT NULL, new_id TEXT NOT NULL,
    moved_from TEXT NOT NULL, mod TEXT NOT NULL);
CREATE TABLE abandoned_counts (
    run INTEGER NOT NULL, stage TEXT NOT NULL, character TEXT NOT NULL, difficulty TEXT NOT NULL,
    measure TEXT NOT NULL, subject TEXT NOT NULL, mods TEXT NOT NULL, sum INTEGER NOT NULL);
CREATE TABLE variables (id TEXT NOT NULL, run INTEGER NOT NULL, change REAL NOT NULL, PRIMARY KEY (id, run)) WITHOUT ROWID;
CREATE TABLE used_purchases (id TEXT NOT NULL, run INTEGER NOT NULL, price INTEGER NOT NULL);
CREATE TABLE asset_uses (digest INTEGER NOT NULL, run INTEGER NOT NULL, PRIMARY KEY (digest, run)) WITHOUT ROWID;
CREATE TABLE revisions (number INTEGER PRIMARY KEY, token INTEGER NOT NULL);
INSERT INTO revisions (token) VALUES (random());
)"};

/// An inaccessible file counts as absent. Opening or writing it then fails and reports the cause.
bool is_present(const std::filesystem::path& file) {
    std::error_code unreachable;
    return std::filesystem::exists(file, unreachable);
}

void move_if_present(const std::filesystem::path& file, const std::filesystem::path& to) {
    std::error_code error;
    if (is_present(file)) std::filesystem::rename(file, to, error);
    if (error) throw WriteError{file.string(), "cannot be set aside: " + error.message()};
}

/// Checks ownership and integrity, and returns the schema version. Returns 0 for a file that is still empty.
std::size_t checked_version(Database& database, std::size_t newest) {
    const std::int64_t version = database.query_int("PRAGMA user_version");
    const std::int64_t owner = database.query_int("PRAGMA application_id");
    if (owner == 0 && version == 0 && database.query_int("SELECT count(*) FROM sqlite_schema") == 0) return 0;
    if (owner != application_id || version < 1) throw FileError{database.name(), "is not a profile from this game"};
    if (static_cast<std::size_t>(version) > newest)
        throw NewerVersionError{database.name(), version, static_cast<std::int64_t>(newest)};
    database.run("PRAGMA integrity_check(1)", {}, [&](Row row) {
        if (const std::string result = row.next_text(); result != "ok")
            throw DamagedDatabase{database.name(), "is damaged: " + result.substr(result.rfind('\n') + 1)};
    });
    return version;
}

/// Detects truncation. SQLite itself reads a missing tail as zeros, and a one-byte file as an empty database.
void check_length(Database& database, const std::filesystem::path& folder, std::size_t version) {
    const std::optional<FileStamp> stamp = file_stamp(database.name());
    if (!stamp) throw FileError{database.name(), "cannot be read"};
    const std::int64_t size = stamp->size;
    if (size != database.query_int("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") ||
        (version == 0 && is_present(folder / backup_name)))
        throw DamagedDatabase{database.name(), fmt::format("is damaged: it is cut short, at {} bytes", size)};
}

bool is_copy_of(Database& database, const std::filesystem::path& file) {
    try {
        return Database{file, Database::Access::read}.checksum() == database.checksum();
    } catch (const FileError&) {
        return false;
    }
}

/// A failed migration is retried later, and then reuses the copy that it made before.
void back_up_before_migration(Database& database, const std::filesystem::path& folder, std::size_t version) {
    std::filesystem::path copy = folder / fmt::format("profile.v{}.db", version);
    for (int number = 1; is_present(copy); ++number) {
        if (is_copy_of(database, copy)) return;
        copy = folder / fmt::format("profile.v{}.{}.db", version, number);
    }
    database.copy_to(copy);
}

void apply_scripts(Database& database, std::span<const std::string_view> schema, std::size_t version) {
    for (const std::string_view script : schema.subspan(version)) database.execute_script(std::string{script});
    database.execute_script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, schema.size()));
}

/// Version 1 has no revisions, so its backup counts as an ancestor if the profile has all of its runs and purchases.
bool has_all_rows_of(Database& database, Database& backup) {
    bool has_all = true;
    backup.run("SELECT run, outcome, ticks FROM runs", {}, [&](Row row) {
        has_all = has_all && database.query_int("SELECT count(*) FROM runs WHERE run = ?1 AND iif(?2 = 'running', "
                                                "ticks >= ?3, outcome = ?2 AND ticks = ?3)",
                                                {row.next_int(), row.next_text(), row.next_int()}) > 0;
    });
    backup.run("SELECT id, rank FROM purchases", {}, [&](Row row) {
        has_all = has_all && database.query_int("SELECT count(*) FROM purchases WHERE id = ? AND rank = ?",
                                                {row.next_text(), row.next_int()}) > 0;
    });
    return has_all;
}

/// Also false for a damaged, foreign or newer file, because its contents cannot be known.
bool descends_from(Database& database, const std::filesystem::path& file) {
    try {
        Database backup{file, Database::Access::read};
        const std::int64_t version = backup.query_int("PRAGMA user_version");
        if (backup.query_int("PRAGMA application_id") != application_id || version > std::ssize(schema_scripts))
            return false;
        if (version == 1) return has_all_rows_of(database, backup);
        return database.query_int("SELECT count(*) FROM revisions WHERE token = ?",
                                  {backup.query_int("SELECT token FROM revisions ORDER BY number DESC LIMIT 1")}) > 0;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

std::span<const std::string_view> profile_schema() {
    return schema_scripts;
}

std::filesystem::path profile_path(const std::filesystem::path& folder) {
    return folder / profile_name;
}

bool is_live_profile_file(const std::filesystem::path& file) {
    return file.filename() == profile_name || file.filename() == backup_name;
}

bool has_profile(const std::filesystem::path& folder) {
    std::error_code unreachable;
    return std::filesystem::exists(folder / profile_name, unreachable) || unreachable ||
           is_present(folder / backup_name);
}

Database open_profile(const std::filesystem::path& folder, std::span<const std::string_view> schema) {
    if (!folder.empty()) make_folder(folder, Permissions::owner_only);
    // Opening would create an empty file, which would then look like a damaged profile.
    if (!folder.empty() && is_present(folder / backup_name) && !is_present(folder / profile_name))
        throw DamagedDatabase{(folder / profile_name).string(), "is missing, though it has a backup"};
    Database database{folder.empty() ? folder : folder / profile_name};
    std::size_t version = 0;
    database.transaction(Database::Access::read, [&] {
        version = checked_version(database, schema.size());
        if (!folder.empty()) check_length(database, folder, version);
    });
    if (version == schema.size()) return database;

    try {
        database.transaction(Database::Access::write, [&] {
            version = checked_version(database, schema.size()); // another process may have migrated it first
            if (version > 0 && version < schema.size()) back_up_before_migration(database, folder, version);
            apply_scripts(database, schema, version);
        });
        return database;
    } catch (const WriteError&) {
        if (version == 0) throw;
        Database copy = database.copy_in_memory();
        apply_scripts(copy, schema, checked_version(copy, schema.size()));
        copy.execute_script("PRAGMA query_only = ON"); // so that saving fails visibly instead of being lost
        return copy;
    }
}

void add_revision(Database& database) {
    // Covers over 20 hours of autosaves. An older backup is moved aside, so nothing is lost.
    constexpr std::int64_t max_revisions = 4096;
    database.run("INSERT INTO revisions (token) VALUES (random())");
    database.run("DELETE FROM revisions WHERE number <= last_insert_rowid() - ?", {max_revisions});
}

std::optional<std::filesystem::path> set_aside_unrelated_backup(Database& database,
                                                                const std::filesystem::path& folder) {
    checked_version(database, schema_scripts.size()); // never replace a good backup with a damaged profile
    const std::filesystem::path backup = folder / backup_name;
    if (!is_present(backup) || descends_from(database, backup)) return std::nullopt;
    std::filesystem::path aside = unused_db_path(folder, "profile.backup.aside");
    move_if_present(backup, aside);
    return aside;
}

void back_up_profile(Database& database, const std::filesystem::path& folder) {
    remove_temporary_files(folder, R"(profile(\.backup|\.before-(reset|import)\.\d+|\.v\d+(\.\d+)?)?\.db)");
    database.copy_to(folder / backup_name);
}

std::optional<std::int64_t> backup_date(const std::filesystem::path& folder) {
    try {
        Database backup{folder / backup_name, Database::Access::read};
        const std::optional<FileStamp> stamp = file_stamp(folder / backup_name);
        if (checked_version(backup, schema_scripts.size()) == 0 || !stamp) return std::nullopt;
        return stamp->modified_at;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::filesystem::path unused_db_path(const std::filesystem::path& folder, std::string_view name) {
    for (int number = 1;; ++number)
        if (std::filesystem::path path = folder / fmt::format("{}.{}.db", name, number); !is_present(path)) return path;
}

std::filesystem::path recover_profile(const std::filesystem::path& folder, Recovery recovery) {
    if (recovery == Recovery::from_backup && !backup_date(folder))
        throw FileError{(folder / backup_name).string(), "is missing or damaged"};
    std::filesystem::path aside = unused_db_path(folder, "profile.aside");
    // The journal is moved first, so that it is never replayed into a different file.
    for (const char* suffix : {"-journal", ""})
        move_if_present((folder / profile_name).string() + suffix, aside.string() + suffix);
    if (recovery == Recovery::from_backup)
        Database{folder / backup_name, Database::Access::read}.copy_to(folder / profile_name);
    else
        move_if_present(folder / backup_name, unused_db_path(folder, "profile.backup.aside"));
    return is_present(aside) ? aside : "";
}

} // namespace totality
