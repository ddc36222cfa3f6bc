#include "content/authoring/sheet_cells.h"

#include "content/authoring/numerals.h"
#include "schema/decode.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

constexpr int most_levels_given = 99;

template <class Shape> bool is_a(const SheetColumn& column) {
    return std::holds_alternative<Shape>(column.field->type().shape);
}

bool is_numeric(const SheetColumn& column) {
    return is_a<shape::Real>(column) || is_a<shape::Integer>(column);
}

double number_of(const Value& value) {
    return value.as<double>() != nullptr         ? *value.as<double>()
           : value.as<std::int64_t>() != nullptr ? static_cast<double>(*value.as<std::int64_t>())
                                                 : std::nan("");
}

/// A spreadsheet writes booleans in its user's language.
std::optional<bool> truth_of(const std::string& key) {
    constexpr std::array<std::string_view, 9> yes{"true",      "1",    "yes",  "wahr",      "vrai",
                                                  "verdadero", "vero", "waar", "verdadeiro"};
    constexpr std::array<std::string_view, 7> no{"false", "0", "no", "falsch", "faux", "falso", "onwaar"};
    if (std::ranges::count(yes, key) > 0) return true;
    return std::ranges::count(no, key) > 0 ? std::optional{false} : std::nullopt;
}

std::string with_plain_spaces(std::string text) {
    constexpr std::string_view non_breaking = "\xC2\xA0";
    for (std::size_t at = 0; (at = text.find(non_breaking, at)) != std::string::npos;)
        text.replace(at, non_breaking.size(), " ");
    return text;
}

struct CellReader {
    const CsvTable& table;
    const Place& file;
    std::string_view kind;
    const Shown& shown;
    const Directory& directory;
    Diagnostics& diagnostics;

    std::vector<SheetColumn> columns = sheet_columns(kind);
    const std::vector<std::string>& header = table.rows[table.header];
    std::vector<const SheetColumn*> under = std::vector<const SheetColumn*>(header.size());
    std::size_t id_place = header.size();
    std::size_t level_place = header.size();
    bool has_points = false; ///< some number parses only with a decimal point
    bool has_commas = false;
    std::map<CellKey, Value> cells;

    Place place_of(std::size_t row, std::size_t place) const {
        return {file.file, static_cast<int>(row) + 1, static_cast<int>(place) + 1};
    }

    Value refuse(std::size_t row, std::size_t place, std::string_view cause) const {
        const std::string heading =
            place < header.size() && !header[place].empty() ? quote(header[place]) : std::to_string(place + 1);
        diagnostics.error(place_of(row, place), fmt::format("row {}, column {}: {}", row + 1, heading, cause));
        return {};
    }

    std::string cell(std::size_t row, std::size_t place) const {
        return place < header.size() && place < table.rows[row].size() ? table.rows[row][place] : "";
    }

    void read_header() {
        std::vector<std::string_view> known{"id"};
        if (has_levels(columns)) known.emplace_back("level");
        for (const SheetColumn& column : columns) known.emplace_back(column.heading);
        std::vector<bool> seen(known.size());
        for (std::size_t place = 0; place < header.size(); ++place) {
            const std::string key = as_key(header[place]);
            const auto found = std::ranges::find(known, key);
            if (found == known.end()) {
                // A near miss is a typo. Any other unknown heading is taken to be a column of notes.
                if (const std::string hint = suggest(key, known); !key.empty() && hint.ends_with('?'))
                    refuse(table.header, place, fmt::format("{} have no such field{}", kind, hint));
                else if (!key.empty())
                    diagnostics.warn(place_of(table.header, place),
                                     fmt::format("the column {} is passed over, as {} have no such field",
                                                 quote(header[place]), kind));
            } else if (seen[found - known.begin()]) {
                refuse(table.header, place, "an earlier column has the same heading");
            } else {
                seen[found - known.begin()] = true;
                const auto column = std::ranges::find(columns, key, &SheetColumn::heading);
                if (column != columns.end()) under[place] = &*column;
                if (column == columns.end()) (key == "id" ? id_place : level_place) = place;
            }
        }
    }

    void survey_marks() {
        for (std::size_t row = table.header + 1; row < table.rows.size(); ++row) {
            for (std::size_t place = 0; place < std::min(header.size(), table.rows[row].size()); ++place) {
                if (under[place] == nullptr || !is_numeric(*under[place])) continue;
                const auto [by_point, by_comma] = readings_of(cell(row, place));
                has_points = has_points || (by_point && !by_comma);
                has_commas = has_commas || (by_comma && !by_point);
            }
        }
    }

    /// An ambiguous number such as "1,500" is resolved by the field's current value, or else by the decimal mark of the
    /// file's other numbers. Failing both, a point is the decimal mark if commas separate the cells.
    Value number(std::size_t row, std::size_t place, double now) const {
        const std::string text = cell(row, place);
        auto [by_point, by_comma] = readings_of(text);
        if (by_point && by_comma && by_point != by_comma) {
            if (by_point == now || by_comma == now)
                by_point = now;
            else if (has_commas && !has_points)
                by_point = by_comma;
            else if (has_commas || (!has_points && (table.separator != ',' || text.find(',') != std::string::npos)))
                return refuse(
                    row, place,
                    fmt::format("{} could be {} or {}; write it with no thousands separator, or with a fourth decimal",
                                quote(text), *by_point, *by_comma));
        }
        if (!by_point && !by_comma)
            return refuse(
                row, place,
                quote(text) +
                    (looks_like_a_date(text)
                         ? " looks like a date, which the spreadsheet may have made of a number; type the number again"
                         : " is not a number"));
        const double read = by_point.value_or(by_comma.value_or(0));
        return read == std::floor(read) && std::abs(read) < 1e15 ? Value{static_cast<std::int64_t>(read)} : Value{read};
    }

