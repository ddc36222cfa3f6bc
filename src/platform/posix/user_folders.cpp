#include "platform/user_folders.h"

#include <cstdlib>
#include <fstream>
#include <string>

namespace totality {
namespace {

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home == nullptr ? "" : home;
}

/// The XDG specification says to ignore a relative path.
std::filesystem::path base_folder(const char* variable, const char* within_home, std::string_view game) {
    std::string name{game};
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    if (const char* named = std::getenv(variable); named != nullptr && named[0] == '/')
        return std::filesystem::path{named} / name;
    return home_folder().empty() ? "" : home_folder() / within_home / name;
}

} // namespace

std::filesystem::path data_folder(std::string_view game) {
    return base_folder("XDG_DATA_HOME", ".local/share", game);
}

std::filesystem::path config_folder(std::string_view game) {
    return base_folder("XDG_CONFIG_HOME", ".config", game);
}

std::filesystem::path state_folder(std::string_view game) {
    return base_folder("XDG_STATE_HOME", ".local/state", game);
}

std::filesystem::path downloads_folder() {
    if (home_folder().empty()) return {};
    // Its name depends on the user's language. The line is XDG_DOWNLOAD_DIR="$HOME/NAME", or has an absolute path.
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view home = "$HOME/";
    std::string name = "Downloads";
    std::ifstream list{config_folder().parent_path() / "user-dirs.dirs"};
    for (std::string line; std::getline(list, line);)
        if (line.starts_with(key)) name = line.substr(key.size(), line.rfind('"') - key.size());
    const std::filesystem::path folder = home_folder() / name.substr(name.starts_with(home) ? home.size() : 0);
    std::error_code unreachable;
    return is_directory(folder, unreachable) ? folder : home_folder();
}

std::vector<std::filesystem::path> root_folders() {
    return {"/"};
}

} // namespace totality
