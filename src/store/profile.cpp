#include "store/profile.h"

#include "platform/file_info.h"
#include "store/profile_file.h"
#include "store/profile_folder.h"
#include "store/profile_renames.h"

#include <fmt/format.h>

#include "store/asset_store.h"
#include <sstream>

namespace totality {
namespace {

using Access = Database::Access;

constexpr std::int64_t max_remembered_abandoned_runs = 20;

constexpr const char* record_columns =
    "run, date, stage, character, difficulty, seed, players, assist, practice, outcome, ticks, level, kills, "
    "score_slain, "
    "score_time, score_levels, score_shrines, score_victory, score_difficulty, coins, killed_by, mods, save";

constexpr const char* coin_balance_query =
    "SELECT (SELECT total(coins) FROM runs WHERE outcome != 'running') + "
    "(SELECT total(coins) FROM achievements) - (SELECT total(price) FROM purchases) - "
    "(SELECT total(price) FROM used_purchases)";

RunStatus parse_run_status(std::string_view name) {
    constexpr auto spellings = names_of(RunStatus{});
    const auto found = std::ranges::find(spellings, name);
    return found == spellings.end() ? RunStatus::abandoned : static_cast<RunStatus>(found - spellings.begin());
}

/// Every name in a `mods` column ends with a line break, so no list of names can equal this marker.
constexpr std::string_view unknown_mods = "?";

std::string encode_mod_names(const ModNames& mods) {
    if (!mods) return std::string{unknown_mods};
    std::string cell;
    for (std::string name : *mods) {
        std::ranges::replace(name, '\n', ' ');
        cell += name + '\n';
    }
    return cell;
}

ModNames decode_mod_names(const std::string& cell) {
    if (cell == unknown_mods) return std::nullopt;
    std::vector<std::string> names;
    std::istringstream lines{cell};
    for (std::string name; std::getline(lines, name);) names.push_back(name);
    return names;
}

/// Relies on a braced list being evaluated from left to right.
RunRecord read_record_row(Row& row) {
    const auto next_int32 = [&] { return static_cast<int>(row.next_int()); };
    return {{row.next_int()},
            row.next_int(),
            row.next_text(),
            row.next_text(),
            row.next_text(),
            row.next_text(),
            next_int32(),
            next_int32() != 0,
            next_int32() != 0,
            parse_run_status(row.next_text()),
            {next_int32()},
            next_int32(),
            row.next_int(),
            {row.next_int(), row.next_int(), row.next_int(), row.next_int(), row.next_int(), row.next_int()},
            row.next_int(),
            row.next_text(),
            {},
            false,
            decode_mod_names(row.next_text()),
            row.next_int()};
}

} // namespace

Profile::Profile(const std::filesystem::path& folder) : folder_(folder), database_(open_profile(folder)) {}

void Profile::reopen_if_moved() {
    if (!database_.has_moved()) return;
    std::error_code absent;
    const bool is_missing = !std::filesystem::exists(name(), absent);
    const bool restores = is_missing && backup_date(folder_);
    if (restores) recover_profile(folder_, Recovery::from_backup);
    database_ = open_profile(folder_);
    const std::string_view message =
        restores     ? translatable("{file} was moved or removed while the game had it open. Progress now goes to a "
                                        "copy of its backup")
        : is_missing ? translatable("{file} was moved or removed while the game had it open. Progress now goes to a "
                                    "new profile in its place")
                     : translatable("{file} was replaced while the game had it open. Progress now goes to the one "
                                    "that is there now");
    notice_ = Message{message, {{"file", name()}}};
}

void Profile::write_transaction(const std::function<void()>& work) {
    reopen_if_moved();
    database_.transaction(Access::write, [&] {
        const std::int64_t before = database_.query_int("SELECT total_changes()");
        work();
        if (database_.query_int("SELECT total_changes()") != before) add_revision(database_);
    });
}

MetaProgress Profile::read_meta_progress() {
    MetaProgress read{.coins = database_.query_int(coin_balance_query),
                      .spent = database_.query_int("SELECT total(price) FROM purchases")};
    database_.run("SELECT stage, character, difficulty, measure, subject, sum, best, mods FROM counts", {},
                  [&](Row row) {
                      read.counters.push_back({row.next_text(), row.next_text(), row.next_text(), row.next_text(),
                                               row.next_text(), row.next_int(), row.next_int(),
                                               decode_mod_names(row.next_text())});
                  });
    database_.run("SELECT id FROM achievements", {}, [&](Row row) { read.achievements.insert(row.next_text()); });
    database_.run("SELECT id FROM unlocks", {}, [&](Row row) { read.unlocks.insert(row.next_text()); });
    database_.run("SELECT id FROM purchases", {}, [&](Row row) { ++read.meta_upgrades[row.next_text()]; });
    database_.run("SELECT id, total(change) FROM variables GROUP BY id", {}, [&](Row row) {
        double& change = read.variables[row.next_text()];
        change = row.next_real();
    });
    return read;
}

MetaProgress Profile::meta_progress() {
    MetaProgress read;
    database_.transaction(Access::read, [&] { read = read_meta_progress(); });
    return read;
}

MetaProgress Profile::meta_progress(const Content& content) {
    try {
        if (has_new_renames(database_, content)) write_transaction([&] { apply_profile_renames(database_, content); });
    } catch (const WriteError& error) {
        // The profile is still readable, and the next write applies the renames.
        notice_ = Message::verbatim(error.what());
    }
    MetaProgress read;
    database_.transaction(Access::read, [&] { read = id_map_of(database_, content).local(read_meta_progress()); });
    return read;
}

std::vector<RunRecord> Profile::query_records(std::string_view where, std::string_view order) {
    std::vector<RunRecord> found;
    const std::string query = fmt::format(
        "SELECT {}, has_replay * replay_number, kept, EXISTS (SELECT 1 FROM runs AS other WHERE other.run = runs.run "
        "AND other.outcome != 'running' AND (other.ticks >= runs.ticks OR other.run NOT IN "
        "(SELECT run FROM abandoned_counts))) FROM runs WHERE {} ORDER BY {}",
        record_columns, where, order);
    database_.run(query.c_str(), {}, [&](Row row) {
        RunRecord& record = found.emplace_back(read_record_row(row));
        if (const std::int64_t number = row.next_int(); number != 0)
            record.replay = replay_path(folder_, record, number).string();
        record.kept = row.next_int() != 0;
        record.finalized = row.next_int() != 0;
        if (record.finalized && record.outcome == RunStatus::running) record.coins = 0;
    });
    return found;
}

std::vector<RunRecord> Profile::history() {
    return query_records(fmt::format(
        "kept OR number IN (SELECT number FROM runs WHERE outcome != 'running' ORDER BY number DESC LIMIT {})",
        max_history));
}

std::vector<RunRecord> Profile::suspended_runs() {
    return query_records(
        "outcome = 'running'",
        "(SELECT max(number) FROM runs AS other WHERE other.run = runs.run AND other.outcome = 'running') "
        "DESC, ticks DESC, number DESC");
}

/// Finds the save that the run descends from, or the most recent if there are several. A save's last chunk contains its
/// state hash, so only that chunk needs comparing.
std::optional<Profile::Ancestor> Profile::ancestor_of(RunId run, const EncodedChunks& chunks) {
    std::optional<Ancestor> nearest;
    database_.run("SELECT save, (SELECT count(*) FROM reels WHERE reels.save = runs.save) AS held FROM runs "
                  "WHERE run = ? AND outcome = 'running' ORDER BY held",
                  {run.bits}, [&](Row row) {
                      const Ancestor save{row.next_int(), row.next_int()};
                      if (save.chunk_count > std::ssize(chunks)) return;
                      if (save.chunk_count == 0 ||
                          database_.query_int("SELECT bytes = ? FROM reels WHERE save = ? AND place = ?",
                                              {Blob{chunks[save.chunk_count - 1]}, save.save, save.chunk_count - 1}) !=
                              0)
                          nearest = save;
                  });
    return nearest;
}

/// Writes the run's row and new chunks over the save that it descends from, or as a new save. Returns the save's id.
std::int64_t Profile::write_save(const RunRecord& record, const IdMap& ids, const EncodedChunks& chunks) {
    const std::int64_t next_save_id = database_.query_int("SELECT seq FROM sqlite_sequence WHERE name = 'runs'") + 1;
    const Ancestor target = ancestor_of(record.run, chunks).value_or(Ancestor{next_save_id, 0});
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
                                      score.kills,
                                      score.time,
                                      score.levels,
                                      score.shrines,
                                      score.victory,
                                      score.difficulty,
                                      record.coins,
                                      ids.stored<EnemyDef>(record.killed_by),
                                      encode_mod_names(record.mods),
                                      target.save});
    for (std::int64_t chunk_index = target.chunk_count; chunk_index < std::ssize(chunks); ++chunk_index)
        database_.run("INSERT INTO reels VALUES (?, ?, ?)", {target.save, chunk_index, Blob{chunks[chunk_index]}});
    return target.save;
}

