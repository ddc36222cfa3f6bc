/// Facts about a file that `std::filesystem` cannot give.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

namespace totality {

struct FileStamp {
    std::int64_t size = 0;        ///< in bytes
    std::int64_t modified_at = 0; ///< in seconds since 1970
    /// Differs after any change to the file, even by a tool that keeps the modification time.
    std::uint64_t change_id = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Follows symbolic links, which on Windows `std::filesystem::file_size` does not. Empty for a folder, or for a file
/// that cannot be reached.
std::optional<FileStamp> file_stamp(const std::filesystem::path& file);

/// Whether the last part of an existing path has the case that the disk stores. On Windows it need not.
bool has_stored_case(const std::filesystem::path& path);

/// Whether this process has permission to write an existing file.
bool has_write_access(const std::filesystem::path& file);

/// Whether a file can be read without waiting. In a browser, replays stay in storage, and translations and fallback
/// fonts on the server, until this asks for one: it starts loading the file, and returns true some frames later. If
/// storage fails it returns true too, and reading fails. A download that fails is tried again every few seconds.
bool prefetch_file(const std::filesystem::path& file);

/// Likewise for several files. It asks for every one, and does not stop at the first that is not ready.
inline bool prefetch_files(std::span<const std::filesystem::path> files) {
    return std::ranges::count_if(files, prefetch_file) == std::ssize(files);
}

} // namespace totality
