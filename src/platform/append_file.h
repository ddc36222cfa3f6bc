/// A file that grows a record at a time, such as a journal, and has one writer.
#pragma once

#include "platform/native_file.h"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace totality {

/// Every member throws `WriteError` on failure.
class AppendFile {
public:
    /// Creates the file if it is missing, and changes nothing if it exists. Call `truncate` before appending.
    explicit AppendFile(const std::filesystem::path& path);

    /// Locks the file until destruction. Returns false if another writer holds the lock. On a file system without
    /// locks, as on some clusters, it returns true.
    bool try_lock() const { return file_.try_lock(); }

    /// Keeps the first `length` bytes, and syncs the file to disk.
    void truncate(std::size_t length);
    /// Writes after the last complete record, and so overwrites any part of one that a full disk cut short.
    void append(std::string_view record);
    /// Returns once every appended record is on disk.
    void sync() const;

private:
    std::string name_;
    NativeFile file_;
    std::size_t length_ = 0; ///< bytes in complete records
};

} // namespace totality