void Profile::suspend(const RunRecord& record, std::string_view snapshot, const EncodedChunks& chunks,
                      const Content& run_content, std::span<const Id<MetaUpgradeDef>> used_up) {
    RunRecord unfinished = record;
    unfinished.outcome = RunStatus::running;
    write_transaction([&] {
        const IdMap ids = apply_profile_renames(database_, run_content);
        const std::int64_t save = write_save(unfinished, ids, chunks);
        for (const Id<MetaUpgradeDef> upgrade : used_up)
            use_up_purchase(ids.stored<MetaUpgradeDef>(run_content.meta_upgrades.id_of(upgrade)), record.run);
        database_.run("REPLACE INTO snapshots VALUES (?, ?)", {save, Blob{snapshot}});
        store_assets(record.run, run_content);
    });
}

SavedRun Profile::load_save(const RunRecord& save) {
    SavedRun found;
    database_.transaction(Access::read, [&] {
        database_.run("SELECT bytes FROM snapshots JOIN runs USING (save) WHERE save = ? AND run = ?",
                      {save.save, save.run.bits}, [&](Row row) { found.snapshot = row.next_text(); });
        database_.run("SELECT bytes FROM reels WHERE save = ? ORDER BY place", {save.save},
                      [&](Row row) { found.chunks.push_back(row.next_text()); });
    });
    if (found.snapshot.empty()) throw FileError{name(), "no longer holds that suspended run"};
    found.snapshot = with_assets(std::move(found.snapshot), assets_of(save.run));
    return found;
}

