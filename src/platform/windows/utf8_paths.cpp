/// Makes a `std::filesystem::path` read a narrow string as UTF-8, as it does on the other systems.
///
/// GCC 12.2's library writes paths as UTF-8, but reads them with `mbrtowc`, and the C runtime that every Windows has
/// knows no UTF-8 locale. The linker sends those calls here.
#include "platform/windows/win32.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

// NOLINTNEXTLINE(readability-identifier-naming): the linker decides the name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t available, std::mbstate_t* state) {
    // A character with two UTF-16 units takes two calls. The state holds the second, which uses up the last byte.
    if (*state != 0) {
        *out = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const int length = std::clamp(std::countl_one(static_cast<unsigned char>(*bytes)), 1, 4);
    std::array<wchar_t, 2> units{};
    const int count = std::cmp_less(available, length)
                          ? 0
                          : MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), 2);
    constexpr wchar_t replacement_character = 0xFFFD;
    *out = count == 0 ? replacement_character : units[0];
    *state = units[1];
    return count == 0 ? 1 : length - (count - 1);
}
