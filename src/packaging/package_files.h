/// The files of a package, held in memory, and how they become a zip.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace totality {

struct PackageFile {
    std::string bytes;
    bool is_executable = false;
    bool is_deferred = false; ///< a browser downloads it only when it is needed
};

/// By path within the package, with forward slashes.
using PackageFiles = std::map<std::string, PackageFile>;

/// Follows links. Throws `FileError`.
std::string read_package_file(const std::filesystem::path& file);

/// Adds the files that lie directly in a folder, if there is such a folder.
void add_folder(PackageFiles& files, const std::string& prefix, const std::filesystem::path& folder);

/// The same files give the same bytes. Throws `WriteError`.
std::string zip_of(const PackageFiles& files, const std::string& prefix = {});

} // namespace totality