void Profile::remove_save(std::int64_t save) {
    for (const char* table : {"runs", "snapshots", "reels"})
        database_.run(fmt::format("DELETE FROM {} WHERE save = ?", table).c_str(), {save});
}

void Profile::discard(const RunRecord& save) {
    write_transaction([&] {
        // Another process may have advanced the save since it was listed.
        if (database_.query_int("SELECT outcome = 'running' FROM runs WHERE save = ? AND run = ? AND ticks = ?",
                                {save.save, save.run.bits, save.ticks.count}) != 0)
            remove_save(save.save);
    });
}

/// `counters` uses the profile's ids. The returned achievements use the ids of `current_content`.
std::vector<std::string> Profile::award_achievements(RunId run, std::span<const StatCounter> counts,
                                                     const Content& current_content) {
    for (const StatCounter& count : counts)
        database_.run("INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?7, ?6, ?6) ON CONFLICT DO UPDATE SET sum = sum + ?6, "
                      "best = max(best, ?6)",
                      {count.stage, count.character, count.difficulty, count.stat, count.subject, count.sum,
                       encode_mod_names(count.mods)});
    const IdMap ids = id_map_of(database_, current_content);
    const MetaProgress progress = ids.local(read_meta_progress());
    const std::vector<StatCounter> this_run = ids.local(counts);
    std::vector<std::string> earned;
    for (const Id<AchievementDef> id : ids_in_display_order(current_content.achievements)) {
        const AchievementDef& def = current_content.achievements[id];
        const std::string& key = current_content.achievements.id_of(id);
        if (!is_open(id, progress, current_content) ||
            !is_achieved(def.goal, this_run, progress.counters, current_content))
            continue;
        database_.run("INSERT INTO achievements VALUES (?, ?, ?)",
                      {ids.stored<AchievementDef>(key), run.bits, def.coins});
        for (const UnlockId unlock : def.unlocks)
            database_.run("INSERT OR IGNORE INTO unlocks VALUES (?)",
                          {ids.stored_path(id_path_of(current_content, unlock))});
        earned.push_back(key);
    }
    return earned;
}

