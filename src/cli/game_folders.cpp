#include "cli/game_folders.h"

#include "content/loading/content_pack.h"
#include "content/translation/languages.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/user_folders.h"

namespace totality {
namespace {

namespace fs = std::filesystem;

/// A build, the Windows zip and an exported game have their data beside the program.
fs::path installed_data_folder() {
    const fs::path home = program_folder();
    if (home.string().starts_with(R"(\\)")) // MinGW's library takes it for a path on the current drive
        throw FileError{home.string(), "is a network folder. Copy it to this computer, or give it a drive letter"};
    return is_directory(home / "content") ? home : (home / TOTALITY_INSTALLED_DATA).lexically_normal();
}

/// The mods that an exported game always plays with.
std::vector<fs::path> bundled_mods() {
    std::error_code absent;
    std::vector<fs::path> mods{fs::directory_iterator(installed_data_folder() / bundled_mods_folder, absent), {}};
    std::ranges::sort(mods);
    return mods;
}

} // namespace

fs::path shipped_content_folder() {
    return fs::weakly_canonical(installed_data_folder() / "content");
}

fs::path templates_folder() {
    return shipped_content_folder().parent_path() / "templates";
}

fs::path translations_folder() {
    return shipped_content_folder().parent_path() / translations_folder_name;
}

fs::path runtimes_folder() {
    return installed_data_folder() / "runtimes";
}

std::vector<fs::path> content_folders(const Options& options) {
    std::vector folders = bundled_mods();
    folders.insert(folders.begin(), shipped_content_folder());
    std::vector<fs::path> mods = options.mods;
    const auto game = std::ranges::find_if(mods, [](const fs::path& mod) { return read_mod_info(mod).standalone; });
    if (game != mods.end()) {
        folders = {*game};
        mods.erase(game);
    }
    folders.insert(folders.end(), mods.begin(), mods.end());
    return folders;
}

std::string save_folder_name(const Options& options) {
    if (const ModInfo game = read_mod_info(content_folders(options).front()); game.standalone)
        return save_folder_of(game);
    const std::vector<fs::path> bundled = bundled_mods();
    return bundled.empty() ? std::string{default_save_folder} : save_folder_of(read_mod_info(bundled.back()));
}

} // namespace totality
