/// The system's own file calls, on which `AtomicFile` and `AppendFile` are built. Each returns the system's error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace totality {

/// A file that is open for writing.
class NativeFile {
public:
    enum class Mode : std::uint8_t { create_new, open_or_create, existing_stream };

    NativeFile() = default;
    NativeFile(const NativeFile&) = delete;
    NativeFile& operator=(const NativeFile&) = delete;
    ~NativeFile() { close(); }

    std::error_code open(const std::filesystem::path& path, Mode mode);
    void close();

    std::error_code seek(std::uint64_t offset) const;
    std::error_code write(std::string_view bytes) const;
    std::error_code truncate(std::uint64_t length) const;
    /// Returns once everything written is on disk.
    std::error_code sync() const;
    /// Locks the file until it is closed, and returns false if another writer has. Readers are not kept out.
    bool try_lock() const;

private:
    std::intptr_t handle_ = -1;
};

/// Does nothing if `from` does not exist.
void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to);

enum class Permissions : std::uint8_t { shared, owner_only };

// Each of these is atomic, and is on disk when it returns.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);
std::error_code remove_one_file(const std::filesystem::path& file);
std::error_code make_one_folder(const std::filesystem::path& folder, Permissions permissions);

} // namespace totality
