#include "platform/temporary_folder.h"

#include "platform/files.h"

#include <random>

namespace totality {

TemporaryFolder::TemporaryFolder(const std::string& prefix) {
    std::error_code error;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
    if (error) throw WriteError{"the folder for temporary files", "cannot be used: " + error.message()};
    do {
        path_ = parent / (prefix + std::to_string(std::random_device{}()));
        error = make_one_folder(path_, Permissions::owner_only);
    } while (error == std::errc::file_exists);
    if (error) throw WriteError{path_.string(), "cannot be made: " + error.message()};
}

} // namespace totality
