#include "schema/toml_cleanup.h"

#include <algorithm>
#include <array>

namespace totality {
namespace {

/// A range of characters in UTF-8, and the ASCII that replaces them.
struct Lookalike {
    std::string_view first;
    std::string_view last;
    std::string_view ascii;
};

constexpr auto lookalikes = std::to_array<Lookalike>({
    {"\xC2\xA0", "\xC2\xA0", " "},         // non-breaking space
    {"\xE2\x80\x80", "\xE2\x80\x8A", " "}, // en quad to hair space
    {"\xE2\x80\xAF", "\xE2\x80\xAF", " "}, // narrow non-breaking space
    {"\xE2\x81\x9F", "\xE2\x81\x9F", " "}, // mathematical space
    {"\xE3\x80\x80", "\xE3\x80\x80", " "}, // ideographic space
    {"\xC2\xAD", "\xC2\xAD", ""},          // soft hyphen
    {"\xE2\x80\x8B", "\xE2\x80\x8F", ""},  // zero-width space, joiners and direction marks
    {"\xE2\x81\xA0", "\xE2\x81\xA0", ""},  // word joiner
    {"\xEF\xBB\xBF", "\xEF\xBB\xBF", ""},  // a byte-order mark, where files were joined
    {"\xE2\x80\x90", "\xE2\x80\x93", "-"}, // hyphen to en dash
    {"\xE2\x88\x92", "\xE2\x88\x92", "-"}, // minus sign
});

/// Masks the string whose opening quote is at `at`, and returns its end. An unclosed string ends with its line.
std::size_t mask_string(std::string& text, std::size_t at) {
    const char mark = text[at];
    const bool multiline = text.compare(at, 3, std::string(3, mark)) == 0;
    const std::string closing(multiline ? 3 : 1, mark);
    for (at += closing.size(); at < text.size(); ++at) {
        if (text.compare(at, closing.size(), closing) == 0)
            return multiline ? std::min(text.find_first_not_of(mark, at), text.size()) : at + 1;
        if (text[at] == '\n' && !multiline) break;
        if (mark == '"' && text[at] == '\\' && at + 1 < text.size() && text[at + 1] != '\n') text[at++] = '_';
        if (text[at] != '\n') text[at] = '_';
    }
    return at;
}

} // namespace

std::string mask_strings_and_comments(std::string_view text) {
    std::string masked{text};
    for (std::size_t at = 0; (at = masked.find_first_of("\"'#", at)) != std::string::npos;) {
        if (masked[at] != '#') {
            at = mask_string(masked, at);
            continue;
        }
        while (++at < masked.size() && masked[at] != '\n') masked[at] = ' ';
    }
    return masked;
}

void clean_up_toml(std::string& text) {
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return;

    const std::string masked = mask_strings_and_comments(text);
    std::string clean = text.starts_with("\xEF\xBB\xBF") ? text.substr(0, 3) : "";
    for (std::size_t at = clean.size(); at < text.size();) {
        const auto is_here = [&](const Lookalike& range) {
            const std::string_view character = std::string_view{masked}.substr(at, range.first.size());
            return character.size() == range.first.size() && character >= range.first && character <= range.last;
        };
        const auto found = static_cast<unsigned char>(masked[at]) < 0x80 ? lookalikes.end()
                                                                         : std::ranges::find_if(lookalikes, is_here);
        if (found == lookalikes.end()) {
            clean += text[at++];
        } else {
            clean += found->ascii;
            at += found->first.size();
        }
    }
    text = std::move(clean);
}

} // namespace totality
