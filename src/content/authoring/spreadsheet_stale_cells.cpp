#include "content/authoring/spreadsheet_stale_cells.h"

#include "content/authoring/field_origin.h"

#include <set>

namespace totality {
namespace {

/// Whether any pack from `first` on has a file for the definition, or for an ancestor, that was saved after the table.
bool is_newer_than(const std::filesystem::path& table, const DefName& def, const PendingEdits& edits,
                   std::size_t first) {
    std::error_code absent;
    const std::filesystem::file_time_type saved = last_write_time(table, absent);
    const FieldOrigin origin{edits.packs(), {edits.packs().size() - 1, def}};
    for (const auto& [file, values] : origin.links())
        if (file.pack >= first &&
            (edits.text_of(file) != edits.text_on_disk(file) || last_write_time(edits.path_of(file), absent) > saved))
            return true;
    return false;
}

} // namespace

std::vector<CellKey> stale_cells(const std::map<CellKey, Value>& cells, const std::map<CellKey, Value>& baseline,
                                 const std::filesystem::path& table, const std::string& kind,
                                 const DefinitionValues& current, const PendingEdits& edits) {
    const std::vector<SheetColumn> columns = sheet_columns(kind);
    const auto agrees = [&](const DefinitionValues& definitions, const CellKey& key) {
        const auto definition = definitions.find(key.id);
        const SheetColumn& column = columns[key.column];
        return definition != definitions.end() &&
               same_cell(column.in(definition->second, key.level), cells.at(key), column);
    };
    const auto changes_nothing = [&](const auto& cell) { return agrees(current, cell.first); };
    if (std::ranges::none_of(cells, changes_nothing) || std::ranges::all_of(cells, changes_nothing)) return {};

    const auto is_in_baseline = [&](const CellKey& key) {
        return baseline.contains(key) && same_cell(baseline.at(key), cells.at(key), columns[key.column]);
    };
    const bool follows_baseline =
        2 * std::ranges::count_if(cells, [&](const auto& cell) { return is_in_baseline(cell.first); }) >
        std::ssize(cells);

    std::set<CellKey> stale;
    for (std::size_t count = 1; count < edits.packs().size(); ++count) {
        Diagnostics ignored;
        const auto packs = std::span{edits.packs()}.first(count);
        const DefinitionValues without_mods = definition_values(kind, resolve_despite_errors(packs, ignored), packs);
        const bool has_mods_changes = std::ranges::any_of(cells, [&](const auto& cell) {
            return !without_mods.contains(cell.first.id) ||
                   (agrees(current, cell.first) && !agrees(without_mods, cell.first));
        });
        for (const auto& [key, value] : cells) {
            if (agrees(current, key)) continue;
            const SheetColumn& column = columns[key.column];
            const bool is_tuned =
                !without_mods.contains(key.id) || !same_cell(column.in(without_mods.at(key.id), key.level),
                                                             column.in(current.at(key.id), key.level), column);
            if ((agrees(without_mods, key) && !has_mods_changes) ||
                (is_tuned &&
                 ((follows_baseline && is_in_baseline(key)) || is_newer_than(table, {kind, key.id}, edits, count))))
                stale.insert(key);
        }
    }
    return {stale.begin(), stale.end()};
}

} // namespace totality
