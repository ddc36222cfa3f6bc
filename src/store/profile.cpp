#include "store/profile.h"

#include "store/own_files.h"
#include "store/profile_file.h"
#include "store/profile_renames.h"

#include <fmt/format.h>

#include <sstream>

namespace totality {
namespace {

using Access = Database::Access;

constexpr const char* record_columns =
    "run, date, stage, character, difficulty, seed, players, assist, practice, outcome, ticks, level, kills, "
    "score_slain, "
    "score_time, score_levels, score_shrines, score_victory, score_difficulty, coins, killed_by, mods, save";

constexpr const char* purse_query = "SELECT (SELECT total(coins) FROM runs WHERE outcome != 'running') + "
                                    "(SELECT total(coins) FROM achievements) - (SELECT total(price) FROM purchases)";

Ending ending_named(std::string_view name) {
    constexpr auto spellings = names_of(Ending{});
    const auto* found = std::ranges::find(spellings, name);
    return found == spellings.end() ? Ending::abandoned : static_cast<Ending>(found - spellings.begin());
}

/// Every name in a `mods` column ends with a line break, so no list of names can equal this marker.
constexpr std::string_view unknown_mods = "?";

std::string mods_cell(const ModNames& mods) {
    if (!mods) return std::string{unknown_mods};
    std::string cell;
    for (std::string name : *mods) {
        std::ranges::replace(name, '\n', ' ');
        cell += name + '\n';
    }
    return cell;
}

ModNames mods_in(const std::string& cell) {
    if (cell == unknown_mods) return std::nullopt;
    std::vector<std::string> names;
    std::istringstream lines{cell};
    for (std::string name; std::getline(lines, name);) names.push_back(name);
    return names;
}

/// Relies on a braced list being evaluated from left to right.
RunRecord record_in(Row& row) {
    const auto small = [&] { return static_cast<int>(row.number()); };
    return {{row.number()},
            row.number(),
            row.text(),
            row.text(),
            row.text(),
            row.text(),
            small(),
            small() != 0,
            small() != 0,
            ending_named(row.text()),
            {small()},
            small(),
            row.number(),
            {row.number(), row.number(), row.number(), row.number(), row.number(), row.number()},
            row.number(),
            row.text(),
            {},
            false,
            mods_in(row.text()),
            row.number()};
}

} // namespace

Profile::Profile(const std::filesystem::path& folder) : folder_(folder), database_(open_profile(folder)) {}

void Profile::reopen_if_moved() {
    if (!database_.has_moved()) return;
    std::error_code absent;
    const bool is_missing = !std::filesystem::exists(name(), absent);
    const bool restores = is_missing && backup_date(folder_);
    if (restores) set_aside(folder_, Recovery::from_backup);
    database_ = open_profile(folder_);
    notice_ = fmt::format("{} was {} while the game had it open. Progress now goes to {}", name(),
                          is_missing ? "moved or removed" : "replaced",
                          restores     ? "a copy of its backup"
                          : is_missing ? "a new profile in its place"
                                       : "the one that is there now");
}

void Profile::write(const std::function<void()>& work) {
    reopen_if_moved();
    database_.transact(Access::write, [&] {
        const std::int64_t before = database_.number("SELECT total_changes()");
        work();
        if (database_.number("SELECT total_changes()") != before) add_revision(database_);
    });
}

Career Profile::read_career() {
    Career read{.coins = database_.number(purse_query),
                .spent = database_.number("SELECT total(price) FROM purchases")};
    database_.run("SELECT stage, character, difficulty, measure, subject, sum, best, mods FROM counts", {},
                  [&](Row row) {
                      read.counts.push_back({row.text(), row.text(), row.text(), row.text(), row.text(), row.number(),
                                             row.number(), mods_in(row.text())});
                  });
    database_.run("SELECT id FROM achievements", {}, [&](Row row) { read.achievements.insert(row.text()); });
    database_.run("SELECT id FROM unlocks", {}, [&](Row row) { read.unlocks.insert(row.text()); });
    database_.run("SELECT id FROM purchases", {}, [&](Row row) { ++read.keepsakes[row.text()]; });
    return read;
}

Career Profile::career() {
    Career read;
    database_.transact(Access::read, [&] { read = read_career(); });
    return read;
}

Career Profile::career(const Content& content) {
    try {
        if (has_new_renames(database_, content)) write([&] { follow_renames(database_, content); });
    } catch (const Unwritable& problem) {
        notice_ = problem.what(); // the profile is still readable, and the next write applies the renames
    }
    Career read;
    database_.transact(Access::read, [&] { read = id_map_of(database_, content).local(read_career()); });
    return read;
}

std::vector<RunRecord> Profile::records(std::string_view which, std::string_view order) {
    std::vector<RunRecord> found;
    const std::string query = fmt::format(
        "SELECT {}, has_replay * replay_number, kept, EXISTS (SELECT 1 FROM runs AS other WHERE other.run = runs.run "
        "AND other.outcome != 'running') FROM runs WHERE {} ORDER BY {}",
        record_columns, which, order);
    database_.run(query.c_str(), {}, [&](Row row) {
        RunRecord& record = found.emplace_back(record_in(row));
        if (const std::int64_t number = row.number(); number != 0)
            record.replay = replay_path(folder_, record, number).string();
        record.kept = row.number() != 0;
        record.paid = row.number() != 0;
        if (record.paid && record.outcome == Ending::running) record.coins = 0;
    });
    return found;
}

std::vector<RunRecord> Profile::history() {
    return records(fmt::format(
        "kept OR number IN (SELECT number FROM runs WHERE outcome != 'running' ORDER BY number DESC LIMIT {})",
        history_length));
}

std::vector<RunRecord> Profile::suspended() {
    return records("outcome = 'running'",
                   "(SELECT max(number) FROM runs AS other WHERE other.run = runs.run AND other.outcome = 'running') "
                   "DESC, ticks DESC, number DESC");
}

/// Finds the save that the run descends from, or the most recent if there are several. A save's last chunk contains its
/// state hash, so only that chunk needs comparing.
std::optional<Profile::Ancestor> Profile::ancestor_of(RunId run, const Reels& reels) {
    std::optional<Ancestor> nearest;
    database_.run("SELECT save, (SELECT count(*) FROM reels WHERE reels.save = runs.save) AS held FROM runs "
                  "WHERE run = ? AND outcome = 'running' ORDER BY held",
                  {run.bits}, [&](Row row) {
                      const Ancestor save{row.number(), row.number()};
                      if (save.reels > std::ssize(reels)) return;
                      if (save.reels == 0 ||
                          database_.number("SELECT bytes = ? FROM reels WHERE save = ? AND place = ?",
                                           {Blob{reels[save.reels - 1]}, save.save, save.reels - 1}) != 0)
                          nearest = save;
                  });
    return nearest;
}

/// Writes the run's row and new chunks over the save that it descends from, or as a new save. Returns the save's id.
std::int64_t Profile::put(const RunRecord& record, const IdMap& ids, const Reels& reels) {
    const std::int64_t unused = database_.number("SELECT seq FROM sqlite_sequence WHERE name = 'runs'") + 1;
    const Ancestor onto = ancestor_of(record.run, reels).value_or(Ancestor{unused, 0});
    const Score& score = record.score_parts;
    const std::string statement = fmt::format(
        "REPLACE INTO runs ({}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        record_columns);
    database_.run(statement.c_str(), {record.run.bits,
                                      record.date,
                                      ids.stored<StageDef>(record.stage),
                                      ids.stored<CharacterDef>(record.character),
                                      ids.stored<DifficultyDef>(record.difficulty),
                                      record.seed,
                                      record.players,
                                      record.assist ? 1 : 0,
                                      record.practice ? 1 : 0,
                                      name_of(record.outcome),
                                      record.ticks.count,
                                      record.level,
                                      record.kills,
                                      score.slain,
                                      score.time,
                                      score.levels,
                                      score.shrines,
                                      score.victory,
                                      score.difficulty,
                                      record.coins,
                                      ids.stored<EnemyDef>(record.killed_by),
                                      mods_cell(record.mods),
                                      onto.save});
    for (std::int64_t place = onto.reels; place < std::ssize(reels); ++place)
        database_.run("INSERT INTO reels VALUES (?, ?, ?)", {onto.save, place, Blob{reels[place]}});
    return onto.save;
}

void Profile::suspend(const RunRecord& record, std::string_view snapshot, const Reels& reels, const Content& played) {
    RunRecord unfinished = record;
    unfinished.outcome = Ending::running;
    write([&] {
        const std::int64_t save = put(unfinished, follow_renames(database_, played), reels);
        database_.run("REPLACE INTO snapshots VALUES (?, ?)", {save, Blob{snapshot}});
    });
}

HeldRun Profile::held(const RunRecord& save) {
    HeldRun found;
    database_.transact(Access::read, [&] {
        database_.run("SELECT bytes FROM snapshots JOIN runs USING (save) WHERE save = ? AND run = ?",
                      {save.save, save.run.bits}, [&](Row row) { found.snapshot = row.text(); });
        database_.run("SELECT bytes FROM reels WHERE save = ? ORDER BY place", {save.save},
                      [&](Row row) { found.reels.push_back(row.text()); });
    });
    if (found.snapshot.empty()) throw BadFile{name(), "no longer holds that suspended run"};
    return found;
}

void Profile::remove_save(std::int64_t save) {
    for (const char* table : {"runs", "snapshots", "reels"})
        database_.run(fmt::format("DELETE FROM {} WHERE save = ?", table).c_str(), {save});
}

void Profile::discard(const RunRecord& save) {
    write([&] {
        // Another process may have advanced the save since it was listed.
        if (database_.number("SELECT outcome = 'running' FROM runs WHERE save = ? AND run = ? AND ticks = ?",
                             {save.save, save.run.bits, save.ticks.count}) != 0)
            remove_save(save.save);
    });
}

/// `counts` uses the profile's ids. The returned achievements use the ids of `current_content`.
std::vector<std::string> Profile::award(RunId run, std::span<const Count> counts, const Content& judge) {
    for (const Count& count : counts)
        database_.run("INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?7, ?6, ?6) ON CONFLICT DO UPDATE SET sum = sum + ?6, "
                      "best = max(best, ?6)",
                      {count.stage, count.character, count.difficulty, count.measure, count.subject, count.sum,
                       mods_cell(count.mods)});
    const IdMap ids = id_map_of(database_, judge);
    const Career so_far = ids.local(read_career());
    const std::vector<Count> this_run = ids.local(counts);
    std::vector<std::string> earned;
    for (const Id<AchievementDef> id : in_order(judge.achievements)) {
        const AchievementDef& def = judge.achievements[id];
        const std::string& key = judge.achievements.id_of(id);
        if (so_far.achievements.contains(key) || !is_done(def.goal, this_run, so_far.counts, judge)) continue;
        database_.run("INSERT INTO achievements VALUES (?, ?, ?)",
                      {ids.stored<AchievementDef>(key), run.bits, def.coins});
        for (const Prize prize : def.unlocks)
            database_.run("INSERT OR IGNORE INTO unlocks VALUES (?)", {ids.stored_path(path_of(judge, prize))});
        earned.push_back(key);
    }
    return earned;
}

Settlement Profile::settle(const RunRecord& record, std::span<const Count> counts, const Content& played,
                           const Content& judge, const Reels& reels) {
    Settlement settlement{record};
    write([&] {
        const RunId run = record.run;
        settlement.repeated =
            database_.number("SELECT count(*) FROM runs WHERE run = ? AND outcome != 'running'", {run.bits}) > 0;
        settlement.deferred =
            !settlement.repeated && record.outcome == Ending::abandoned &&
            database_.number("SELECT max(ticks) FROM runs WHERE run = ?", {run.bits}) > record.ticks.count;
        if (settlement.repeated || settlement.deferred) {
            if (const std::optional<Ancestor> ancestor = ancestor_of(run, reels)) remove_save(ancestor->save);
            return;
        }
        follow_renames(database_, judge);
        const IdMap ids = follow_renames(database_, played);
        const std::int64_t save = put(record, ids, reels);
        database_.run("DELETE FROM snapshots WHERE save = ?", {save});
        if (folder_.empty()) database_.run("DELETE FROM reels WHERE save = ?", {save});
        if (!record.practice) settlement.achievements = award(run, ids.stored(counts), judge);
    });
    return settlement;
}

void Profile::file_replays() {
    remove_temporary_replays(folder_);
    for (const RunRecord& record : records("outcome != 'running' AND save IN (SELECT save FROM reels)")) {
        const std::int64_t number = free_replay_number(folder_, record);
        const std::filesystem::path path = replay_path(folder_, record, number);
        make_folder(path.parent_path(), Readers::owner);
        NewFile file{path};
        database_.run("SELECT bytes FROM reels WHERE save = ? ORDER BY place", {record.save},
                      [&](Row row) { file.append(row.text()); });
        file.commit();
        database_.run("DELETE FROM reels WHERE save = ?", {record.save});
        database_.run("UPDATE runs SET has_replay = 1, replay_number = ? WHERE save = ?", {number, record.save});
    }
    const std::string surplus = fmt::format("has_replay AND NOT kept AND number NOT IN (SELECT number FROM runs WHERE "
                                            "has_replay ORDER BY number DESC LIMIT {})",
                                            replays_kept);
    for (const RunRecord& record : records(surplus)) {
        std::error_code problem;
        if (is_replay_of(record.replay, record)) std::filesystem::remove(record.replay, problem);
        if (!problem) database_.run("UPDATE runs SET has_replay = 0 WHERE save = ?", {record.save});
    }
}

void Profile::tidy_up() {
    if (folder_.empty()) return;
    write([&] { file_replays(); });
    // Otherwise the free pages left by a long replay would be checked and copied at every start.
    constexpr std::int64_t most_unused = 16 << 20;
    if (database_.number("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size") >
        most_unused)
        database_.script("VACUUM");
    database_.transact(Access::write, [&] {
        if (const auto aside = set_aside_unrelated_backup(database_, folder_))
            notice_ = "The backup was not an earlier state of this profile, so it has been kept as " + aside->string();
        back_up(database_, folder_);
    });
}

void Profile::keep_replay(RunId run, bool kept) {
    write([&] { database_.run("UPDATE runs SET kept = ? WHERE run = ? AND has_replay", {kept ? 1 : 0, run.bits}); });
}

bool Profile::buy(Id<KeepsakeDef> keepsake, const Content& content) {
    const std::vector<int>& prices = content.keepsakes[keepsake].prices;
    bool bought = false;
    write([&] {
        const std::string id =
            follow_renames(database_, content).stored<KeepsakeDef>(content.keepsakes.id_of(keepsake));
        const std::int64_t owned = database_.number("SELECT count(*) FROM purchases WHERE id = ?", {id});
        bought = owned < std::ssize(prices) && prices[owned] <= database_.number(purse_query);
        if (bought) database_.run("INSERT INTO purchases VALUES (?, ?, ?)", {id, owned + 1, prices[owned]});
    });
    return bought;
}

void Profile::refund() {
    write([&] { database_.run("DELETE FROM purchases"); });
}

std::filesystem::path Profile::reset() {
    std::filesystem::path copy;
    write([&] {
        if (!folder_.empty()) database_.copy_to(copy = unused_name(folder_, "profile.before-reset"));
        for (const char* table : {"runs", "snapshots", "reels", "counts", "achievements", "unlocks", "purchases"})
            database_.script(std::string{"DELETE FROM "} + table);
    });
    tidy_up();
    return copy;
}

} // namespace totality
