#include "client/text/line_wrap.h"

#include "core/utf8.h"

#include <unilbrk.h>

#include <algorithm>
#include <string>

namespace totality {
namespace {

std::string_view without_end_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Keeps "12 m", "–2" and "m/s" together, and does not leave a very short last word alone.
bool reads_well(std::string_view before, std::string_view after) {
    const std::string_view next = after.substr(0, after.find_first_of(" .,"));
    return next != "s" && next != "m" && after.size() > 3 && !before.ends_with("–") && !before.ends_with('/');
}

/// The offsets at which a line may end, the last of which is the text's end.
std::vector<std::size_t> break_offsets(std::string_view text) {
    std::vector<std::uint32_t> characters;
    std::vector<std::size_t> starts;
    for (std::string_view rest = text; !rest.empty();) {
        starts.push_back(text.size() - rest.size());
        characters.push_back(pop_code_point(rest));
    }
    std::string breaks(characters.size(), '\0');
    u32_possible_linebreaks(characters.data(), characters.size(), "UTF-8", breaks.data());
    std::vector<std::size_t> offsets;
    for (std::size_t i = 1; i < starts.size(); ++i)
        if (breaks[i] == UC_BREAK_POSSIBLE && reads_well(text.substr(0, starts[i]), text.substr(starts[i])))
            offsets.push_back(starts[i]);
    offsets.push_back(text.size());
    return offsets;
}

/// The length of as many graphemes as fit, and at least one.
std::size_t length_that_fits(std::string_view word, float width, const MeasureText& measure) {
    std::size_t length = grapheme_length(word);
    while (length < word.size()) {
        const std::size_t longer = length + grapheme_length(word.substr(length));
        if (measure(word.substr(0, longer)) > width) break;
        length = longer;
    }
    return length;
}

void wrap_paragraph(std::string_view text, float width, const MeasureText& measure, LongWords long_words,
                    std::vector<std::string_view>& lines) {
    constexpr float max_overflow = 1.4F;
    std::size_t line_start = 0;
    std::size_t word_start = 0;
    float used = 0;
    const auto end_line = [&](std::size_t end) {
        lines.push_back(without_end_spaces(text.substr(line_start, end - line_start)));
        line_start = word_start = end;
        used = 0;
    };
    for (const std::size_t end : break_offsets(text)) {
        const auto word = [&] { return without_end_spaces(text.substr(word_start, end - word_start)); };
        if (word_start > line_start && used + measure(word()) > width) end_line(word_start);
        if (long_words == LongWords::cut && measure(word()) > max_overflow * width)
            for (std::size_t length = 0; (length = length_that_fits(word(), width, measure)) < word().size();)
                end_line(word_start + length);
        used += measure(text.substr(word_start, end - word_start));
        word_start = end;
    }
    end_line(text.size());
}

} // namespace

std::vector<std::string_view> wrap_text(std::string_view text, float width, const MeasureText& measure,
                                        LongWords long_words) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        wrap_paragraph(paragraph, width, measure, long_words, lines);
        text.remove_prefix(std::min(text.find_first_not_of(" \n", paragraph.size()), text.size()));
    }
    return lines;
}

} // namespace totality
