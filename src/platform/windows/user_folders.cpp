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

} // namespace

std::filesystem::path data_folder(std::string_view game) {
    return known_folder(FOLDERID_RoamingAppData, game);
}

std::filesystem::path config_folder(std::string_view game) {
    return data_folder(game);
}

std::filesystem::path state_folder(std::string_view game) {
    return known_folder(FOLDERID_LocalAppData, game);
}

std::filesystem::path downloads_folder() {
    return known_folder(FOLDERID_Downloads);
}

std::vector<std::filesystem::path> root_folders() {
    std::vector<std::filesystem::path> roots;
    char letter = 'A';
    for (DWORD drives = GetLogicalDrives(); drives != 0; drives >>= 1U, ++letter)
        if ((drives & 1U) != 0) roots.emplace_back(std::string{letter} + ":\\");
    return roots;
}

} // namespace totality
