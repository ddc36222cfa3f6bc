/// Where the user's files go: the XDG folders, or on Windows the known folders. Each is empty if the user has no home.
#pragma once

#include <filesystem>
#include <vector>

namespace totality {

/// The shipped game's, and that of the tools. It is in small letters except on Windows.
constexpr std::string_view default_save_folder = "Totality";

// A game's own subfolders
std::filesystem::path data_folder(std::string_view game = default_save_folder);
std::filesystem::path config_folder(std::string_view game = default_save_folder);
std::filesystem::path state_folder(std::string_view game = default_save_folder);

/// Where a browser would save a file. It is the home folder if there is no such place.
std::filesystem::path downloads_folder();

/// The folders that have no parent: "/", or each drive.
std::vector<std::filesystem::path> root_folders();

} // namespace totality
