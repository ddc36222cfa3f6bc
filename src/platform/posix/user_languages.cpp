#include "platform/user_languages.h"

#include <cstdlib>
#include <sstream>

namespace totality {

/// In gettext's order. The web page gives the browser's list as LANGUAGE.
std::vector<std::string> user_languages() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets the environment
        return std::string{value != nullptr ? value : ""};
    };
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
        if (locale.empty()) locale = variable(name);
    std::vector<std::string> languages;
    if (locale == "C" || locale == "POSIX") return languages;
    std::istringstream list{variable("LANGUAGE") + ":" + locale};
    for (std::string language; std::getline(list, language, ':');)
        if (!language.empty()) languages.push_back(language);
    return languages;
}

} // namespace totality
