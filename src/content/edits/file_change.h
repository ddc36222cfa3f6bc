/// One edit to the files of one or more mods, with their texts before and after.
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
    std::optional<std::string> before; ///< nothing where the file does not exist
    std::optional<std::string> after;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::path>("path"), field<&S::before>("before"), field<&S::after>("after")};
    }
};

struct FolderChange {
    std::string folder; ///< absolute, with every link followed
    std::vector<FileChange> files;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::folder>("folder"), field<&S::files>("files")};
    }
};

struct Edit {
    std::string label; ///< what made it, as "rename enemies mite flea"
    std::vector<FolderChange> folders;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::label>("label"), field<&S::folders>("folders")};
    }
};

/// Nothing for a file that is to be removed.
using NewTexts = std::map<std::filesystem::path, std::optional<std::string>>;

/// The edit from what is on the disk to `texts`, leaving out files that would not change. Each must lie in one of
/// `folders`. Throws BadFile.
Edit plan_edit(std::string label, std::span<const std::filesystem::path> folders, const NewTexts& texts);

/// The edit that undoes it.
Edit reversed(Edit edit);

std::vector<std::filesystem::path> folders_of(const Edit& edit);

/// Nothing if there is no such file. Throws BadFile if there is one that cannot be read.
std::optional<std::string> read_if_present(const std::filesystem::path& file);

/// Absolute, with every link followed. It need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

} // namespace totality
