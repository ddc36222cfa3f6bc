/// Advisory locks between processes. The system releases one when its process ends, however that happens.
#pragma once

#include <filesystem>
#include <optional>

namespace totality {

/// An exclusive lock on an existing file or folder, held until it is destroyed. Where the path cannot be opened or its
/// file system has no locks, nothing is locked, and the work that it guards reports any real error.
class FileLock {
public:
    /// Waits for any other holder.
    explicit FileLock(const std::filesystem::path& path);
    /// Nothing if another holder has it.
    static std::optional<FileLock> try_lock(const std::filesystem::path& path);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

} // namespace totality
