#include "platform/user_languages.h"

#include "platform/windows/win32.h"

#include <array>
#include <filesystem>

namespace totality {

std::vector<std::string> user_languages() {
    std::array<wchar_t, 1024> list{}; // each name ends with a zero, and so does the list
    ULONG count = 0;
    ULONG length = list.size();
    std::vector<std::string> languages;
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &length) == 0) return languages;
    for (std::wstring_view name = list.data(); !name.empty(); name = name.data() + name.size() + 1)
        languages.push_back(std::filesystem::path{name}.string());
    return languages;
}

} // namespace totality
