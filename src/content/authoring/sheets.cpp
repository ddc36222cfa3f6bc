#include "content/authoring/sheets.h"

#include "content/authoring/sheet_age.h"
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
    const Shown& before;
    std::map<CellKey, Value> wanted;
    Diagnostics& diagnostics;
    std::vector<SheetColumn> columns = sheet_columns(kind);
    std::set<CellKey> drafted;

    Value in(const Shown& shown, const CellKey& key) const {
        return columns[key.column].in(shown.at(key.id), key.level);
    }
    bool holds(const Shown& shown, const CellKey& key, const Value& value) const {
        return same_cell(in(shown, key), value, columns[key.column]);
    }

    void skip(std::span<const CellKey> outdated) {
        for (const CellKey& key : outdated) {
            const Value cell = std::move(wanted.extract(key).mapped());
            diagnostics.warn(cell.place,
                             fmt::format("row {}, column {}: {} keeps the mod's {}. The table's {} seems to predate "
                                         "that; --overwrite takes it",
                                         cell.place.line, quote(columns[key.column].heading), quote(key.id),
                                         value_text(in(before, key)), value_text(cell)));
        }
    }

    /// A level's stat carries over until a later level sets it. Pin the later levels to their current values, so that a
    /// change does not spread to them.
    void hold_other_levels() {

        for (const auto& [key, value] : std::map{wanted}) {
            const int levels = levels_in(before.at(key.id));
            for (int level = key.level + 1; key.level > 0 && level <= levels; ++level)
                wanted.try_emplace({key.id, key.column, level},
                                   Value{in(before, {key.id, key.column, level}).data, value.place});
        }
        for (const auto& [key, value] : wanted) {
            const auto gives_the_one_before = [&, &own = key](const auto& entry) {
                return entry.first.id == own.id && entry.first.level == own.level - 1;
            };
            if (key.level > levels_in(before.at(key.id)) + 1 && std::ranges::none_of(wanted, gives_the_one_before))
                diagnostics.error(value.place, fmt::format("row {}: {} has no level {}, so it cannot have a level {}",
                                                           value.place.line, quote(key.id), key.level - 1, key.level));
        }
    }

    /// Each pass edits the cells that still differ, since a change to a parent or an earlier level can affect others.
    std::optional<Shown> settle(Draft& draft, std::size_t layer) {
        Shown now = before;
        for (;;) {
            const std::size_t drafted_before = drafted.size();
            const CellKey* last = nullptr;
            for (const auto& [key, value] : wanted) {
                // The next level may inherit the wanted value from the edit just made, and then needs no edit.
                const bool follows = last != nullptr && last->id == key.id && last->column == key.column &&
                                     same_cell(wanted.at(*last), value, columns[key.column]) &&
                                     key.level <= levels_in(now.at(key.id));
                if (follows) last = &key;
                if (follows || holds(now, key, value)) continue;
                if (drafted.contains(key)) {
                    diagnostics.error(
                        value.place,
                        fmt::format("row {}, column {}: a mod that comes later sets this too, and would undo it",
                                    value.place.line, quote(columns[key.column].heading)));
                    return std::nullopt;
                }
                draft.set({layer, {kind, key.id}}, columns[key.column].path(key.level), value);
                drafted.insert(key);
                last = &key;
            }
            if (drafted.size() == drafted_before) return now;
            const std::optional<Content> content = draft.resolve(diagnostics);
            if (!content) return std::nullopt;
            now = shown_of(kind, *content);
        }
    }

    std::vector<SheetChange> changes_to(const Shown& after) const {
        std::vector<SheetChange> changes;
        for (const auto& [id, definition] : after)
            for (int level = 0; level <= levels_in(definition); ++level)
                for (std::size_t column = 0; column < columns.size(); ++column)
                    if (const CellKey key{id, column, level};
                        columns[column].of_level == (level > 0) &&
                        (!holds(before, key, in(after, key)) || drafted.contains(key)))
                        changes.push_back({id, level, columns[column].heading, in(before, key), in(after, key),
                                           !wanted.contains(key), holds(before, key, in(after, key))});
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

std::string export_sheet(std::string_view kind, const Content& content, DecimalMark mark) {
    const std::string separator = mark == DecimalMark::comma ? ";" : ",";
    const std::vector<SheetColumn> columns = sheet_columns(kind);
    std::string sheet = has_levels(columns) ? "id" + separator + "level" : "id";
    for (const SheetColumn& column : columns) sheet += separator + column.heading;
    for (const auto& [id, definition] : shown_of(kind, content)) {
        for (int level = 1; level <= levels_in(definition); ++level) {
            sheet += "\n" + csv_text_cell(id) + (has_levels(columns) ? separator + std::to_string(level) : "");
            for (const SheetColumn& column : columns) sheet += separator + exported(column.in(definition, level), mark);
        }
    }
    return sheet + "\n";
}

std::optional<std::vector<SheetChange>> import_sheet(const std::string& kind, const std::filesystem::path& file,
                                                     const Content& content, Draft& draft, std::size_t layer,
                                                     Diagnostics& diagnostics, Overwrite overwrite) {
    const std::optional<CsvTable> table = read_csv(file, diagnostics);
    if (!table) return std::nullopt;
    const Shown before = shown_of(kind, content);
    Importer importer{kind, before,
                      read_cells(*table, whole_file(file.string()), kind, before, directory_of(content), diagnostics),
                      diagnostics};
    if (overwrite != Overwrite::anything && diagnostics.clean())
        importer.skip(outdated_cells(importer.wanted, file, kind, before, draft));
    importer.hold_other_levels();
    const std::optional<Shown> after = diagnostics.clean() ? importer.settle(draft, layer) : std::nullopt;
    return after ? std::optional{importer.changes_to(*after)} : std::nullopt;
}

} // namespace totality
