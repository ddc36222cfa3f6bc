#include "packaging/package_files.h"

#include "core/utf8.h"
#include "platform/files.h"
#include "platform/temporary_folder.h"
#include "schema/read_file.h"

#include <minizip/zip.h>

namespace totality {

std::string read_package_file(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    std::optional<std::string> bytes = read_bytes(file, 1024 * mebibyte, "a file of a package", diagnostics);
    if (!bytes) throw FileError{file.string(), diagnostics.entries().front().message};
    return std::move(*bytes);
}

void add_folder(PackageFiles& files, const std::string& prefix, const std::filesystem::path& folder) {
    std::error_code absent;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, absent))
        if (!entry.is_directory(absent)) files[prefix + entry.path().filename().string()] = {read_package_file(entry)};
}

std::string zip_of(const PackageFiles& files, const std::string& prefix) {
    constexpr unsigned made_on_unix = 3U << 8U | 20U;
    constexpr unsigned utf8_names = 1U << 11U;
    constexpr int memory_level = 8;
    const TemporaryFolder temporary{"totality-zip-"};
    const std::filesystem::path path = temporary.path() / "package.zip";
    zipFile zip = zipOpen64(path.string().c_str(), APPEND_STATUS_CREATE);
    bool is_written = zip != nullptr;
    for (const auto& [name, file] : files) {
        const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 2000},
                                .external_fa = (file.is_executable ? 0100755UL : 0100644UL) << 16U};
        const unsigned flags = valid_utf8_length(name) == name.size() ? utf8_names : 0;
        is_written = is_written &&
                     zipOpenNewFileInZip4(zip, (prefix + name).c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                          Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memory_level,
                                          Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, flags) == ZIP_OK &&
                     zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
                     zipCloseFileInZip(zip) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !is_written)
        throw WriteError{path.string(), "cannot be written; is the disk full?"};
    return read_package_file(path);
}

} // namespace totality
