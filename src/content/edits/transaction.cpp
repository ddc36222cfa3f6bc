#include "content/edits/transaction.h"

#include "platform/files.h"
#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/read_file.h"

#include <fmt/format.h>

#include <random>
#include <set>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// A journal may arrive in an untrusted mod, so it can only change files within its own folder.
struct EditJournal {
    std::string id;
    std::string label;
    std::vector<std::string> folders;     ///< all folders of the edit, relative to this one
    std::vector<std::string> new_folders; ///< those that the edit creates within this one
    std::vector<FileChange> files;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::label>("label"), field<&S::folders>("folders"),
                          field<&S::new_folders>("new_folders"), field<&S::files>("files")};
    }
};

fs::path staging_folder(const fs::path& folder) {
    return folder / ".totality-edit";
}

fs::path journal_file(const fs::path& folder) {
    return staging_folder(folder) / "journal";
}

bool is_being_edited(const fs::path& folder) {
    std::error_code absent;
    return is_directory(fs::symlink_status(staging_folder(folder), absent));
}

/// Always locks in the same order, to avoid deadlock.
std::vector<FileLock> lock_folders(std::span<const fs::path> folders) {
    std::set<fs::path> ordered;
    for (const fs::path& folder : folders)
        if (std::error_code absent; fs::is_directory(folder, absent)) ordered.insert(real_path(folder));
    return {ordered.begin(), ordered.end()};
}

std::optional<EditJournal> read_journal(const fs::path& folder) {
    const std::optional<std::string> bytes =
        is_being_edited(folder) ? read_if_present(journal_file(folder)) : std::nullopt;
    if (!bytes) return std::nullopt;
    try {
        auto journal = unpack<EditJournal>(deserialize_column(*bytes));
        std::vector<std::string> paths = journal.new_folders;
        for (const FileChange& file : journal.files) paths.push_back(file.path);
        for (const std::string& path : paths)
            if (!is_within(folder / path, folder) || !is_within((folder / path).parent_path(), folder))
                throw CorruptData{"it names a file outside its mod"};
        if (journal.folders.empty()) throw CorruptData{"it names no folder"};
        return journal;
    } catch (const CorruptData& error) {
        throw FileError{journal_file(folder).string(),
                        fmt::format("is damaged: {}. Check the mod's files, and remove this one", error.what())};
    }
}

/// Replaces each file's `before` text with its `after` text. All are staged before any is replaced, so that a full disk
/// fails early. Returns the files that have neither text.
std::vector<std::string> replace_files(const fs::path& folder, std::span<const FileChange> files) {
    std::vector<std::string> changed_since;
    std::vector<const FileChange*> pending;
    const auto staged = [&](const FileChange* file) {
        return staging_folder(folder) / std::to_string(file - files.data());
    };
    for (const FileChange& file : files) {
        const std::optional<std::string> text = read_if_present(folder / file.path);
        if (text == file.before)
            pending.push_back(&file);
        else if (text != file.after)
            changed_since.push_back(file.path);
    }
    for (const FileChange* file : pending) {
        if (!file->after) continue;
        remove_file(staged(file));
        write_atomic(staged(file), *file->after);
    }
    for (const FileChange* file : pending) {
        const fs::path path = folder / file->path;
        if (file->after) make_folder(path.parent_path());
        file->after ? replace_file(staged(file), path) : remove_file(path);
    }
    return changed_since;
}

std::vector<std::string> roll_back(const fs::path& folder, EditJournal journal) {
    for (FileChange& file : journal.files) std::swap(file.before, file.after);
    std::vector<std::string> changed_since = replace_files(folder, journal.files);
    std::ranges::sort(journal.new_folders, std::greater{});
    for (const std::string& made : journal.new_folders)
        if (std::error_code not_empty; fs::is_directory(folder / made, not_empty)) fs::remove(folder / made, not_empty);
    return changed_since;
}

void remove_staging(const fs::path& folder) {
    if (!is_being_edited(folder)) return;
    remove_file(journal_file(folder));
    std::error_code error;
    fs::remove_all(staging_folder(folder), error);
    if (error) throw WriteError{staging_folder(folder).string(), "cannot be removed: " + error.message()};
}

/// The folders of the journal's edit that still have a staging folder, in journal order. Always includes `folder`.
std::vector<fs::path> folders_to_recover(const fs::path& folder, const std::optional<EditJournal>& journal) {
    std::vector<fs::path> folders;
    for (const std::string& other : journal ? journal->folders : std::vector<std::string>{})
        if (is_being_edited(folder / other)) folders.push_back(real_path(folder / other));
    if (std::ranges::count(folders, real_path(folder)) == 0) folders.push_back(real_path(folder));
    return folders;
}

