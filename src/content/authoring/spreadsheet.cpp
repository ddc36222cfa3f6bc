#include "content/authoring/spreadsheet.h"

#include "content/authoring/spreadsheet_baseline.h"
#include "content/authoring/spreadsheet_stale_cells.h"
#include "schema/toml.h"

#include <fmt/format.h>
#include <set>

namespace totality {
namespace {

std::string exported(const Value& value, DecimalMark mark) {
    if (const auto* text = value.as<std::string>()) return csv_text_cell(*text);
    std::string cell = cell_text(value);
    // With exactly three decimals, a spreadsheet that uses the other mark would read a thousands separator.
    if (cell.size() > 4 && cell[cell.size() - 4] == '.') cell += '0';
    if (mark == DecimalMark::comma) std::ranges::replace(cell, '.', ',');
    return cell;
}

std::string value_text(const Value& value) {
    return value.as<std::string>() != nullptr      ? inline_toml(value)
           : value.as<std::monostate>() != nullptr ? std::string{no_reference}
                                                   : cell_text(value);
}

struct Importer {
    const std::string& kind;
    const DefinitionValues& before;
    std::map<CellKey, Value> wanted;
    Diagnostics& diagnostics;
    std::vector<SheetColumn> columns = sheet_columns(kind);
    std::set<CellKey> applied;

    Value in(const DefinitionValues& definitions, const CellKey& key) const {
        return columns[key.column].in(definitions.at(key.id), key.level);
    }
    bool has_value(const DefinitionValues& definitions, const CellKey& key, const Value& value) const {
        return same_cell(in(definitions, key), value, columns[key.column]);
    }

    void skip(std::span<const CellKey> stale) {
        for (const CellKey& key : stale) {
            const Value cell = std::move(wanted.extract(key).mapped());
            diagnostics.warn(cell.location,
                             fmt::format("row {}, column {}: {} keeps the mod's {}. The table's {} seems to predate "
                                         "that; --overwrite takes it",
                                         cell.location.line, quote(columns[key.column].heading), quote(key.id),
                                         value_text(in(before, key)), value_text(cell)));
        }
    }

    /// A level's stat carries over until a later level sets it. Pin the later levels to their current values, so that a
    /// change does not spread to them.
    void pin_later_levels() {

        for (const auto& [key, value] : std::map{wanted}) {
            const int levels = levels_in(before.at(key.id));
            for (int level = key.level + 1; key.level > 0 && level <= levels; ++level)
                wanted.try_emplace({key.id, key.column, level},
                                   Value{in(before, {key.id, key.column, level}).data, value.location});
        }
        for (const auto& [key, value] : wanted) {
            const auto gives_the_one_before = [&, &own = key](const auto& entry) {
                return entry.first.id == own.id && entry.first.level == own.level - 1;
            };
            if (key.level > levels_in(before.at(key.id)) + 1 && std::ranges::none_of(wanted, gives_the_one_before))
                diagnostics.error(value.location,
                                  fmt::format("row {}: {} has no level {}, so it cannot have a level {}",
                                              value.location.line, quote(key.id), key.level - 1, key.level));
        }
    }

    /// Each pass edits the cells that still differ, since a change to a parent or an earlier level can affect others.
    std::optional<DefinitionValues> apply_until_stable(PendingEdits& edits, std::size_t pack) {
        DefinitionValues now = before;
        for (;;) {
            const std::size_t applied_before = applied.size();
            const CellKey* last = nullptr;
            for (const auto& [key, value] : wanted) {
                // The next level may inherit the wanted value from the edit just made, and then needs no edit.
                const bool follows = last != nullptr && last->id == key.id && last->column == key.column &&
                                     same_cell(wanted.at(*last), value, columns[key.column]) &&
                                     key.level <= levels_in(now.at(key.id));
                if (follows) last = &key;
                if (follows || has_value(now, key, value)) continue;
                if (applied.contains(key)) {
                    diagnostics.error(
                        value.location,
                        fmt::format("row {}, column {}: a mod that comes later sets this too, and would undo it",
                                    value.location.line, quote(columns[key.column].heading)));
                    return std::nullopt;
                }
                edits.set({pack, {kind, key.id}}, columns[key.column].path(key.level), value);
                applied.insert(key);
                last = &key;
            }
            if (applied.size() == applied_before) return now;
            const std::optional<Content> content = edits.resolve(diagnostics);
            if (!content) return std::nullopt;
            now = definition_values(kind, *content, edits.packs());
        }
    }

