#include "schema/toml_hints.h"

#include "schema/diagnostics.h"
#include "schema/toml_cleanup.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace totality {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return has(text, part); });
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.starts_with(part); });
}

bool starts_with_digit(std::string_view text) {
    return !text.empty() && has(decimal_digits, text.substr(0, 1));
}

std::string_view skip_any(std::string_view text, std::string_view skipped) {
    return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

std::string_view trim_blanks(std::string_view text) {
    text = skip_any(text, " \t");
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::string_view line_of(std::string_view text, int line) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (int number = 1; number < line; ++number) text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

/// Reports the first control character of a line, wherever it is, since the parser accepts none.
std::string control_character_hint(std::string_view line) {
    for (const unsigned char byte : line)
        if ((byte < ' ' && byte != '\t' && byte != '\r') || byte == 0x7F)
            return fmt::format("this line has an invisible control character, U+{:04X}; delete it", byte);
    return {};
}

/// Reports the first non-ASCII character.
std::string non_ascii_hint(std::string_view code) {
    const auto first = static_cast<std::size_t>(
        std::ranges::find_if(code, [](unsigned char byte) { return byte >= 0x80; }) - code.begin());
    if (first == code.size()) return {};
    std::size_t end = first + 1;
    while (end < code.size() && (static_cast<unsigned char>(code[end]) & 0xC0U) == 0x80) ++end;
    return fmt::format("the character {} may only be used within quotes; delete it, or retype it as plain ASCII",
                       quote(code.substr(first, end - first)));
}

std::string_view number_hint(std::string_view number) {
    const std::string_view rest = skip_any(number, "0123456789._");
    const std::string_view digits = number.substr(0, number.size() - rest.size());
    const std::string_view next = skip_any(rest, " \t");
    if (std::ranges::count(digits, '.') > 1)
        return "a number has one point at most; text, such as 1.2.0, goes in quotes";
    if (rest.starts_with(',') && starts_with_digit(rest.substr(1)))
        return "a number has a point, not a comma, and nothing between its thousands";
    if (starts_with_digit(next) || next.starts_with('\'')) return "a number has nothing between its thousands";
    if (digits.ends_with('.')) return "a number has a digit after its point, as 5.0";
    if (next.starts_with('%')) return "a number has no % sign; write a share as a fraction, as 0.5 for 50%";
    if (next.starts_with(':')) return "write a time in seconds, as 300 for 5:00";
    if (starts_with_any(next, {"/", "*", "+", "-"})) return "a value is one number, not a sum or a range";
    if (next.starts_with(',')) return "a list goes in [ ]";
    if (!next.empty()) return "a number has no unit, and times are in seconds; text goes in quotes";
    return digits.starts_with('0') && starts_with_digit(digits.substr(1)) ? "a number has no leading zero" : "";
}

std::string_view string_hint(std::string_view value) {
    if (starts_with_any(value, {R"(""")", "'''"})) return "close the three quotes";
    const std::size_t closing = value.find(value.front(), 1);
    if (closing == std::string_view::npos) return "close the quotes on the same line";
    if (skip_any(value.substr(closing + 1), " \t").starts_with(',')) return "a list goes in [ ]";
    return R"(the text ends at its second quote; put it in double quotes, and write \" for one within it)";
}

/// A hint for the text after the equals sign, when that is not a list or a table.
std::string_view value_hint(std::string_view value) {
    if (value.empty()) return "give a value after the =, or remove the line";
    if (value.starts_with('#')) return "a # begins a comment; a colour, like other text, goes in quotes";
    if (value.starts_with('=')) return "write one =";
    value = trim_blanks(value.substr(0, value.find('#')));
    if (starts_with_any(value, {"\"", "'"}) && value.find(value.front(), 1) == std::string_view::npos)
        return string_hint(value);
    if (has_any(value, {"//", "/*"})) return "a comment begins with #";
    if (value.ends_with(',') || value.ends_with(';')) return "no comma or semicolon ends a line";
    if (has(value, "=")) return "each key = value goes on a line of its own";
    if (starts_with_any(value, {"\"", "'"})) return string_hint(value);
    if (value.starts_with('(')) return "a list goes in [ ]";
    std::string word{value};
    std::ranges::transform(word, word.begin(),
                           [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
    for (const char* boolean : {"true", "false", "yes", "no", "on", "off"})
        if (word == boolean) return "write true or false, in small letters; text goes in quotes";
    if (word == "null" || word == "nil") return "there is no null; remove the line";
    const std::string_view number = skip_any(value, "+-");
    if (starts_with_any(number, {".", ","})) return "a number begins with a digit, as 0.5";
    if (starts_with_digit(number)) return number_hint(number);
    return number.starts_with(' ') ? "no space follows a number's sign" : "text goes in quotes";
}

/// A hint for a value inside a list or a table, where one line may have several.
std::string_view element_hint(std::string_view parser_message) {
    if (has_any(parser_message, {"determine value type", "parsing boolean", "'inf'", "'nan'"}))
        return "a value is a number such as 0.5, true or false in small letters, or text in quotes";
    if (has_any(parser_message, {"expected digit", "expected decimal digit"}))
        return "a number has only digits and a point, and no unit";
    return {};
}

/// A hint for a whole line, whose strings and comments are masked.
std::string_view line_hint(std::string_view code, std::string_view parser_message) {
    if (has(parser_message, "redefine")) return "this is given twice; remove one, or for rows of a list write [[name]]";
    if (starts_with_any(code, {"//", "/*", ";", "--"})) return "a comment begins with #";
    if (starts_with_any(code, {"<<<<<<<", "=======", ">>>>>>>"}))
        return "this marks a merge conflict; keep one side, and remove the marks";
    if (code.starts_with("```")) return "this is Markdown's code fence; remove the line";
    if (code.starts_with("{\\rtf")) return "this is rich text; save the file as plain text";
    if (has_any(code, {"“", "”", "„", "‘", "’", "«"})) return "use straight quotes, not curly ones";
    if (has(parser_message, "inline table") && has_any(parser_message, {"\\n", "\\r"}))
        return "all that is within { } goes on one line";
    if (has_any(parser_message, {"escape sequence", "unicode scalar"}))
        return R"(write / for a backslash in a path, and \\ in other text)";
    return {};
}

} // namespace

std::string toml_error_hint(std::string_view text, int line, std::string_view parser_message) {
    const std::string masked = mask_strings_and_comments(text);
    const std::string_view code = trim_blanks(line_of(masked, line));
    const std::string_view written = line_of(text, line);
    if (std::string hint = control_character_hint(written); !hint.empty()) return hint;
    if (const std::string_view hint = line_hint(code, parser_message); !hint.empty()) return std::string{hint};

    const std::size_t equals = code.find('=');
    const std::string_view value = equals == std::string_view::npos ? "" : trim_blanks(code.substr(equals + 1));
    // A curly quote meant to close a straight one is masked as part of the string, so look in the original line.
    if (std::ranges::count(code, '"') % 2 == 1 && has_any(written, {"“", "”"}))
        return "use straight quotes, not curly ones";
    // A bare word needs quotes, whatever characters it has.
    const bool is_word = !value.empty() && std::isalpha(static_cast<unsigned char>(value.front())) != 0;
    if (std::string hint = non_ascii_hint(is_word ? code.substr(0, equals) : code); !hint.empty()) return hint;
    if (has(parser_message, "expected '='")) return "write key = value, with _ for a space in a key";
    if (has(parser_message, "inline table") && has(parser_message, "dangling comma"))
        return "no comma comes before a }";
    if (equals == std::string_view::npos || has_any(code, {"{", "["})) return std::string{element_hint(parser_message)};
    if (has(parser_message, "parsing array")) return "a list above this line lacks its closing ]";
    return std::string{value_hint(value)};
}

} // namespace totality
