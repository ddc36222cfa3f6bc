#include "platform/user_folders.h"

#include "platform/windows/win32.h"

#include <shlobj.h>

namespace totality {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id, std::string_view subfolder = {}) {
    wchar_t* found = nullptr;
    std::filesystem::path folder;
    if (SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &found) == S_OK) folder = found;
    CoTaskMemFree(found);
    return folder.empty() || subfolder.empty() ? folder : folder / subfolder;
}

/// A school or an office may redirect a folder to a path such as \\server\share, which MinGW's library cannot use.
std::filesystem::path local_folder(const KNOWNFOLDERID& id, const KNOWNFOLDERID& otherwise,
                                   std::string_view subfolder = {}) {
    const std::filesystem::path folder = known_folder(id, subfolder);
    return folder.native().starts_with(LR"(\\)") ? known_folder(otherwise, subfolder) : folder;
}

} // namespace

std::filesystem::path data_folder(std::string_view game) {
    return local_folder(FOLDERID_RoamingAppData, FOLDERID_LocalAppData, game);
}

std::filesystem::path config_folder(std::string_view game) {
    return data_folder(game);
}

std::filesystem::path state_folder(std::string_view game) {
    return known_folder(FOLDERID_LocalAppData, game);
}

std::filesystem::path downloads_folder() {
    return local_folder(FOLDERID_Downloads, FOLDERID_Profile);
}

std::vector<std::filesystem::path> root_folders() {
    std::vector<std::filesystem::path> roots;
    char letter = 'A';
    for (DWORD drives = GetLogicalDrives(); drives != 0; drives >>= 1U, ++letter)
        if ((drives & 1U) != 0) roots.emplace_back(std::string{letter} + ":\\");
    return roots;
}

} // namespace totality
