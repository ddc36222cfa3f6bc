#include "content/authoring/spreadsheet_cells.h"

#include "content/authoring/field_origin.h"
#include "content/authoring/parse_number.h"
#include "core/replace.h"
#include "schema/constant_formula.h"
#include "schema/decode.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

constexpr int max_sheet_level = 99;

template <class Shape> bool is_a(const SheetColumn& column) {
    return std::holds_alternative<Shape>(column.field.type().shape);
}

bool is_numeric(const SheetColumn& column) {
    const auto* computed = std::get_if<shape::Computed>(&column.field.type().shape);
    return is_a<shape::Float>(column) || is_a<shape::Integer>(column) ||
           (computed != nullptr && computed->result != shape::Computed::Result::boolean);
}

/// Whether a cell is a formula and not a number, however badly typed: it has a name, or an operator after a digit.
bool is_formula_cell(const SheetColumn& column, const std::string& text) {
    try {
        const FormulaNode tree = parse_formula(text);
        const bool is_signed_number = tree.arguments.size() == 1 &&
                                      tree.arguments.front().kind == FormulaNode::Kind::number && tree.text.size() == 1;
        return (is_a<shape::Computed>(column) || text.find(constant_prefix) != std::string::npos) &&
               tree.kind != FormulaNode::Kind::number && !is_signed_number &&
               (tree.kind == FormulaNode::Kind::call ? !names_in(tree).empty() || text.find(' ') != std::string::npos
                                                     : text.find('.') != std::string::npos || text == "time");
    } catch (const FormulaError&) {
        return false;
    }
}

/// A spreadsheet writes booleans in its user's language.
std::optional<bool> parse_boolean(const std::string& key) {
    constexpr std::array<std::string_view, 9> yes{"true",      "1",    "yes",  "wahr",      "vrai",
                                                  "verdadero", "vero", "waar", "verdadeiro"};
    constexpr std::array<std::string_view, 7> no{"false", "0", "no", "falsch", "faux", "falso", "onwaar"};
    if (std::ranges::count(yes, key) > 0) return true;
    return std::ranges::count(no, key) > 0 ? std::optional{false} : std::nullopt;
}

std::string with_plain_spaces(std::string text) {
    replace_all(text, "\xC2\xA0", " ");
    return text;
}

/// A plain number that a file writes with constants is loaded as its result. This puts the formula back.
void restore_constant_formulas(Value& definition, const FieldOrigin& origin, std::span<const SheetColumn> columns) {
    for (const SheetColumn& column : columns) {
        if (!is_a<shape::Float>(column) && !is_a<shape::Integer>(column)) continue;
        for (int level = 1; level <= (column.of_level ? levels_in(definition) : 1); ++level) {
            const Value* written = nullptr;
            for (const FieldOrigin::Link& link : origin.links())
                if (const Value* own = value_at(*link.table, column.path(level))) written = own;
            if (written != nullptr && written->as<std::string>() != nullptr)
                *value_at(definition, column.path(level)) = *written;
        }
    }
}

struct CellReader {
    const CsvTable& table;
    const SourceLocation& file;
    std::string_view kind;
    const DefinitionValues& definitions;
    const IdRegistry& registry;
    Diagnostics& diagnostics;

    std::vector<SheetColumn> columns = sheet_columns(kind);
    const std::vector<std::string>& header = table.rows[table.header];
    std::vector<const SheetColumn*> column_at = std::vector<const SheetColumn*>(header.size());
    std::size_t id_column = header.size();
    std::size_t level_column = header.size();
    bool has_points = false; ///< some number parses only with a decimal point
    bool has_commas = false;
    std::map<CellKey, Value> cells;

    SourceLocation location_of(std::size_t row, std::size_t column_index) const {
        return {file.file, static_cast<int>(row) + 1, static_cast<int>(column_index) + 1};
    }

    Value reject(std::size_t row, std::size_t column_index, std::string_view message) const {
        const std::string heading = column_index < header.size() && !header[column_index].empty()
                                        ? quote(header[column_index])
                                        : std::to_string(column_index + 1);
        diagnostics.error(location_of(row, column_index),
                          fmt::format("row {}, column {}: {}", row + 1, heading, message));
        return {};
    }

    std::string cell(std::size_t row, std::size_t column_index) const {
        return column_index < header.size() && column_index < table.rows[row].size() ? table.rows[row][column_index]
                                                                                     : "";
    }

