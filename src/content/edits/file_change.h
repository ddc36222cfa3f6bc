/// Describes one edit to the files of one or more mods, with each file's text before and after.
#pragma once

#include "schema/field.h"

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace totality {

struct FileChange {
    std::string path;                  ///< relative to its folder
    std::optional<std::string> before; ///< nullopt if the file does not exist
    std::optional<std::string> after;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::path>("path"), field<&S::before>("before"), field<&S::after>("after")};
    }
};

struct FolderChange {
    std::string folder; ///< absolute, with symlinks resolved
    std::vector<FileChange> files;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::folder>("folder"), field<&S::files>("files")};
    }
};

struct Edit {
    std::string label; ///< the command that made it, such as "rename enemies mite flea"
    std::vector<FolderChange> folders;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::label>("label"), field<&S::folders>("folders")};
    }
};

/// The new text of each file, or nullopt for a file to remove.
using FileEdits = std::map<std::filesystem::path, std::optional<std::string>>;

/// Returns the edit that changes the files on disk to `texts`, omitting files that would not change. Each file must be
/// inside one of `folders`. Throws `FileError`.
Edit plan_edit(std::string label, std::span<const std::filesystem::path> folders, const FileEdits& texts);

/// Returns the edit that undoes `edit`.
Edit reversed(Edit edit);

std::vector<std::filesystem::path> folders_of(const Edit& edit);

/// Returns nullopt if there is no such file. Throws `FileError` if it exists but cannot be read.
std::optional<std::string> read_if_present(const std::filesystem::path& file);

/// Returns the absolute path with symlinks resolved. The path need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

} // namespace totality
