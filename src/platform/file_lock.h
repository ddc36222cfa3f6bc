/// Advisory file locks between processes. The system releases a lock when its process ends, even by a crash.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

namespace totality {

/// An exclusive lock on an existing file or folder, held until destruction. If the path cannot be opened or its file
/// system has no locks, nothing is locked, and the guarded operation reports any real error.
class FileLock {
public:
    /// Blocks until the lock is free.
    explicit FileLock(const std::filesystem::path& path);
    /// Returns nullopt if the lock is already held.
    static std::optional<FileLock> try_lock(const std::filesystem::path& path);

    FileLock(FileLock&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~FileLock();

private:
    FileLock() = default;

    std::intptr_t handle_ = -1;
};

} // namespace totality