void Profile::use_up_purchase(const std::string& id, RunId run) {
    // A run uses it up at its first save, or else at its end.
    if (database_.query_int("SELECT count(*) FROM used_purchases WHERE id = ? AND run = ?", {id, run.bits}) > 0) return;
    database_.run("INSERT INTO used_purchases SELECT id, ?, price FROM purchases WHERE id = ?", {run.bits, id});
    database_.run("DELETE FROM purchases WHERE id = ?", {id});
}

void Profile::remember_abandoned_run(RunId run, std::span<const StatCounter> counts) {
    for (const StatCounter& count : counts)
        database_.run("INSERT INTO abandoned_counts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                      {run.bits, count.stage, count.character, count.difficulty, count.stat, count.subject,
                       encode_mod_names(count.mods), count.sum});
    database_.run("DELETE FROM abandoned_counts WHERE run NOT IN "
                  "(SELECT run FROM runs WHERE outcome = 'abandoned' ORDER BY number DESC LIMIT ?)",
                  {max_remembered_abandoned_runs});
}

std::int64_t Profile::retract_abandoned_run(RunId run, std::int64_t save) {
    const std::int64_t coins = database_.query_int("SELECT coins FROM runs WHERE save = ?", {save});
    // A rename can merge two counters, so one counter may have several remembered rows.
    database_.run("UPDATE counts SET sum = sum - (SELECT coalesce(sum(old.sum), 0) FROM abandoned_counts AS old WHERE "
                  "old.run = ? AND (old.stage, old.character, old.difficulty, old.measure, old.subject, old.mods) = "
                  "(counts.stage, counts.character, counts.difficulty, counts.measure, counts.subject, counts.mods))",
                  {run.bits});
    database_.run("DELETE FROM abandoned_counts WHERE run = ?", {run.bits});
    remove_save(save);
    return coins;
}

RunRewards Profile::finalize_run(const RunRecord& record, std::span<const StatCounter> counts,
                                 const Content& run_content, const Content& current_content,
                                 const EncodedChunks& chunks, const VariableChanges& variables) {
    RunRewards rewards{record};
    write_transaction([&] {
        const RunId run = record.run;
        // An abandonment that came earlier in the run is replaced by this ending. The id is 0 if there is none.
        const std::int64_t superseded =
            database_.query_int("SELECT save FROM runs WHERE run = ? AND outcome = 'abandoned' AND ticks < ? AND "
                                "run IN (SELECT run FROM abandoned_counts)",
                                {run.bits, record.ticks.count});
        rewards.already_finalized =
            database_.query_int("SELECT count(*) FROM runs WHERE run = ? AND outcome != 'running' AND save != ?",
                                {run.bits, superseded}) > 0;
        rewards.deferred =
            !rewards.already_finalized && record.outcome == RunStatus::abandoned &&
            database_.query_int("SELECT max(ticks) FROM runs WHERE run = ?", {run.bits}) > record.ticks.count;
        if (rewards.already_finalized || rewards.deferred) {
            if (const std::optional<Ancestor> ancestor = ancestor_of(run, chunks)) remove_save(ancestor->save);
            return;
        }
        const std::int64_t paid_before = superseded == 0 ? 0 : retract_abandoned_run(run, superseded);
        apply_profile_renames(database_, current_content);
        const IdMap ids = apply_profile_renames(database_, run_content);
        RunRecord paid = record;
        paid.coins = std::max(record.coins, paid_before);
        rewards.record.coins = paid.coins - paid_before;
        const std::int64_t save = write_save(paid, ids, chunks);
        store_assets(run, run_content);
        database_.run("DELETE FROM snapshots WHERE save = ?", {save});
        if (folder_.empty()) database_.run("DELETE FROM reels WHERE save = ?", {save});
        if (record.practice) return;
        database_.run("DELETE FROM variables WHERE run = ?", {run.bits});
        for (const auto& [id, change] : variables)
            database_.run("INSERT INTO variables VALUES (?, ?, ?)",
                          {ids.stored<VariableDef>(id), run.bits, fmt::to_string(change)});
        for (const StatCounter& count : ids.stored(counts))
            if (count.stat == name_of(TrackedStat::provisions) && !count.subject.empty())
                use_up_purchase(count.subject.substr(count.subject.find('/') + 1), run);
        rewards.achievements = award_achievements(run, ids.stored(counts), current_content);
        if (record.outcome == RunStatus::abandoned) remember_abandoned_run(run, ids.stored(counts));
    });
    return rewards;
}

