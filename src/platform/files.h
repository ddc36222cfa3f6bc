/// Files that are written whole or not at all, and what can be wrong with one.
#pragma once

#include "platform/output.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace totality {

/// Its message is the file's name and the cause.
struct BadFile : std::runtime_error {
    BadFile(const std::string& name, const std::string& cause) : std::runtime_error(name + ": " + cause) {}
};

struct FromNewerRelease : BadFile {
    FromNewerRelease(const std::string& name, std::int64_t version, std::int64_t newest);
};

/// The disk is full, read-only or failing. What was stored before is as it was.
struct Unwritable : BadFile {
    using BadFile::BadFile;
};

/// Takes the place and the permissions of any file of its name at `commit`, once it is on the disk. Until then it is
/// NAME.NUMBER.part.
class NewFile {
public:
    static constexpr std::string_view suffix = ".part";

    /// For a file whose name the program chooses.
    explicit NewFile(const std::filesystem::path& path);
    /// For one that a user names. What is there must be replaceable both now and at `commit`. A device or a pipe is
    /// written to as the bytes come.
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

/// Renames a file over another, whose permissions it takes. Throws Unwritable.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// It need not exist. Throws Unwritable.
void remove_file(const std::filesystem::path& file);

enum class Readers : std::uint8_t { anyone, owner };

/// Makes a folder and those above it. Whatever is there already keeps its permissions. Throws Unwritable.
void make_folder(const std::filesystem::path& folder, Readers readers = Readers::anyone);

/// The game's own, under the XDG base folders. Empty for a user with no home.
std::filesystem::path data_folder();
std::filesystem::path config_folder();
std::filesystem::path state_folder();

} // namespace totality
