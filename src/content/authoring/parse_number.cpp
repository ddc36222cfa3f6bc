#include "content/authoring/parse_number.h"

#include "core/parse_float.h"
#include "core/replace.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace totality {
namespace {

constexpr std::size_t max_number_length = 64;

std::optional<double> parse_with_mark(std::string text, char mark) {
    for (const std::string_view space : {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x99", "'", mark == '.' ? "," : "."})
        replace_all(text, space, " ");
    replace_all(text, "\xE2\x88\x92", "-");
    replace_all(text, " %", "%");
    const bool percent = text.ends_with('%');
    if (percent) text.pop_back();
    if (text.starts_with('+')) text.erase(0, 1);

    // Thousands groups have three digits. The first group has one to three, and does not begin with 0.
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    const std::string integer_part = text.substr(first, text.find_first_of(std::string{mark, 'e', 'E'}) - first);
    if (std::ranges::count(integer_part, ' ') != std::ranges::count(text, ' ')) return std::nullopt;
    if (integer_part.find(' ') != std::string::npos) {
        for (std::size_t i = 0; i < integer_part.size(); ++i)
            if ((integer_part[i] == ' ') != ((integer_part.size() - i) % 4 == 0) || integer_part[0] == '0' ||
                integer_part[0] == ' ')
                return std::nullopt;
    }
    std::erase(text, ' ');
    std::ranges::replace(text, mark, '.');
    double number = 0;
    const auto [end, error] = parse_float(text, number);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return percent ? number / 100 : number;
}

} // namespace

NumberCandidates number_candidates(std::string_view cell) {
    if (cell.size() > max_number_length) return {};
    return {parse_with_mark(std::string{cell}, '.'), parse_with_mark(std::string{cell}, ',')};
}

bool looks_like_a_date(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos &&
           (cell.find_first_of("/-:", 1) != std::string_view::npos || std::ranges::count(cell, '.') > 1 ||
            cell.find(". ") != std::string_view::npos);
}

} // namespace totality