void Profile::write_replay_files() {
    remove_temporary_replays(folder_);
    for (const RunRecord& record : query_records("outcome != 'running' AND save IN (SELECT save FROM reels)")) {
        // A profile may be imported where its replays still are.
        if (!record.replay.empty() && !prefetch_file(record.replay)) continue; // it is compared the next time
        if (!record.replay.empty() && is_replay_of(record.replay, record)) {
            database_.run("DELETE FROM reels WHERE save = ?", {record.save});
            continue;
        }
        const std::int64_t number = free_replay_number(folder_, record);
        const std::filesystem::path path = replay_path(folder_, record, number);
        make_folder(path.parent_path(), Permissions::owner_only);
        AtomicFile file{path};
        database_.run("SELECT bytes FROM reels WHERE save = ? ORDER BY place", {record.save},
                      [&](Row row) { file.append(row.next_text()); });
        file.commit();
        database_.run("DELETE FROM reels WHERE save = ?", {record.save});
        database_.run("UPDATE runs SET has_replay = 1, replay_number = ? WHERE save = ?", {number, record.save});
    }
    const std::string surplus = fmt::format("has_replay AND NOT kept AND number NOT IN (SELECT number FROM runs WHERE "
                                            "has_replay ORDER BY number DESC LIMIT {})",
                                            max_replays);
    for (const RunRecord& record : query_records(surplus)) {
        if (!prefetch_file(record.replay)) continue; // it is checked, and removed, the next time
        std::error_code error;
        if (is_replay_of(record.replay, record)) std::filesystem::remove(record.replay, error);
        if (!error) database_.run("UPDATE runs SET has_replay = 0 WHERE save = ?", {record.save});
    }
}

void Profile::run_maintenance() {
    if (folder_.empty()) return;
    write_transaction([&] {
        write_replay_files();
        remove_unused_assets();
    });
    // Otherwise the free pages left by a long replay would be checked and copied at every start.
    constexpr std::int64_t max_free_bytes = 16 << 20;
    if (database_.query_int("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size") >
        max_free_bytes)
        database_.execute_script("VACUUM");
    database_.transaction(Access::write, [&] {
        if (const auto aside = set_aside_unrelated_backup(database_, folder_))
            notice_ = Message{
                translatable("The backup was not an earlier state of this profile, so it has been kept as {file}"),
                {{"file", aside->string()}}};
        back_up_profile(database_, folder_);
    });
}

void Profile::keep_replay(RunId run, bool kept) {
    write_transaction([&] {
        database_.run("UPDATE runs SET kept = ? WHERE run = ? AND has_replay", {kept ? 1 : 0, run.bits});
    });
}

bool Profile::buy(Id<MetaUpgradeDef> upgrade, const Content& content, std::optional<std::int64_t> shown_price) {
    const std::vector<int>& prices = content.meta_upgrades[upgrade].prices;
    bool bought = false;
    write_transaction([&] {
        const std::string id =
            apply_profile_renames(database_, content).stored<MetaUpgradeDef>(content.meta_upgrades.id_of(upgrade));
        const std::int64_t owned = database_.query_int("SELECT count(*) FROM purchases WHERE id = ?", {id});
        if (shown_price && (owned >= std::ssize(prices) || prices[owned] != *shown_price)) {
            notice_ = Message{translatable("Nothing was bought: the price has changed in another window")};
            return;
        }
        bought = owned < std::ssize(prices) &&
                 !locking_achievement(upgrade, id_map_of(database_, content).local(read_meta_progress()), content) &&
                 prices[owned] <= database_.query_int(coin_balance_query);
        if (bought) database_.run("INSERT INTO purchases VALUES (?, ?, ?)", {id, owned + 1, prices[owned]});
    });
    return bought;
}

void Profile::refund() {
    write_transaction([&] { database_.run("DELETE FROM purchases"); });
}

} // namespace totality
