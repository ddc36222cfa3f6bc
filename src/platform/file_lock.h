/// Advisory file locks between processes. The system releases a lock when its process ends, even by a crash.
#pragma once

#include <filesystem>
#include <optional>

namespace totality {

/// An exclusive lock on an existing file or folder, held until destruction. If the path cannot be opened or its file
/// system has no locks, nothing is locked, and the guarded operation reports any real error.
class FileLock {
public:
    /// Blocks until the lock is free.
    explicit FileLock(const std::filesystem::path& path);
    /// Returns nullopt if the lock is already held.
    static std::optional<FileLock> try_lock(const std::filesystem::path& path);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

} // namespace totality