    void read_header() {
        std::vector<std::string_view> known{"id"};
        if (has_levels(columns)) known.emplace_back("level");
        for (const SheetColumn& column : columns) known.emplace_back(column.heading);
        std::vector<bool> seen(known.size());
        for (std::size_t column_index = 0; column_index < header.size(); ++column_index) {
            const std::string key = as_key(header[column_index]);
            const auto found = std::ranges::find(known, key);
            if (found == known.end()) {
                // A near miss is a typo. Any other unknown heading is taken to be a column of notes.
                if (const std::string hint = suggest(key, known); !key.empty() && hint.ends_with('?'))
                    reject(table.header, column_index, fmt::format("{} have no such field{}", kind, hint));
                else if (!key.empty())
                    diagnostics.warn(location_of(table.header, column_index),
                                     fmt::format("the column {} is skipped, as {} have no such field",
                                                 quote(header[column_index]), kind));
            } else if (seen[found - known.begin()]) {
                reject(table.header, column_index, "an earlier column has the same heading");
            } else {
                seen[found - known.begin()] = true;
                const auto column = std::ranges::find(columns, key, &SheetColumn::heading);
                if (column != columns.end()) column_at[column_index] = &*column;
                if (column == columns.end()) (key == "id" ? id_column : level_column) = column_index;
            }
        }
    }

    void detect_decimal_marks() {
        for (std::size_t row = table.header + 1; row < table.rows.size(); ++row) {
            for (std::size_t column_index = 0; column_index < std::min(header.size(), table.rows[row].size());
                 ++column_index) {
                if (column_at[column_index] == nullptr || !is_numeric(*column_at[column_index])) continue;
                const auto [by_point, by_comma] = number_candidates(cell(row, column_index));
                has_points = has_points || (by_point && !by_comma);
                has_commas = has_commas || (by_comma && !by_point);
            }
        }
    }

    /// An ambiguous number such as "1,500" is resolved by the field's current value, or else by the decimal mark of the
    /// file's other numbers. Failing both, a point is the decimal mark if commas separate the cells.
    Value number(std::size_t row, std::size_t column_index, double now) const {
        const std::string text = cell(row, column_index);
        auto [by_point, by_comma] = number_candidates(text);
        if (by_point && by_comma && by_point != by_comma) {
            if (by_point == now || by_comma == now)
                by_point = now;
            else if (has_commas && !has_points)
                by_point = by_comma;
            else if (has_commas || (!has_points && (table.separator != ',' || text.find(',') != std::string::npos)))
                return reject(
                    row, column_index,
                    fmt::format("{} could be {} or {}; write it with no thousands separator, or with a fourth decimal",
                                quote(text), *by_point, *by_comma));
        }
        if (!by_point && !by_comma)
            return reject(
                row, column_index,
                quote(text) +
                    (looks_like_a_date(text)
                         ? " looks like a date, which the spreadsheet may have made of a number; type the number again"
                         : " is not a number"));
        const double read = by_point.value_or(by_comma.value_or(0));
        return read == std::floor(read) && std::abs(read) < 1e15 ? Value{static_cast<std::int64_t>(read)} : Value{read};
    }

    Value value(std::size_t row, std::size_t column_index, const Value& now) const {
        const SheetColumn& column = *column_at[column_index];
        const std::string text = cell(row, column_index);
        if (text.starts_with('#') && (text.ends_with('!') || text == "#NAME?" || text == "#N/A"))
            return reject(row, column_index, quote(text) + " is a formula's error");
        if (is_formula_cell(column, text)) return {text};
        if (is_a<shape::Computed>(column) && !is_numeric(column) && parse_boolean(as_key(text)))
            return {*parse_boolean(as_key(text))};
        if (is_numeric(column)) return number(row, column_index, now.number().value_or(NAN));
        if (is_a<shape::Boolean>(column))
            return parse_boolean(as_key(text)) ? Value{*parse_boolean(as_key(text))}
                                               : reject(row, column_index, quote(text) + " is neither true nor false");
        if (is_a<shape::Reference>(column) || is_a<shape::Enum>(column))
            return {text == no_reference ? "" : as_key(text)};

        return {text};
    }

    /// Validates the value by the same rules as in a TOML file.
    bool is_allowed(const Value& read, std::size_t row, std::size_t column_index) const {
        const SheetColumn& column = *column_at[column_index];
        std::string text;
        Formula formula;
        std::array<std::int64_t, 2> scalar{};
        const std::string error = decode_field(read, column.field,
                                               is_a<shape::Text>(column)       ? static_cast<void*>(&text)
                                               : is_a<shape::Computed>(column) ? static_cast<void*>(&formula)
                                                                               : scalar.data(),
                                               registry);
        if (!error.empty()) reject(row, column_index, error);
        return error.empty();
    }

