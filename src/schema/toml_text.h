/// Pairs TOML text with its parse tree, to find where and in what form each node is written.
#pragma once

#include "schema/key_path.h"
#include "schema/toml_cleanup.h"
#include "schema/toml_parser.h"

#include <algorithm>

namespace totality {

struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
};

struct TomlText {
    explicit TomlText(std::string source_text) : text(std::move(source_text)) {
        clean_up_toml(text);
        root = toml::parse(text);
        line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    }

    /// The parser counts columns in characters, and skips a byte-order mark. A line past the last maps to the end.
    std::size_t offset(toml::source_position position) const {
        std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        for (toml::source_index line = 1; line < position.line; ++line)
            at = std::min(text.find('\n', at), text.size() - 1) + 1;
        for (toml::source_index column = 1; column < position.column; ++column) {
            ++at;
            while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80) ++at;
        }
        return at;
    }

    TextSpan span_of(const toml::node& node) const { return {offset(node.source().begin), offset(node.source().end)}; }
    TextSpan lines(toml::source_index first, toml::source_index last) const {
        return {offset({first, 1}), offset({last + 1, 1})};
    }
    char first_char(const toml::node& node) const { return text[offset(node.source().begin)]; }
    bool is_rows(const toml::node& node) const {
        return node.is_array_of_tables() && first_char(node.as_array()->front()) == '[';
    }
    bool is_braced(const toml::node& node) const { return node.is_table() && first_char(node) == '{'; }
    /// Whether the node is one contiguous value after an equals sign, rather than headers or dotted keys.
    bool is_inline(const toml::node& node) const { return node.is_table() ? is_braced(node) : !is_rows(node); }

    /// An implicit parent table has no header of its own, and shares the source position of its child's.
    bool has_header(const toml::table& table) const {
        return first_char(table) == '[' && std::none_of(table.begin(), table.end(), [&](const auto& entry) {
                   return entry.second.source().begin == table.source().begin;
               });
    }

    /// The last line of the node, including its descendants.
    toml::source_index last_line(const toml::node& node) const {
        if (is_inline(node)) return node.source().end.line;
        if (node.is_array()) return last_line(node.as_array()->back());
        toml::source_index last = node.source().begin.line;
        for (const auto& [key, inner] : *node.as_table()) last = std::max(last, last_line(inner));
        return last;
    }

    /// Returns null if there is no such child.
    static const toml::node* child(const toml::node& node, const PathStep& step) {
        if (const auto* key = std::get_if<std::string>(&step))
            return node.is_table() ? node.as_table()->get(*key) : nullptr;
        return node.is_array() ? node.as_array()->get(std::get<std::size_t>(step)) : nullptr;
    }

    const toml::node* find(std::span<const PathStep> path) const {
        const toml::node* node = &root;
        for (const PathStep& step : path) node = node != nullptr ? child(*node, step) : nullptr;
        return node;
    }

    /// The separator between a list's elements: a comma, with a newline and indent if the first element begins a line.
    std::string separator_in(const toml::array& list) const {
        const toml::source_position first = list.front().source().begin;
        const std::size_t line = offset({first.line, 1});
        const std::string indent = text.substr(line, offset(first) - line);
        return "," + (indent.find_first_not_of(" \t") == std::string::npos ? line_end + indent : " ");
    }

    void end_last_line() {
        if (offset({1, 1}) < text.size() && text.back() != '\n') text += line_end;
    }

    std::string text;
    toml::table root;
    std::string line_end;
};

} // namespace totality
