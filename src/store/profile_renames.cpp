#include "store/profile_renames.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Adds the rows whose `column` is `from` to those where it is `to`.
void move_counts(Database& database, std::string_view column, const std::string& from, const std::string& to) {
    std::array<std::string_view, 5> keys{"stage", "character", "difficulty", "measure", "subject"};
    std::ranges::replace(keys, column, "?2");
    database.run(fmt::format("INSERT INTO counts SELECT {}, mods, sum, best FROM counts WHERE {} = ?1 "
                             "ON CONFLICT DO UPDATE SET sum = sum + excluded.sum, best = max(best, excluded.best)",
                             fmt::join(keys, ", "), column)
                     .c_str(),
                 {from, to});
    database.run(fmt::format("DELETE FROM counts WHERE {} = ?", column).c_str(), {from});
    database.run(fmt::format("UPDATE abandoned_counts SET {0} = ?2 WHERE {0} = ?1", column).c_str(), {from, to});
}

/// If the new id already has rows, the two sets are merged and the coin balance is unchanged.
void move_rows(Database& database, const Rename& rename) {
    if (rename.from == rename.to) return;
    const auto run = [&](const std::string& statement) { database.run(statement.c_str(), {rename.from, rename.to}); };
    for (const auto& [kind, column] :
         {std::pair{StageDef::kind, "stage"}, {CharacterDef::kind, "character"}, {DifficultyDef::kind, "difficulty"}}) {
        if (rename.kind != kind) continue;
        run(fmt::format("UPDATE runs SET {0} = ?2 WHERE {0} = ?1", column));
        move_counts(database, column, rename.from, rename.to);
    }
    if (rename.kind == EnemyDef::kind) run("UPDATE runs SET killed_by = ?2 WHERE killed_by = ?1");
    if (rename.kind == AchievementDef::kind) {
        run("INSERT INTO achievements SELECT ?2, run, coins FROM achievements WHERE id = ?1 "
            "ON CONFLICT DO UPDATE SET coins = coins + excluded.coins");
        database.run("DELETE FROM achievements WHERE id = ?", {rename.from});
    }
    if (rename.kind == VariableDef::kind) run("UPDATE OR IGNORE variables SET id = ?2 WHERE id = ?1");
    if (rename.kind == MetaUpgradeDef::kind)
        database.run(
            "UPDATE purchases SET id = ?2, rank = rank + ?3 WHERE id = ?1",
            {rename.from, rename.to, database.query_int("SELECT max(rank) FROM purchases WHERE id = ?", {rename.to})});

    const std::string from = id_path(rename.kind, rename.from);
    const std::string to = id_path(rename.kind, rename.to);
    move_counts(database, "subject", from, to);
    database.run("UPDATE OR REPLACE unlocks SET id = ?2 WHERE id = ?1", {from, to});
}

struct AppliedRename {
    Rename rename;
    std::string moved_from; ///< the id that the profile used before this rename
    std::string mod;
};

std::vector<AppliedRename> read_applied_renames(Database& database) {
    std::vector<AppliedRename> renames;
    database.run("SELECT kind, old_id, new_id, moved_from, mod FROM renames ORDER BY number", {}, [&](Row row) {
        renames.push_back({{row.next_text(), row.next_text(), row.next_text()}, row.next_text(), row.next_text()});
    });
    return renames;
}

} // namespace

bool has_new_renames(Database& database, const Content& content) {
    return !renames_not_in(content.mods.renames, read_applied_renames(database)).empty();
}

IdMap id_map_of(Database& database, const Content& content) {
    std::vector<Rename> later;
    for (const AppliedRename& entry : renames_not_in(read_applied_renames(database), content.mods.renames))
        later.push_back({entry.rename.kind, entry.moved_from, entry.rename.to});
    return {content, later};
}

IdMap apply_profile_renames(Database& database, const Content& content) {
    const std::vector<AppliedRename> applied = read_applied_renames(database);
    const std::vector<AppliedRename> undone = renames_not_in(applied, content.mods.renames);
    for (const auto& [rename, mod] : renames_not_in(content.mods.renames, applied)) {
        // The mod's author may have undone a rename that the profile had applied, and then made another.
        std::string from = rename.from;
        for (const AppliedRename& entry : undone)
            if (entry.mod == mod && entry.rename.kind == rename.kind && entry.moved_from == from)
                from = entry.rename.to;
        move_rows(database, {rename.kind, from, rename.to});
        database.run("INSERT INTO renames VALUES (NULL, ?, ?, ?, ?, ?)",
                     {rename.kind, rename.from, rename.to, from, mod});
    }
    return id_map_of(database, content);
}

} // namespace totality
