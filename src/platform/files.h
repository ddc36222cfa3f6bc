/// Atomic file writes, and file errors.
#pragma once

#include "platform/native_file.h"
#include "platform/output_policy.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace totality {

/// The message is the file's name followed by the reason.
struct FileError : std::runtime_error {
    FileError(const std::string& name, const std::string& reason)
        : std::runtime_error(name + ": " + reason), reason_at_(name.size() + 2) {}

    const char* reason() const { return what() + reason_at_; }

private:
    std::size_t reason_at_;
};

struct NewerVersionError : FileError {
    NewerVersionError(const std::string& name, std::int64_t version, std::int64_t newest);
};

/// The disk is full, read-only or failing. Previously stored data is unchanged.
struct WriteError : FileError {
    using FileError::FileError;
};

/// Throws `WriteError` if there is an error.
void require_written(const std::string& name, std::error_code error);

/// Writes to the temporary file NAME.NUMBER.part. `commit` syncs it to disk and renames it over any existing file,
/// keeping that file's permissions.
class AtomicFile {
public:
    static constexpr std::string_view suffix = ".part";

    /// For a file whose name the program chooses.
    explicit AtomicFile(const std::filesystem::path& path);
    /// For a file that the user names. Any existing file must be replaceable both now and at `commit`. A device or a
    /// pipe is written to directly.
    explicit AtomicFile(const Output& output);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void append(std::string_view bytes);
    void commit();

private:
    void open_temporary();

    std::string name_;
    std::optional<Output> output_;
    std::filesystem::path target_;
    std::filesystem::path temporary_path_;
    NativeFile file_;
};

void write_atomic(const std::filesystem::path& path, std::string_view bytes);
void write_atomic(const Output& output, std::string_view bytes);

/// Renames a file over another, keeping the replaced file's permissions. Throws `WriteError`.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// The file need not exist. Throws `WriteError`.
void remove_file(const std::filesystem::path& file);

/// Creates a folder and its parents. Existing folders keep their permissions. Throws `WriteError`.
void make_folder(const std::filesystem::path& folder, Permissions permissions = Permissions::shared);

} // namespace totality
