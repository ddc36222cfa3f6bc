/// Applies an edit to several files atomically, even if the process is killed.
///
/// Each folder first gets a journal, in its hidden subfolder `.totality-edit`, with the old and new text of its own
/// files. Then the files are replaced. Removing the first folder's journal commits the edit: while that one exists,
/// recovery undoes the edit in every folder, and once it is gone, recovery finishes it.
#pragma once

#include "content/edits/file_change.h"
#include "platform/file_lock.h"
#include "schema/diagnostics.h"

namespace totality {

/// Keeps other processes from editing a set of folders. Any interrupted edit in them is recovered first, so their files
/// can be read, changed and written without losing an update.
class EditLock {
public:
    /// Blocks until the lock is free. Any recovery is reported to `diagnostics`.
    EditLock(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics);

private:
    std::vector<FileLock> locks_;
};

/// The lock must cover the edit's folders. On failure, rolls back and throws `FileError`.
void commit_edit(const Edit& edit, const EditLock& lock);

/// Undoes or finishes any edit that was interrupted in a folder, and says which in a warning. A file that was changed
/// again after the interruption is left alone. An edit that is still in progress is waited for.
void recover_edit(const std::filesystem::path& folder, Diagnostics& diagnostics);

} // namespace totality
