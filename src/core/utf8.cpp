#include "core/utf8.h"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace totality {
namespace {

std::string recased(std::string_view text, utf8proc_int32_t (*recase)(utf8proc_int32_t), std::size_t characters) {
    std::string result;
    for (; characters > 0 && !text.empty(); --characters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size =
            utf8proc_encode_char(recase(static_cast<utf8proc_int32_t>(pop_code_point(text))), bytes.data());
        result.append(bytes.begin(), bytes.begin() + size);
    }
    return result.append(text);
}

} // namespace

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t length = 0;
    for (utf8proc_int32_t code = 0; length < text.size();) {
        const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[length]),
                                                       static_cast<utf8proc_ssize_t>(text.size() - length), &code);
        if (code <= 0) break;
        length += size;
    }
    return length;
}

std::string composed(const std::string& text) {
    const std::unique_ptr<void, void (*)(void*)> result{
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free};
    if (!result) throw std::bad_alloc{};
    return static_cast<const char*>(result.get());
}

std::string normalize_newlines(std::string_view text) {
    std::string plain;
    for (std::size_t i = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < text.size(); ++i)
        if (text.substr(i, 2) != "\r\n") plain += text[i] == '\r' ? '\n' : text[i];
    return plain;
}

char32_t pop_code_point(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &code);
    text.remove_prefix(size > 0 ? size : 1);
    return size > 0 ? static_cast<char32_t>(code) : U'\uFFFD';
}

bool is_invisible(char32_t character) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

std::size_t grapheme_length(std::string_view text) {
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        const auto code = static_cast<utf8proc_int32_t>(pop_code_point(rest));
        if (at > 0 && utf8proc_grapheme_break_stateful(previous, code, &state)) return at;
        previous = code;
    }
    return text.size();
}

std::string to_upper_utf8(std::string_view text) {
    return recased(text, utf8proc_toupper, text.size());
}

std::string capitalize_first(std::string_view text) {
    return recased(text, utf8proc_totitle, 1);
}

std::string lowercase_first(std::string_view text) {
    return recased(text, utf8proc_tolower, 1);
}

} // namespace totality
