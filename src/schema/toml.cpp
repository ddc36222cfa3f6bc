#include "schema/toml.h"

#include "schema/json.h"
#include "schema/toml_cleanup.h"
#include "schema/toml_edit.h"
#include "schema/toml_hints.h"
#include "schema/toml_parser.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

namespace totality {
namespace {

static_assert(TOML_MAX_NESTED_VALUES == max_nesting_depth);

/// The parser creates a table for every dot of a dotted key, without limit, and frees them recursively.
constexpr int max_dots_per_line = 1000;

SourceLocation location_of(const toml::source_region& source, const SourceLocation& file) {
    return {file.file, static_cast<int>(source.begin.line), static_cast<int>(source.begin.column)};
}

/// `[0,5, 2]` is valid and has three numbers, but probably means 0.5. It differs from a list written without spaces by
/// having commas both with and without a space, and never two without a space in a row.
void warn_of_decimal_commas(const toml::array& list, const SourceLocation& file, Diagnostics& diagnostics) {
    const auto is_tight = [&](std::size_t i) {
        const toml::source_position end = list[i - 1].source().end;
        return list[i].source().begin == toml::source_position{end.line, end.column + 1};
    };
    std::vector<std::size_t> tight;
    for (std::size_t i = 1; i < list.size(); ++i) {
        if (!is_tight(i)) continue;
        if (!list[i - 1].is_integer() || !list[i].is_integer() || *list[i].value<std::int64_t>() < 0 ||
            (!tight.empty() && tight.back() == i - 1))
            return;
        tight.push_back(i);
    }
    if (tight.empty() || list.size() == 2) return;
    const toml::node& int_node = list[tight.front() - 1];
    diagnostics.warn(location_of(int_node.source(), file),
                     fmt::format("{},{} is read as two numbers; write a point if it is one, or a space after the comma",
                                 *int_node.value<std::int64_t>(), *list[tight.front()].value<std::int64_t>()));
}

Value convert(const toml::node& node, const SourceLocation& file, int depth, Diagnostics& diagnostics) {
    Value value{.location = location_of(node.source(), file)};
    if (depth > max_nesting_depth) {
        diagnostics.error(value.location, fmt::format("nested more than {} deep", max_nesting_depth));
    } else if (const auto* table = node.as_table()) {
        Value::Table entries;
        for (const auto& [key, child] : *table)
            entries.push_back({std::string{key.str()}, convert(child, file, depth + 1, diagnostics),
                               location_of(key.source(), file)});
        std::ranges::sort(entries, {},
                          [](const Entry& entry) { return std::tie(entry.location.line, entry.location.column); });
        value.data = std::move(entries);
    } else if (const auto* array = node.as_array()) {
        warn_of_decimal_commas(*array, file, diagnostics);
        Value::List elements;
        for (const toml::node& child : *array) elements.push_back(convert(child, file, depth + 1, diagnostics));
        value.data = std::move(elements);
    } else if (const auto* text = node.as_string()) {
        value.data = text->get();
    } else if (const auto* int_node = node.as_integer()) {
        value.data = int_node->get();
    } else if (const auto* float_node = node.as_floating_point()) {
        value.data = float_node->get();
    } else if (const auto* boolean = node.as_boolean()) {
        value.data = boolean->get();
    } else {
        diagnostics.error(value.location,
                          "dates and times of day have no use here; write a time in seconds, and text in quotes");
    }
    return value;
}

bool check_dot_limit(std::string_view text, const SourceLocation& file, Diagnostics& diagnostics) {
    int line = 1;
    int dots = 0;
    for (const char character : text) {
        if (character == '\n') {
            ++line;
            dots = 0;
        } else if (character == '.' && ++dots > max_dots_per_line) {
            diagnostics.error({file.file, line, 1},
                              fmt::format("more than {} dots in a line; keys nest at most {} deep, "
                                          "and a long list can be split over lines",
                                          max_dots_per_line, max_nesting_depth));
            return false;
        }
    }
    return true;
}

bool is_empty(const Value& value) {
    return value.as<std::monostate>() != nullptr;
}

bool is_table_list(const Value& value) {
    const auto* list = value.as<Value::List>();
    return list != nullptr && !list->empty() && list->front().as<Value::Table>() != nullptr;
}

void write_table(const Value& table, const std::string& prefix, std::string& out) {
    const auto& entries = std::get<Value::Table>(table.data);
    for (const Entry& entry : entries)
        if (!is_empty(entry.value) && entry.value.as<Value::Table>() == nullptr && !is_table_list(entry.value))
            out += fmt::format("{} = {}\n", entry.key, inline_toml(entry.value));

    for (const Entry& entry : entries) {
        const std::string path = prefix + entry.key;
        if (entry.value.as<Value::Table>() != nullptr) {
            out += fmt::format("\n[{}]\n", path);
            write_table(entry.value, path + ".", out);
        } else if (is_table_list(entry.value)) {
            for (const Value& row : std::get<Value::List>(entry.value.data)) {
                out += fmt::format("\n[[{}]]\n", path);
                write_table(row, path + ".", out);
            }
        }
    }
}

} // namespace

std::optional<Value> parse_toml(std::string text, const SourceLocation& file, Diagnostics& diagnostics) {
    if (text.find('\0') != std::string::npos) {
        diagnostics.error({file.file, 1, 1},
                          "this is not UTF-8 text: it has zero bytes, as UTF-16 (\"Unicode\") and damaged files do; "
                          "save the file as UTF-8");
        return std::nullopt;
    }
    clean_up_toml(text);
    if (!check_dot_limit(text, file, diagnostics)) return std::nullopt;
    try {
        return convert(toml::parse(text), file, 0, diagnostics);
    } catch (const toml::parse_error& error) {
        const SourceLocation location = location_of(error.source(), file);
        const std::string_view parser_message = error.description();
        if (parser_message.find("utf-8") != std::string_view::npos)
            diagnostics.error(location, "this is not UTF-8 text; save the file as UTF-8");
        else if (const std::string hint = toml_error_hint(text, location.line, parser_message); !hint.empty())
            diagnostics.error(location, fmt::format("{} ({})", hint, parser_message));
        else
            diagnostics.error(location, parser_message);
        return std::nullopt;
    }
}

std::string to_toml(const Value& table) {
    std::string out;
    write_table(table, "", out);
    return out;
}

} // namespace totality
