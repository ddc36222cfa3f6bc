/// Finds the game that the command line asks for, and the folders that belong to it and to this installation.
#pragma once

#include "cli/options.h"

namespace totality {

/// The content that came with the program.
std::filesystem::path shipped_content_folder();
/// The files that `new` starts from.
std::filesystem::path templates_folder();
std::filesystem::path runtimes_folder();
/// The interface's translations.
std::filesystem::path translations_folder();

/// The game's content folder, followed by each mod's. A standalone mod takes the place of the shipped content.
std::vector<std::filesystem::path> content_folders(const Options& options);

/// The name of the folders in which that game keeps its profile and settings.
std::string save_folder_name(const Options& options);

} // namespace totality
