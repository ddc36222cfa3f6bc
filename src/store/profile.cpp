#include "store/profile.h"

#include "store/profile_file.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace totality {
namespace {

using Access = Database::Access;

constexpr const char* record_columns =
    "run, date, stage, character, difficulty, seed, players, assist, practice, outcome, ticks, level, kills, "
    "score_slain, "
    "score_time, score_levels, score_shrines, score_victory, score_difficulty, coins, killed_by";

constexpr const char* purse_query = "SELECT (SELECT total(coins) FROM runs WHERE outcome != 'running') + "
                                    "(SELECT total(coins) FROM achievements) - (SELECT total(price) FROM purchases)";

Ending ending_named(std::string_view name) {
    constexpr auto spellings = names_of(Ending{});
    const auto* found = std::ranges::find(spellings, name);
    return found == spellings.end() ? Ending::abandoned : static_cast<Ending>(found - spellings.begin());
}

/// A braced list is evaluated in order.
RunRecord record_in(Row& row) {
    const auto small = [&] { return static_cast<int>(row.number()); };
    return {{row.number()}, row.number(),
            row.text(),     row.text(),
            row.text(),     row.text(),
            small(),        small() != 0,
            small() != 0,   ending_named(row.text()),
            {small()},      small(),
            row.number(),   {row.number(), row.number(), row.number(), row.number(), row.number(), row.number()},
            row.number(),   row.text()};
}

/// Only for one who holds the lock under which files are written here.
void remove_drafts(const std::filesystem::path& folder, std::string_view prefix) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        if (entry.path().extension() == NewFile::suffix && entry.path().filename().string().starts_with(prefix))
            std::filesystem::remove(entry, ignored);
}

} // namespace

Profile::Profile(const std::filesystem::path& folder) : folder_(folder), database_(open_profile(folder)) {}

std::filesystem::path Profile::replay_file(std::int64_t date, std::int64_t run) const {
    constexpr std::int64_t last_date = 253402300799; // of the year 9999
    return folder_ / "replays" /
           fmt::format("{:%Y-%m-%d}-{:x}.replay", fmt::gmtime(std::clamp<std::int64_t>(date, 0, last_date)), run);
}

