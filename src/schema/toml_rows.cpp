/// The TOML edits that remove, copy or move text.
#include "schema/toml_edit.h"
#include "schema/toml_text.h"

#include <algorithm>

namespace totality {
namespace {

constexpr const char* blanks = " \t\r\n";

/// Collects the lines of a node's headers and assignments. The node must not be inside braces.
void gather_lines(const TomlText& file, const toml::node& node, std::vector<TextSpan>& spans) {
    const toml::source_region& source = node.source();
    if (file.is_inline(node)) return spans.push_back(file.lines(source.begin.line, source.end.line));
    if (node.is_array()) {
        for (const toml::node& row : *node.as_array()) gather_lines(file, row, spans);
        return;
    }
    if (file.has_header(*node.as_table())) {
        TextSpan header = file.lines(source.begin.line, source.begin.line);
        const std::string_view before = std::string_view{file.text}.substr(0, header.begin);
        if (before.ends_with(file.line_end + file.line_end)) header.begin -= file.line_end.size();
        spans.push_back(header);
    }
    for (const auto& [key, inner] : *node.as_table()) gather_lines(file, inner, spans);
}

/// Extends the span of a list element or inline assignment to include one comma, and its whole line if it is alone
/// there.
TextSpan with_its_comma(const std::string& text, TextSpan span) {
    const std::size_t after = text.find_first_not_of(blanks, span.end);
    const std::size_t before = text.find_last_not_of(" \t", span.begin - 1);
    if (text[after] == ',')
        span.end = text.find_first_not_of(" \t", after + 1);
    else if (text[before] == ',')
        span.begin = before;
    const std::size_t next = text.find_first_not_of(" \t\r", span.end);
    return text[before] == '\n' && (text[next] == '\n' || text[next] == '#')
               ? TextSpan{before + 1, text.find('\n', next) + 1}
               : span;
}

TextSpan span_of_row(const TomlText& file, const toml::node& row) {
    return file.is_inline(row) ? file.span_of(row) : file.lines(row.source().begin.line, file.last_line(row));
}

} // namespace

std::string with_value_removed(std::string text, const KeyPath& path) {
    TomlText file{std::move(text)};
    const toml::node* node = file.find(path);
    if (node == nullptr) return file.text;
    bool is_nested_inline = false; // within braces or brackets
    for (std::size_t depth = 1; depth < path.size(); ++depth)
        is_nested_inline = is_nested_inline || file.is_inline(*file.find(std::span{path}.first(depth)));

    std::vector<TextSpan> spans;
    if (!is_nested_inline) {
        gather_lines(file, *node, spans);
    } else if (!file.is_inline(*node)) { // dotted keys
        for (const auto& [key, inner] : *node->as_table())
            file.text = with_value_removed(file.text, path / std::string{key.str()});
    } else {
        TextSpan span = file.span_of(*node);
        if (std::holds_alternative<std::string>(path.back()))
            span.begin = file.text.find_first_not_of(blanks, file.text.find_last_of(",{", span.begin - 1) + 1);
        spans.push_back(with_its_comma(file.text, span));
    }
    std::ranges::sort(spans, std::greater{}, &TextSpan::begin);
    for (const TextSpan span : spans) file.text.erase(span.begin, span.size());
    return file.text;
}

std::string with_row_copied(std::string text, const KeyPath& row) {
    TomlText file{std::move(text)};
    file.end_last_line();
    const toml::node& node = *file.find(row);
    const TextSpan span = span_of_row(file, node);
    const std::string gap = file.is_inline(node)
                                ? file.separator_in(*file.find(std::span{row}.first(row.size() - 1))->as_array())
                                : file.line_end;
    return file.text.insert(span.end, gap + file.text.substr(span.begin, span.size()));
}

std::string with_row_moved_down(std::string text, const KeyPath& row) {
    TomlText file{std::move(text)};
    file.end_last_line();
    KeyPath next = row;
    ++std::get<std::size_t>(next.back());
    const TextSpan upper = span_of_row(file, *file.find(row));
    const TextSpan lower = span_of_row(file, *file.find(next));
    const std::string raised = file.text.substr(lower.begin, lower.size());
    file.text.replace(lower.begin, lower.size(), file.text.substr(upper.begin, upper.size()));
    return file.text.replace(upper.begin, upper.size(), raised);
}

} // namespace totality
