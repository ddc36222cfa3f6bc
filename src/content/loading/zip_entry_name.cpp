#include "content/loading/zip_entry_name.h"

#include "content/loading/zip_fields.h"
#include "core/utf8.h"

#include <algorithm>
#include <filesystem>

namespace totality {
namespace {

/// The format says that a name which is not UTF-8 is in code page 437. Windows in western Europe writes code page 850,
/// which has the same accented letters and more. No two bytes give the same character, so no two names become one.
std::string from_code_page_850(std::string_view name) {
    constexpr std::u16string_view upper_half =
        u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
        u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
    static_assert(upper_half.size() == 0x80);
    std::u16string text;
    // A bar can only be the second byte of a Japanese or Chinese character, and Windows allows none in a name.
    for (const unsigned char byte : name)
        text += byte == '|' ? u'∣' : byte < 0x80 ? char16_t{byte} : upper_half[byte - 0x80];
    return std::filesystem::path{text}.string();
}

} // namespace

ZipEntryName decode_zip_entry_name(std::string stored, std::string_view extra_fields) {
    // Some tools store a name in the system's code page, and again as UTF-8 after a version and the first's checksum.
    constexpr std::size_t header_size = 5;
    if (const std::string_view unicode = zip_extra_field(extra_fields, ZipField::unicode_path);
        unicode.size() > header_size && unicode.front() == 1 &&
        zip_number<std::uint32_t>(unicode, 1) == zip_checksum(stored))
        stored = unicode.substr(header_size);
    const bool is_utf8 = valid_utf8_length(stored) == stored.size();
    // macOS stores accents apart from their letters, and some Windows tools write backslashes.
    std::string text = is_utf8 ? composed(stored) : from_code_page_850(stored);
    std::ranges::replace(text, '\\', '/');
    return {text, !is_utf8};
}

} // namespace totality