    std::vector<SheetChange> changes_to(const DefinitionValues& after) const {
        std::vector<SheetChange> changes;
        for (const auto& [id, definition] : after)
            for (int level = 0; level <= levels_in(definition); ++level)
                for (std::size_t column = 0; column < columns.size(); ++column)
                    if (const CellKey key{id, column, level};
                        columns[column].of_level == (level > 0) &&
                        (!has_value(before, key, in(after, key)) || applied.contains(key)))
                        changes.push_back({id, level, columns[column].heading, in(before, key), in(after, key),
                                           !wanted.contains(key), has_value(before, key, in(after, key))});
        return changes;
    }
};

} // namespace

std::string SheetChange::text() const {
    const std::string name = fmt::format("{}{}, {}", id, level > 0 ? fmt::format(", level {}", level) : "", field);
    return pinned ? fmt::format("{}: stays {} (written, so that it does not follow)", name, value_text(after))
                  : fmt::format("{}: {} -> {}{}", name, value_text(before), value_text(after),
                                inherited ? " (inherited)" : "");
}

std::string export_sheet(std::string_view kind, const Content& content, std::span<const ContentPack> packs,
                         DecimalMark mark) {
    const std::string separator = mark == DecimalMark::comma ? ";" : ",";
    const std::vector<SheetColumn> columns = sheet_columns(kind);
    std::string sheet = has_levels(columns) ? "id" + separator + "level" : "id";
    for (const SheetColumn& column : columns) sheet += separator + column.heading;
    for (const auto& [id, definition] : definition_values(kind, content, packs)) {
        for (int level = 1; level <= levels_in(definition); ++level) {
            sheet += "\n" + csv_text_cell(id) + (has_levels(columns) ? separator + std::to_string(level) : "");
            for (const SheetColumn& column : columns) sheet += separator + exported(column.in(definition, level), mark);
        }
    }
    return sheet + "\n";
}

std::optional<std::vector<SheetChange>> import_sheet(const std::string& kind, const std::filesystem::path& file,
                                                     const Content& content, PendingEdits& edits, std::size_t pack,
                                                     Diagnostics& diagnostics, Overwrite overwrite) {
    const std::optional<CsvTable> table = read_csv(file, diagnostics);
    if (!table) return std::nullopt;
    const DefinitionValues before = definition_values(kind, content, edits.packs());
    Importer importer{
        kind, before,
        read_cells(*table, file_location(file.string()), kind, before, id_registry_of(content), diagnostics),
        diagnostics};
    if (overwrite != Overwrite::anything && diagnostics.ok()) {
        Diagnostics ignored; // the content may have changed since
        std::map<CellKey, Value> baseline;
        if (const std::optional<CsvTable> earlier = read_csv(sheet_baseline_file(edits, kind), ignored))
            baseline = read_cells(*earlier, {}, kind, before, id_registry_of(content), ignored);
        importer.skip(stale_cells(importer.wanted, baseline, file, kind, before, edits));
    }
    importer.pin_later_levels();
    const std::optional<DefinitionValues> after =
        diagnostics.ok() ? importer.apply_until_stable(edits, pack) : std::nullopt;
    return after ? std::optional{importer.changes_to(*after)} : std::nullopt;
}

} // namespace totality