Career Profile::read_career() {
    Career read{.coins = database_.number(purse_query),
                .spent = database_.number("SELECT total(price) FROM purchases")};
    database_.run("SELECT stage, character, difficulty, measure, subject, sum, best FROM counts", {}, [&](Row row) {
        read.counts.push_back({row.text(), row.text(), row.text(), row.text(), row.text(), row.number(), row.number()});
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

std::vector<RunRecord> Profile::records(const char* which) {
    std::vector<RunRecord> found;
    const std::string query =
        fmt::format("SELECT {}, has_replay, kept FROM runs WHERE {} ORDER BY number DESC", record_columns, which);
    database_.run(query.c_str(), {}, [&](Row row) {
        RunRecord& record = found.emplace_back(record_in(row));
        if (row.number() != 0) record.replay = replay_file(record.date, record.run.bits).string();
        record.kept = row.number() != 0;
    });
    return found;
}

std::vector<RunRecord> Profile::history() {
    return records(
        fmt::format(
            "kept OR number IN (SELECT number FROM runs WHERE outcome != 'running' ORDER BY number DESC LIMIT {})",
            history_length)
            .c_str());
}

std::vector<RunRecord> Profile::suspended() {
    return records("outcome = 'running'");
}

void Profile::put(const RunRecord& record) {
    const Score& score = record.score_parts;
    const std::string statement =
        fmt::format("REPLACE INTO runs ({}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    record_columns);
    database_.run(statement.c_str(), {record.run.bits,
                                      record.date,
                                      record.stage,
                                      record.character,
                                      record.difficulty,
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
                                      record.killed_by});
}

/// Returns whether they follow on from those held. A recording from its first piece takes the place of any other.
bool Profile::add_reels(RunId run, const Reels& reels) {
    if (reels.first == 0) database_.run("DELETE FROM reels WHERE run = ?", {run.bits});
    // A commit can be made and yet be reported as failed. Then these are the same pieces again, and more.
    const std::int64_t overlap = database_.number("SELECT count(*) FROM reels WHERE run = ?", {run.bits}) - reels.first;
    if (overlap < 0 || overlap > std::ssize(reels.pieces)) return false;
    if (overlap > 0 && database_.number("SELECT bytes = ? FROM reels WHERE run = ? AND place = ?",
                                        {Blob{reels.pieces[overlap - 1]}, run.bits, reels.first + overlap - 1}) == 0)
        return false;
    int place = reels.first;
    for (const std::string& piece : reels.pieces)
        database_.run("REPLACE INTO reels VALUES (?, ?, ?)", {run.bits, place++, Blob{piece}});
    return true;
}

void Profile::suspend(const RunRecord& record, std::string_view snapshot, const Reels& reels) {
    database_.transact(Access::write, [&] {
        if (database_.number("SELECT outcome != 'running' FROM runs WHERE run = ?", {record.run.bits}) != 0 ||
            !add_reels(record.run, reels))
            throw BadFile{name(),
                          "another game has already ended this run or taken it further, so this one cannot save it"};
        RunRecord unfinished = record;
        unfinished.outcome = Ending::running;
        put(unfinished);
        database_.run("REPLACE INTO snapshots VALUES (?, ?)", {record.run.bits, Blob{snapshot}});
    });
}

HeldRun Profile::held(RunId run) {
    HeldRun found;
    database_.run("SELECT bytes, (SELECT count(*) FROM reels WHERE run = ?1) FROM snapshots WHERE run = ?1", {run.bits},
                  [&](Row row) {
                      found = {row.text(), static_cast<int>(row.number())};
                  });
    if (found.snapshot.empty()) throw BadFile{name(), "no longer holds that suspended run"};
    return found;
}

void Profile::discard(RunId run) {
    database_.transact(Access::write, [&] {
        database_.run("DELETE FROM runs WHERE run = ? AND outcome = 'running'", {run.bits});
        database_.run("DELETE FROM snapshots WHERE run = ?", {run.bits});
        database_.run("DELETE FROM reels WHERE run NOT IN (SELECT run FROM runs)");
    });
}

std::vector<std::string> Profile::award(RunId run, std::span<const Count> counts, const Content& content) {
    for (const Count& count : counts)
        database_.run("INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?6, ?6) ON CONFLICT DO UPDATE SET sum = sum + ?6, "
                      "best = max(best, ?6)",
                      {count.stage, count.character, count.difficulty, count.measure, count.subject, count.sum});
    const Career so_far = read_career();
    std::vector<std::string> earned;
    for (const Id<AchievementDef> id : in_order(content.achievements)) {
        const AchievementDef& def = content.achievements[id];
        const std::string& key = content.achievements.id_of(id);
        if (so_far.achievements.contains(key) || !is_done(def.goal, counts, so_far.counts, content)) continue;
        database_.run("INSERT INTO achievements VALUES (?, ?, ?)", {key, run.bits, def.coins});
        for (const Prize prize : def.unlocks)
            database_.run("INSERT OR IGNORE INTO unlocks VALUES (?)", {path_of(content, prize)});
        earned.push_back(key);
    }
    return earned;
}

Settlement Profile::settle(const RunRecord& record, std::span<const Count> counts, const Content& content,
                           const Reels& reels) {
    Settlement settlement{record};
    database_.transact(Access::write, [&] {
        settlement.repeated =
            database_.number("SELECT outcome != 'running' FROM runs WHERE run = ?", {record.run.bits}) != 0;
        if (settlement.repeated) return;
        put(record);
        database_.run("DELETE FROM snapshots WHERE run = ?", {record.run.bits});
        if (folder_.empty() || !add_reels(record.run, reels))
            database_.run("DELETE FROM reels WHERE run = ?", {record.run.bits});
        if (!record.practice) settlement.achievements = award(record.run, counts, content);
    });
    return settlement;
}

void Profile::file_replays() {
    remove_drafts(folder_ / "replays", "");
    for (const RunRecord& record : records("outcome != 'running' AND run IN (SELECT run FROM reels)")) {
        make_folder(folder_ / "replays", Readers::owner);
        NewFile file{replay_file(record.date, record.run.bits)};
        database_.run("SELECT bytes FROM reels WHERE run = ? ORDER BY place", {record.run.bits},
                      [&](Row row) { file.append(row.text()); });
        file.commit();
        database_.run("DELETE FROM reels WHERE run = ?", {record.run.bits});
        database_.run("UPDATE runs SET has_replay = 1 WHERE run = ?", {record.run.bits});
    }
    const std::string surplus = fmt::format("has_replay AND NOT kept AND number NOT IN (SELECT number FROM runs WHERE "
                                            "has_replay ORDER BY number DESC LIMIT {})",
                                            replays_kept);
    for (const RunRecord& record : records(surplus.c_str())) {
        std::error_code problem;
        std::filesystem::remove(record.replay, problem);
        if (!problem) database_.run("UPDATE runs SET has_replay = 0 WHERE run = ?", {record.run.bits});
    }
}

void Profile::tidy_up() {
    if (folder_.empty()) return;
    database_.transact(Access::write, [&] { file_replays(); });
    // The room that a long replay took would otherwise be checked and copied at every start.
    constexpr std::int64_t most_unused = 16 << 20;
    if (database_.number("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size") >
        most_unused)
        database_.script("VACUUM");
    database_.transact(Access::write, [&] {
        remove_drafts(folder_, "profile.");
        back_up(database_, folder_);
    });
}

void Profile::keep_replay(RunId run, bool kept) {
    database_.run("UPDATE runs SET kept = ? WHERE run = ? AND has_replay", {kept ? 1 : 0, run.bits});
}

bool Profile::buy(Id<KeepsakeDef> keepsake, const Content& content) {
    const std::string& id = content.keepsakes.id_of(keepsake);
    const std::vector<int>& prices = content.keepsakes[keepsake].prices;
    bool bought = false;
    database_.transact(Access::write, [&] {
        const std::int64_t owned = database_.number("SELECT count(*) FROM purchases WHERE id = ?", {id});
        bought = owned < std::ssize(prices) && prices[owned] <= database_.number(purse_query);
        if (bought) database_.run("INSERT INTO purchases VALUES (?, ?, ?)", {id, owned + 1, prices[owned]});
    });
    return bought;
}

void Profile::refund() {
    database_.run("DELETE FROM purchases");
}

std::filesystem::path Profile::reset() {
    std::filesystem::path copy;
    database_.transact(Access::write, [&] {
        if (!folder_.empty()) database_.copy_to(copy = unused_name(folder_, "profile.before-reset"));
        for (const char* table : {"runs", "snapshots", "reels", "counts", "achievements", "unlocks", "purchases"})
            database_.script(std::string{"DELETE FROM "} + table);
    });
    tidy_up();
    return copy;
}

} // namespace totality