/// The caller holds the locks of `folders_to_recover`.
void recover_locked(const fs::path& folder, const EditJournal& journal, Diagnostics& diagnostics) {
    const std::optional<EditJournal> first = read_journal(folder / journal.folders.front());
    const bool committed = !first || first->id != journal.id;
    std::vector<fs::path> folders = folders_to_recover(folder, journal);
    // The first folder's journal must be removed last, or the edit would appear committed.
    std::ranges::reverse(folders);
    for (const fs::path& one : folders) {
        const std::optional<EditJournal> own = read_journal(one);
        if (own && own->id != journal.id) continue;
        if (own)
            for (const std::string& path : committed ? replace_files(one, own->files) : roll_back(one, *own))
                diagnostics.warn(file_location((one / path).string()),
                                 "was changed again after an edit was interrupted, so it is left as it is");
        remove_staging(one);
    }
    diagnostics.warn(file_location(folder.string()),
                     fmt::format("the edit {} was interrupted, and has been {}", quote(journal.label),
                                 committed ? "finished" : "undone"));
}

EditJournal journal_for(const Edit& edit, const FolderChange& change, const std::string& id) {
    EditJournal journal{.id = id, .label = edit.label, .files = change.files};
    for (const FolderChange& other : edit.folders)
        journal.folders.push_back(fs::path{other.folder}.lexically_relative(change.folder).generic_string());
    for (const FileChange& file : change.files)
        for (fs::path above = fs::path{file.path}.parent_path(); !above.empty() && !fs::exists(change.folder / above);
             above = above.parent_path())
            journal.new_folders.push_back(above.string());
    return journal;
}

} // namespace

void recover_edit(const fs::path& folder, Diagnostics& diagnostics) {
    try {
        while (is_being_edited(folder)) {
            std::vector<fs::path> folders;
            {
                const FileLock lock{folder};
                folders = folders_to_recover(folder, read_journal(folder));
            }
            const std::vector<FileLock> locks = lock_folders(folders);
            const std::optional<EditJournal> journal = read_journal(folder);
            if (folders != folders_to_recover(folder, journal)) continue; // another process ran between the two locks
            if (journal) recover_locked(folder, *journal, diagnostics);
            return remove_staging(folder);
        }
    } catch (const FileError& error) {
        diagnostics.error(file_location(folder.string()),
                          fmt::format("has an interrupted edit that cannot be recovered: {}", error.what()));
    }
}

EditLock::EditLock(std::span<const fs::path> folders, Diagnostics& diagnostics) {
    for (;;) {
        locks_ = lock_folders(folders);
        if (std::ranges::none_of(folders, is_being_edited)) return;
        locks_.clear();
        Diagnostics recovery;
        for (const fs::path& folder : folders) recover_edit(folder, recovery);
        for (const Diagnostics::Diagnostic& diagnostic : recovery.entries())
            if (diagnostic.is_error) throw FileError{diagnostic.file, diagnostic.message};
        diagnostics.add(recovery);
    }
}

void commit_edit(const Edit& edit, const EditLock& /*lock*/) {
    if (edit.folders.empty()) return;
    const std::string id = fmt::format("{:x}-{:x}", std::random_device{}(), std::random_device{}());
    std::vector<EditJournal> journals;
    journals.reserve(edit.folders.size());
    for (const FolderChange& change : edit.folders) journals.push_back(journal_for(edit, change, id));
    try {
        for (std::size_t i = 0; i < journals.size(); ++i) {
            make_folder(staging_folder(edit.folders[i].folder));
            write_atomic(journal_file(edit.folders[i].folder), serialize_column(pack(journals[i])));
        }
        for (const auto& [folder, files] : edit.folders)
            for (const std::string& path : replace_files(folder, files))
                throw FileError{(fs::path{folder} / path).string(), "has just been changed by another program"};
        remove_file(journal_file(edit.folders.front().folder));
    } catch (const FileError& error) {
        try {
            for (std::size_t i = journals.size(); i-- > 0;) {
                roll_back(edit.folders[i].folder, journals[i]);
                remove_staging(edit.folders[i].folder);
            }
        } catch (const FileError&) {
            throw WriteError{error.what(), "the next command that opens the mod will undo the rest of this edit"};
        }
        throw WriteError{error.what(), "nothing was changed"};
    }
    try {
        for (const FolderChange& change : edit.folders) remove_staging(change.folder);
    } catch (const FileError&) {
        return; // the edit is committed, and the next command to open the mod removes what is left
    }
}

} // namespace totality
