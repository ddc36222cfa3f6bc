#include "schema/toml_edit.h"

#include "schema/json.h"
#include "schema/toml_parser.h"

#include <fmt/format.h>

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

/// The value, within whatever tables and lists the rest of its path calls for.
Value nested(Steps rest, const Value& value) {
    if (rest.empty()) return value;
    Value inner = nested(rest.subspan(1), value);
    if (is_key(rest.front())) return {Value::Table{{std::get<std::string>(rest.front()), std::move(inner)}}};
    Value::List rows(std::get<std::size_t>(rest.front()), {Value::Table{}});
    rows.push_back(std::move(inner));
    return {rows};
}

struct TextEditor {
    std::string& text;
    const KeyPath& path;
    const Value& value;
    std::string line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";

    /// The parser counts columns in characters, and does not count a byte-order mark.
    std::size_t offset(toml::source_position position) const {
        std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        for (toml::source_index line = 1; line < position.line; ++line) at = text.find('\n', at) + 1;
        for (toml::source_index column = 1; column < position.column; ++column) {
            ++at;
            while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80) ++at;
        }
        return at;
    }

    char first_letter(const toml::node& node) const { return text[offset(node.source().begin)]; }
    bool is_rows(const toml::node& node) const {
        return node.is_array_of_tables() && first_letter(node.as_array()->front()) == '[';
    }
    bool is_braced(const toml::node& node) const { return node.is_table() && first_letter(node) == '{'; }

    /// A table that only lies on the way to a header shares that header's place.
    bool has_header(const toml::table& table) const {
        return first_letter(table) == '[' && std::none_of(table.begin(), table.end(), [&](const auto& entry) {
                   return entry.second.source().begin == table.source().begin;
               });
    }

    /// Where the last value ends that is written directly under a header, or within braces.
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
        return dotted(rest.first(keys)) + " = " + inline_toml(nested(rest.subspan(keys), value));
    }

    void replace(const toml::node& node, const Value& with) {
        const std::size_t begin = offset(node.source().begin);
        text.replace(begin, offset(node.source().end) - begin, inline_toml(with));
    }

    void end_last_line() {
        if (offset({1, 1}) < text.size() && text.back() != '\n') text += line_end;
    }

    /// `holder` is the root, or has a header or braces, and `rest` leads on from it.
    void add_to_table(const toml::table& holder, Steps rest, bool is_root) {
        const toml::source_position last = last_value(holder);
        if (!is_root && is_braced(holder)) {
            text.insert(last ? offset(last) : offset(holder.source().begin) + 1,
                        last ? ", " + assignment(rest) : " " + assignment(rest) + " ");
            return;
        }
        end_last_line();
        // In a file with no key before its tables, it goes after any comments at the top, such as one that names a
        // schema.
        std::size_t at = offset({(last ? last.line : is_root ? 0 : holder.source().begin.line) + 1, 1});
        while (is_root && !last && text[at] == '#') at = text.find('\n', at) + 1;
        text.insert(at, assignment(rest) + line_end);
    }

    void add_to_list(const toml::array& list, std::size_t depth) {
        const Steps rest = Steps{path}.subspan(depth + 1);
        const std::size_t blanks = std::get<std::size_t>(path[depth]) - list.size();
        if (is_rows(list)) {
            end_last_line();
            for (std::size_t i = 0; i <= blanks; ++i)
                text += fmt::format("{0}[[{1}]]{0}", line_end, dotted(Steps{path}.first(depth)));
            text += assignment(rest) + line_end;
            return;
        }
        std::string added = list.empty() ? "" : ", ";
        for (std::size_t i = 0; i < blanks; ++i) added += "{}, ";
        text.insert(list.empty() ? offset(list.source().begin) + 1 : offset(list.back().source().end),
                    added + inline_toml(nested(rest, value)));
    }

    void apply(const toml::table& root) {
        const toml::node* node = &root;
        const toml::table* holder = &root;
        std::size_t holder_depth = 0;
        for (std::size_t depth = 0; depth < path.size(); ++depth) {
            const auto* key = std::get_if<std::string>(&path[depth]);
            if (key != nullptr ? !node->is_table() : !node->is_array()) {
                Value whole = nested(Steps{path}.subspan(depth), value);
                if (auto* table = std::get_if<Value::Table>(&whole.data); table != nullptr && node->is_string())
                    table->insert(table->begin(), {"kind", {node->as_string()->get()}});
                return replace(*node, whole);
            }
            const toml::node* next = key != nullptr ? node->as_table()->get(*key)
                                                    : node->as_array()->get(std::get<std::size_t>(path[depth]));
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
    if (table == nullptr) return to_json(value); // JSON's scalars are TOML's too
    for (const Entry& entry : *table)
        if (entry.value.as<std::monostate>() == nullptr) parts.push_back(entry.key + " = " + inline_toml(entry.value));
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

std::string with_value_set(std::string text, const KeyPath& path, const Value& value) {
    use_line_feeds(text);
    TextEditor{text, path, value}.apply(toml::parse(text));
    return text;
}

} // namespace totality
