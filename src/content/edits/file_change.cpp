#include "content/edits/file_change.h"

#include "platform/files.h"
#include "schema/read_file.h"

#include <algorithm>

namespace totality {

std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (error) throw FileError{path.string(), "cannot be reached: " + error.message()};
    return real.has_filename() ? real : real.parent_path();
}

std::optional<std::string> read_if_present(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) return std::nullopt;
    Diagnostics diagnostics;
    std::optional<std::string> bytes = read_bytes(file, 256 * mebibyte, "an edited file", diagnostics);
    if (!bytes) throw FileError{file.string(), diagnostics.entries().front().message};
    return bytes;
}

Edit plan_edit(std::string label, std::span<const std::filesystem::path> folders, const FileEdits& texts) {
    Edit edit{std::move(label)};
    for (const auto& [file, text] : texts) {
        // A write follows a symlink, but a removal removes the link itself.
        const std::filesystem::path real = text ? real_path(file) : real_path(file.parent_path()) / file.filename();
        std::string owner;
        for (const std::filesystem::path& given_folder : folders)
            if (const std::filesystem::path folder = real_path(given_folder);
                std::ranges::mismatch(folder, real).in1 == folder.end() && folder.string().size() > owner.size())
                owner = folder.string();
        if (owner.empty()) throw FileError{file.string(), "is a link that leads out of its folder"};

        FileChange change{real.lexically_relative(owner).generic_string(), read_if_present(file), text};
        if (change.before == change.after) continue;
        auto entry = std::ranges::find(edit.folders, owner, &FolderChange::folder);
        if (entry == edit.folders.end()) entry = edit.folders.insert(entry, {owner});
        entry->files.push_back(std::move(change));
    }
    return edit;
}

Edit reversed(Edit edit) {
    for (FolderChange& folder : edit.folders)
        for (FileChange& file : folder.files) std::swap(file.before, file.after);
    return edit;
}

std::vector<std::filesystem::path> folders_of(const Edit& edit) {
    std::vector<std::filesystem::path> folders(edit.folders.size());
    std::ranges::transform(edit.folders, folders.begin(), &FolderChange::folder);
    return folders;
}

} // namespace totality