    void read_cell(std::size_t row, std::size_t column_index, const std::string& id, int level) {
        const SheetColumn& column = *column_at[column_index];
        if (column.of_level && level == 0) {
            reject(row, column_index, "this value belongs to a level; give its number in a column headed level");
            return;
        }
        const Value now = column.in(definitions.at(id), level);
        Value read = value(row, column_index, now);
        if (read.as<std::monostate>() != nullptr ||
            (!same_cell(read, now, column) && !is_allowed(read, row, column_index)))
            return;
        read.location = location_of(row, column_index);

        const auto [earlier, inserted] = cells.try_emplace(
            {id, static_cast<std::size_t>(&column - columns.data()), column.of_level ? level : 0}, read);
        if (inserted || same_cell(read, earlier->second, column)) return;
        const bool is_shared = !column.of_level && level_column < header.size();
        reject(row, column_index,
               fmt::format("row {} gives {} another value, {}{}", earlier->second.location.line, quote(id),
                           quote(cell_text(earlier->second)),
                           is_shared
                               ? ". This field is the same at every level: give it alike in all of those rows, or "
                                 "in one with the others blank"
                               : ""));
    }

    /// Whether this is the last row, and the only one of several with fewer cells than the header.
    bool is_cut_short(std::size_t row) const {
        const std::span rows{table.rows};
        return rows[row].size() < header.size() && row > table.header + 1 &&
               std::ranges::all_of(rows.subspan(row + 1), [](const auto& later) { return later.empty(); }) &&
               std::ranges::all_of(rows.first(row).subspan(table.header),
                                   [&](const auto& earlier) { return earlier.size() == header.size(); });
    }

    void read_row(std::size_t row) {
        const std::vector<std::string>& all = table.rows[row];
        if (std::ranges::all_of(all, &std::string::empty) || all == header) return;
        for (std::size_t column_index = 0; column_index < all.size(); ++column_index) {
            if (all[column_index].empty() || (column_index < header.size() && !header[column_index].empty())) continue;
            reject(row, column_index,
                   fmt::format("{} is under no heading; a cell with \"{}\" in it needs quotation marks",
                               quote(all[column_index]), table.separator));
            return;
        }
        if (is_cut_short(row))
            diagnostics.warn(location_of(row, all.size() - 1),
                             fmt::format("row {} has {} cells where all others have {}, so the file may be cut short",
                                         row + 1, all.size(), header.size()));
        const std::string id = as_key(cell(row, id_column));
        if (!definitions.contains(id)) {
            reject(row, id_column,
                   id.empty() ? "it is blank, and every row needs an id" : registry.unknown_id_message(kind, id));
            return;
        }
        const double level = cell(row, level_column).empty() ? 0 : number(row, level_column, 0).number().value_or(NAN);
        if (std::isnan(level)) return;
        if (!cell(row, level_column).empty() && (level < 1 || level > max_sheet_level || level != std::floor(level))) {
            reject(row, level_column, "a level is a whole number from 1");
            return;
        }
        for (std::size_t column_index = 0; column_index < std::min(header.size(), all.size()); ++column_index)
            if (column_at[column_index] != nullptr && !all[column_index].empty())
                read_cell(row, column_index, id, static_cast<int>(level));
    }
};

} // namespace

DefinitionValues definition_values(std::string_view kind, const Content& content, std::span<const ContentPack> packs) {
    const IdRegistry registry = id_registry_of(content);
    DefinitionValues definitions;
    for (const std::string& id : registry.ids(kind)) definitions[id] = definition_of(content, kind, id, registry);
    if (content.constants.size() == 0 || packs.empty()) return definitions;
    const std::vector<SheetColumn> columns = sheet_columns(kind);
    for (auto& [id, definition] : definitions)
        restore_constant_formulas(definition, {packs, {packs.size() - 1, {std::string{kind}, id}}}, columns);
    return definitions;
}

bool same_cell(const Value& one, const Value& other, const SheetColumn& column) {
    static constexpr double largest_float = 1e38;
    const auto narrowed = [](const Value& value) {
        return static_cast<float>(std::clamp(value.number().value_or(NAN), -largest_float, largest_float));
    };
    if ((is_a<shape::Float>(column) || is_a<shape::Computed>(column)) && one.number() && other.number())
        return narrowed(one) == narrowed(other);
    return is_a<shape::Colour>(column) ? as_key(cell_text(one)) == as_key(cell_text(other))
                                       : with_plain_spaces(cell_text(one)) == with_plain_spaces(cell_text(other));
}

std::map<CellKey, Value> read_cells(const CsvTable& table, const SourceLocation& file, std::string_view kind,
                                    const DefinitionValues& definitions, const IdRegistry& registry,
                                    Diagnostics& diagnostics) {
    constexpr std::size_t max_errors = 200;
    CellReader reader{table, file, kind, definitions, registry, diagnostics};
    reader.read_header();
    reader.detect_decimal_marks();
    for (std::size_t row = table.header + 1; row < table.rows.size(); ++row) {
        if (diagnostics.count() >= max_errors) {
            diagnostics.error(reader.location_of(row, 0),
                              "this row and those after it are not read, as there are so many problems");
            break;
        }
        reader.read_row(row);
    }
    return std::move(reader.cells);
}

} // namespace totality
