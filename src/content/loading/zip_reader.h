/// Reads a zip file that a stranger may have made.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace totality {

constexpr std::size_t max_zip_entries = 20000;
constexpr std::uint64_t max_unzipped_bytes = 256U << 20U;

/// Every member throws `FileError`.
class ZipReader {
public:
    struct Entry {
        /// Relative, with no `.` or `..`, and a name that is a plain file's on every system.
        std::filesystem::path path;
        bool has_guessed_name = false; ///< it was not stored as UTF-8
        std::uint64_t size = 0;
        std::uint64_t offset = 0; ///< in the zip's directory
        std::uint32_t checksum = 0;
    };

    /// Checks every entry's name and size against the limits above, and unpacks nothing.
    explicit ZipReader(std::filesystem::path file);

    /// The files, without the folders.
    const std::vector<Entry>& entries() const { return entries_; }
    std::string read(const Entry& entry) const;

private:
    void add_current_entry();
    [[noreturn]] void reject(const std::string& reason) const;

    std::filesystem::path file_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::vector<Entry> entries_;
    std::uint64_t total_size_ = 0;
};

} // namespace totality
