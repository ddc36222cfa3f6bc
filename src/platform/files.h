/// Atomic file writes, file errors, and the user's XDG folders.
#pragma once

#include "platform/output.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace totality {

/// The message is the file's name followed by the reason.
struct BadFile : std::runtime_error {
    BadFile(const std::string& name, const std::string& cause) : std::runtime_error(name + ": " + cause) {}
};

struct FromNewerRelease : BadFile {
    FromNewerRelease(const std::string& name, std::int64_t version, std::int64_t newest);
};

/// The disk is full, read-only or failing. Previously stored data is unchanged.
struct Unwritable : BadFile {
    using BadFile::BadFile;
};

/// Writes to the temporary file NAME.NUMBER.part. `commit` syncs it to disk and renames it over any existing file,
/// keeping that file's permissions.
class NewFile {
public:
    static constexpr std::string_view suffix = ".part";

    /// For a file whose name the program chooses.
    explicit NewFile(const std::filesystem::path& path);
    /// For a file that the user names. Any existing file must be replaceable both now and at `commit`. A device or a
    /// pipe is written to directly.
    explicit NewFile(const Output& output);
    NewFile(const NewFile&) = delete;
    NewFile& operator=(const NewFile&) = delete;
    ~NewFile();

    void append(std::string_view bytes);
    void commit();

private:
    void open_temporary();
    void require(bool worked) const;

    std::string name_;
    std::optional<Output> output_;
    std::filesystem::path target_;
    std::string draft_;
    int descriptor_ = -1;
};

void write_whole(const std::filesystem::path& path, std::string_view bytes);
void write_whole(const Output& output, std::string_view bytes);

/// Renames a file over another, keeping the replaced file's permissions. Throws `Unwritable`.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// The file need not exist. Throws `Unwritable`.
void remove_file(const std::filesystem::path& file);

enum class Readers : std::uint8_t { anyone, owner };

/// Creates a folder and its parents. Existing folders keep their permissions. Throws `Unwritable`.
void make_folder(const std::filesystem::path& folder, Readers readers = Readers::anyone);

/// The game's subfolders of the XDG base folders. Empty if the user has no home folder.
std::filesystem::path data_folder();
std::filesystem::path config_folder();
std::filesystem::path state_folder();

} // namespace totality