    Value value(std::size_t row, std::size_t place, const Value& now) const {
        const SheetColumn& column = *under[place];
        const std::string text = cell(row, place);
        if (text.starts_with('#') && (text.ends_with('!') || text == "#NAME?" || text == "#N/A"))
            return refuse(row, place, quote(text) + " is a formula's error");
        if (is_numeric(column)) return number(row, place, number_of(now));
        if (is_a<shape::Boolean>(column))
            return truth_of(as_key(text)) ? Value{*truth_of(as_key(text))}
                                          : refuse(row, place, quote(text) + " is neither true nor false");
        if (is_a<shape::Reference>(column) || is_a<shape::Choice>(column))
            return {text == no_reference ? "" : as_key(text)};

        return {text};
    }

    /// Validates the value by the same rules as in a TOML file.
    bool is_allowed(const Value& read, std::size_t row, std::size_t place) const {
        const SheetColumn& column = *under[place];
        std::string text;
        std::array<std::int64_t, 2> scalar{};
        const std::string problem = decode_field(
            read, *column.field, is_a<shape::Text>(column) ? static_cast<void*>(&text) : scalar.data(), directory);
        if (!problem.empty()) refuse(row, place, problem);
        return problem.empty();
    }

    void read_cell(std::size_t row, std::size_t place, const std::string& id, int level) {
        const SheetColumn& column = *under[place];
        if (column.of_level && level == 0) {
            refuse(row, place, "this figure belongs to a level; give its number in a column headed level");
            return;
        }
        const Value now = column.in(shown.at(id), level);
        Value read = value(row, place, now);
        if (read.as<std::monostate>() != nullptr || (!same_cell(read, now, column) && !is_allowed(read, row, place)))
            return;
        read.place = place_of(row, place);

        const auto [earlier, fresh] = cells.try_emplace(
            {id, static_cast<std::size_t>(&column - columns.data()), column.of_level ? level : 0}, read);
        if (fresh || same_cell(read, earlier->second, column)) return;
        const bool is_shared = !column.of_level && level_place < header.size();
        refuse(row, place,
               fmt::format("row {} gives {} another value, {}{}", earlier->second.place.line, quote(id),
                           quote(cell_text(earlier->second)),
                           is_shared
                               ? ". This field is the same at every level: give it alike in all of those rows, or "
                                 "in one with the others blank"
                               : ""));
    }

    void read_row(std::size_t row) {
        const std::vector<std::string>& all = table.rows[row];
        if (std::ranges::all_of(all, &std::string::empty) || all == header) return;
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (all[place].empty() || (place < header.size() && !header[place].empty())) continue;
            refuse(row, place,
                   fmt::format("{} is under no heading; a cell with \"{}\" in it needs quotation marks",
                               quote(all[place]), table.separator));
            return;
        }
        const std::string id = as_key(cell(row, id_place));
        if (!shown.contains(id)) {
            refuse(row, id_place, id.empty() ? "it is blank, and every row needs an id" : directory.unknown(kind, id));
            return;
        }
        const double level = cell(row, level_place).empty() ? 0 : number_of(number(row, level_place, 0));
        if (std::isnan(level)) return;
        if (!cell(row, level_place).empty() && (level < 1 || level > most_levels_given || level != std::floor(level))) {
            refuse(row, level_place, "a level is a whole number from 1");
            return;
        }
        for (std::size_t place = 0; place < std::min(header.size(), all.size()); ++place)
            if (under[place] != nullptr && !all[place].empty()) read_cell(row, place, id, static_cast<int>(level));
    }
};

} // namespace

Shown shown_of(std::string_view kind, const Content& content) {
    const Directory directory = directory_of(content);
    Shown shown;
    for (const std::string& id : directory.ids(kind)) shown[id] = definition_of(content, kind, id, directory);
    return shown;
}

bool same_cell(const Value& one, const Value& other, const SheetColumn& column) {
    static constexpr double largest_float = 1e38;
    const auto narrowed = [](const Value& value) {
        return static_cast<float>(std::clamp(number_of(value), -largest_float, largest_float));
    };
    if (is_a<shape::Real>(column)) return narrowed(one) == narrowed(other);
    return is_a<shape::Colour>(column) ? as_key(cell_text(one)) == as_key(cell_text(other))
                                       : with_plain_spaces(cell_text(one)) == with_plain_spaces(cell_text(other));
}

std::map<CellKey, Value> read_cells(const CsvTable& table, const Place& file, std::string_view kind, const Shown& shown,
                                    const Directory& directory, Diagnostics& diagnostics) {
    constexpr std::size_t most_problems = 200;
    CellReader reader{table, file, kind, shown, directory, diagnostics};
    reader.read_header();
    reader.survey_marks();
    for (std::size_t row = table.header + 1; row < table.rows.size(); ++row) {
        if (diagnostics.count() >= most_problems) {
            diagnostics.error(reader.place_of(row, 0),
                              "this row and those after it are not read, as there are so many problems");
            break;
        }
        reader.read_row(row);
    }
    return std::move(reader.cells);
}

} // namespace totality
