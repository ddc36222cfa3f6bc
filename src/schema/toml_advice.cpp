#include "schema/toml_advice.h"

#include <algorithm>

namespace totality {

std::string_view advice_for(std::string_view line, std::string_view refusal) {
    const auto has = [](std::string_view text, std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    const auto after = [](std::string_view text, std::string_view skipped) {
        return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
    };
    line = after(line, " \t");
    if (has(refusal, "redefine")) return "this is given twice; remove one, or for rows of a list write [[name]]";
    if (has(line, "“") || has(line, "„") || has(line, "‘")) return "use straight quotes, not curly ones";
    if (line.starts_with("//") || line.starts_with(';') || line.starts_with("--")) return "a comment begins with #";
    if (has(refusal, "inline table") && (has(refusal, "\\n") || has(refusal, "\\r")))
        return "all that is within { } goes on one line";
    if (has(refusal, "escape")) return "in a path, write / for a backslash";
    if (has(refusal, "expected '='")) return "write key = value, with _ for a space in a key";
    if (!has(line, "=") || has(line, "{") || has(line, "[")) return {};
    const std::string_view value = after(line.substr(line.find('=') + 1), " \t-");
    const std::string_view past_number = after(value, "0123456789.");
    if (value.starts_with("True") || value.starts_with("False") || value.starts_with("TRUE") ||
        value.starts_with("FALSE"))
        return "write true or false, in small letters";
    if (value.starts_with('.')) return "a number begins with a digit, as 0.5";
    if (past_number.size() < value.size())
        return past_number.starts_with(',') ? "a number has a point, not a comma, and no comma ends a line"
                                            : "a number has no unit and no leading zero; times are in seconds";
    return value.starts_with('"') || value.starts_with('\'') ? "close the quotes on the same line"
                                                             : "text goes in quotes";
}

} // namespace totality
