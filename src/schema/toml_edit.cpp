#include "schema/toml_edit.h"

#include "schema/json.h"
#include "schema/toml_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace totality {
namespace {

using Steps = std::span<const PathStep>;

bool is_key(const PathStep& step) {
    return std::holds_alternative<std::string>(step);
}

std::string dotted(Steps keys) {
    std::string text;
    for (const PathStep& key : keys)
        if (is_key(key)) text += (text.empty() ? "" : ".") + std::get<std::string>(key);
    return text;
}

/// Wraps the value in the tables and lists that the rest of its path requires.
Value nested(Steps rest, const Value& value) {
    if (rest.empty()) return value;
    Value inner = nested(rest.subspan(1), value);
    if (is_key(rest.front())) return {Value::Table{{std::get<std::string>(rest.front()), std::move(inner)}}};
    Value::List rows(std::get<std::size_t>(rest.front()), {Value::Table{}});
    rows.push_back(std::move(inner));
    return {rows};
}

/// A bare string is a variant's `kind`.
Value::Table entries_of(const Value& value) {
    return value.as<Value::Table>() != nullptr ? *value.as<Value::Table>() : Value::Table{{"kind", value}};
}

/// JSON and TOML write scalars alike, except for DEL and non-finite numbers.
std::string scalar_toml(const Value& value) {
    if (const auto* float_value = value.as<double>(); float_value != nullptr && !std::isfinite(*float_value))
        return fmt::to_string(*float_value);
    std::string text;
    for (const char character : to_json(value)) text += character == '\x7F' ? "\\u007f" : std::string{character};
    return text;
}

struct TextEditor : TomlText {
    const KeyPath& path;
    const Value& value;

    /// A long list is written with one element on each line.
    std::string format_value(const Value& new_value) const {
        constexpr std::size_t longest_line = 90;
        std::string line = inline_toml(new_value);
        const auto* rows = new_value.as<Value::List>();
        if (rows == nullptr || line.size() <= longest_line) return line;
        line = "[" + line_end;
        for (const Value& row : *rows) line += fmt::format("    {},{}", inline_toml(row), line_end);
        return line + "]";
    }

    /// The end of the last value that is written directly under the table's header, or within its braces.
    toml::source_position last_value(const toml::table& table) const {
        toml::source_position last{};
        for (const auto& [key, node] : table) {
            if (is_rows(node) || (node.is_table() && has_header(*node.as_table()))) continue;
            const toml::source_position end =
                node.is_table() && !is_braced(node) ? last_value(*node.as_table()) : node.source().end;
            if (last < end) last = end;
        }
        return last;
    }

    std::string assignment(Steps rest) const {
        const auto keys = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_key) - rest.begin());
        return dotted(rest.first(keys)) + " = " + format_value(nested(rest.subspan(keys), value));
    }

    void replace(const toml::node& node, const Value& with) {
        const std::size_t begin = offset(node.source().begin);
        text.replace(begin, offset(node.source().end) - begin, format_value(with));
    }

    /// `holder` is the root, or a table with a header or braces. `rest` is the path relative to it.
    void add_to_table(const toml::table& holder, Steps rest, bool is_root) {
        const toml::source_position last = last_value(holder);
        if (!is_root && is_braced(holder)) {
            text.insert(last ? offset(last) : offset(holder.source().begin) + 1,
                        last ? ", " + assignment(rest) : " " + assignment(rest) + " ");
            return;
        }
        end_last_line();
        // If the file has no key before its first table, insert after any comments at the top, such as a schema
        // directive.
        std::size_t at = offset({(last ? last.line : is_root ? 0 : holder.source().begin.line) + 1, 1});
        while (is_root && !last && text[at] == '#') at = text.find('\n', at) + 1;
        text.insert(at, assignment(rest) + line_end);
    }

    void add_to_list(const toml::array& list, std::size_t depth) {
        const Steps rest = Steps{path}.subspan(depth + 1);
        const std::size_t blanks = std::get<std::size_t>(path[depth]) - list.size();
        if (is_rows(list)) {
            end_last_line();
            std::string rows;
            for (std::size_t i = 0; i <= blanks; ++i)
                rows += fmt::format("{0}[[{1}]]{0}", line_end, dotted(Steps{path}.first(depth)));
            if (!rest.empty())
                rows += assignment(rest) + line_end;
            else
                for (const Entry& entry : entries_of(value))
                    rows += fmt::format("{} = {}{}", entry.key, format_value(entry.value), line_end);
            text.insert(offset({last_line(list) + 1, 1}), rows);
            return;
        }
        const std::string gap = list.empty() ? ", " : separator_in(list);
        std::string added = list.empty() ? "" : gap;
        for (std::size_t i = 0; i < blanks; ++i) added += "{}" + gap;
        text.insert(list.empty() ? offset(list.source().begin) + 1 : offset(list.back().source().end),
                    added + inline_toml(nested(rest, value)));
    }

    void apply() {
        const toml::node* node = &root;
        const toml::table* holder = &root;
        std::size_t holder_depth = 0;
        for (std::size_t depth = 0; depth < path.size(); ++depth) {
            const auto* key = std::get_if<std::string>(&path[depth]);
            if (key != nullptr ? !node->is_table() : !node->is_array()) {
                Value new_value = nested(Steps{path}.subspan(depth), value);
                if (auto* table = std::get_if<Value::Table>(&new_value.data); table != nullptr && node->is_string())
                    table->insert(table->begin(), {"kind", {node->as_string()->get()}});
                return replace(*node, new_value);
            }
            const toml::node* next = child(*node, path[depth]);
            if (next == nullptr)
                return key != nullptr ? add_to_table(*holder, Steps{path}.subspan(holder_depth), holder == &root)
                                      : add_to_list(*node->as_array(), depth);
            node = next;
            if (!node->is_table() || !(is_braced(*node) || has_header(*node->as_table()))) continue;
            holder = node->as_table();
            holder_depth = depth + 1;
        }
        replace(*node, value);
    }
};

} // namespace

std::string inline_toml(const Value& value) {
    std::vector<std::string> parts;
    if (const auto* list = value.as<Value::List>()) {
        for (const Value& element : *list) parts.push_back(inline_toml(element));
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    const auto* table = value.as<Value::Table>();
    if (table == nullptr) return scalar_toml(value);
    for (const Entry& entry : *table)
        if (entry.value.as<std::monostate>() == nullptr) parts.push_back(entry.key + " = " + inline_toml(entry.value));
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

std::string with_value_set(std::string text, const KeyPath& path, const Value& value) {
    TextEditor editor{TomlText{std::move(text)}, path, value};
    const toml::node* old = editor.find(path);
    if (old == nullptr || editor.is_inline(*old)) {
        editor.apply();
        return editor.text;
    }
    if (is_key(path.back())) return with_value_set(with_value_removed(editor.text, path), path, value);
    // A row keeps its header, and therefore its position.
    for (const auto& [key, node] : *old->as_table())
        editor.text = with_value_removed(editor.text, path / std::string{key.str()});
    for (const Entry& entry : entries_of(value))
        editor.text = with_value_set(editor.text, path / entry.key, entry.value);
    return editor.text;
}

} // namespace totality
