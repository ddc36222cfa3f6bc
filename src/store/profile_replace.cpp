/// The members of `Profile` that export, erase or replace all of it.
#include "store/profile.h"
#include "store/profile_file.h"
#include "store/profile_import.h"

#include "store/asset_store.h"
#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::array progress_tables{"runs",         "snapshots", "reels",     "counts",    "abandoned_counts",
                                     "achievements", "unlocks",   "purchases", "variables", "used_purchases"};

} // namespace

std::string Profile::serialize(std::span<const ExportedReplay> replays) {
    reopen_if_moved();
    std::string bytes;
    database_.transaction(Database::Access::read, [&] {
        // Its suspended runs take their assets with them.
        Database copy = database_.copy_in_memory();
        database_.run(
            "SELECT save, run, bytes FROM snapshots JOIN runs USING (save) WHERE run IN (SELECT run FROM asset_uses)",
            {}, [&](Row row) {
                const std::int64_t save = row.next_int();
                const RunId run{row.next_int()};
                copy.run("UPDATE snapshots SET bytes = ? WHERE save = ?",
                         {Blob{with_assets(row.next_text(), assets_of(run))}, save});
            });
        // As with a run that has just ended, the next maintenance writes the file.
        for (const ExportedReplay& replay : replays)
            copy.run("REPLACE INTO reels VALUES (?, 0, ?)", {replay.save, Blob{replay.bytes}});
        bytes = copy.serialize();
    });
    return bytes;
}

std::filesystem::path Profile::copy_and_erase(std::string_view copy_name) {
    std::filesystem::path copy;
    if (!folder_.empty()) database_.copy_to(copy = unused_db_path(folder_, copy_name));
    pin_assets();
    for (const char* table : progress_tables) database_.execute_script(fmt::format("DELETE FROM main.{}", table));
    return copy;
}

std::filesystem::path Profile::reset() {
    std::filesystem::path copy;
    write_transaction([&] { copy = copy_and_erase("profile.before-reset"); });
    run_maintenance();
    return copy;
}

std::filesystem::path Profile::replace_with(const ImportedProfile& imported) {
    // Rows are copied, and not the file, so that this is one transaction which other running games see.
    reopen_if_moved();
    database_.run("ATTACH ? AS imported", {imported.database_file().string()});
    std::filesystem::path copy;
    try {
        write_transaction([&] {
            copy = copy_and_erase("profile.before-import");
            database_.execute_script(
                "DELETE FROM main.renames; INSERT INTO main.renames SELECT * FROM imported.renames");
            for (const char* table : progress_tables)
                database_.execute_script(fmt::format("INSERT INTO main.{0} SELECT * FROM imported.{0}", table));
        });
    } catch (const FileError&) {
        database_.execute_script("DETACH imported");
        throw;
    }
    database_.execute_script("DETACH imported");
    run_maintenance();
    return copy;
}

} // namespace totality
