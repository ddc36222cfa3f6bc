#include "content/authoring/sheet_age.h"

#include <set>

namespace totality {
namespace {

/// Whether any pack from `first` on has a file for the definition that was saved after the table.
bool is_newer_than(const std::filesystem::path& table, const DefName& def, const Draft& draft, std::size_t first) {
    std::error_code absent;
    const std::filesystem::file_time_type saved = last_write_time(table, absent);
    for (std::size_t layer = first; layer < draft.layers().size(); ++layer)
        if (const FileKey file{layer, def};
            draft.text_of(file) != draft.text_on_disk(file) || last_write_time(draft.path_of(file), absent) > saved)
            return true;
    return false;
}

} // namespace

std::vector<CellKey> outdated_cells(const std::map<CellKey, Value>& cells, const std::filesystem::path& table,
                                    const std::string& kind, const Shown& shown, const Draft& draft) {
    const std::vector<SheetColumn> columns = sheet_columns(kind);
    const auto agrees = [&](const Shown& definitions, const CellKey& key) {
        const auto definition = definitions.find(key.id);
        const SheetColumn& column = columns[key.column];
        return definition != definitions.end() &&
               same_cell(column.in(definition->second, key.level), cells.at(key), column);
    };
    const auto changes_nothing = [&](const auto& cell) { return agrees(shown, cell.first); };
    if (std::ranges::none_of(cells, changes_nothing) || std::ranges::all_of(cells, changes_nothing)) return {};

    std::set<CellKey> outdated;
    for (std::size_t count = 1; count < draft.layers().size(); ++count) {
        Diagnostics ignored;
        const Shown beneath = shown_of(kind, resolve_regardless(std::span{draft.layers()}.first(count), ignored));
        const bool has_mods_changes = std::ranges::any_of(cells, [&](const auto& cell) {
            return !beneath.contains(cell.first.id) || (agrees(shown, cell.first) && !agrees(beneath, cell.first));
        });
        for (const auto& [key, value] : cells) {
            if (agrees(shown, key)) continue;
            const SheetColumn& column = columns[key.column];
            const bool is_tuned =
                !beneath.contains(key.id) ||
                !same_cell(column.in(beneath.at(key.id), key.level), column.in(shown.at(key.id), key.level), column);
            if ((agrees(beneath, key) && !has_mods_changes) ||
                (is_tuned && is_newer_than(table, {kind, key.id}, draft, count)))
                outdated.insert(key);
        }
    }
    return {outdated.begin(), outdated.end()};
}

} // namespace totality
