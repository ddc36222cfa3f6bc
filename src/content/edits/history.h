/// Keeps a persistent undo history of the edits that the program makes to each mod. It is stored outside the mod, so
/// that sharing a mod does not share its history.
#pragma once

#include "content/edits/transaction.h"
#include "platform/output_policy.h"

namespace totality {

enum class HistoryStep : std::uint8_t { undo, redo };

/// Every member throws `FileError` on failure.
class EditHistory {
public:
    static constexpr std::size_t max_edits_per_mod = 100;

    explicit EditHistory(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Records an edit and then commits it. Rejects a read-only file, or an edit that cannot be recorded, unless
    /// `overwrite` is Overwrite::anything.
    void apply(const Edit& edit, const EditLock& lock, Overwrite overwrite) const;

    /// Undoes a mod's latest edit, or redoes the last undone one, in every mod that it touched. Rejects a file that has
    /// changed since, unless `overwrite` is Overwrite::anything, in which case the opposite step restores that change.
    /// Returns the edit that was applied, or nullopt if there is nothing to undo or redo.
    std::optional<Edit> step(const std::filesystem::path& mod, HistoryStep step, Overwrite overwrite,
                             Diagnostics& diagnostics) const;

private:
    std::filesystem::path folder_for(const std::filesystem::path& mod) const;

    std::filesystem::path folder_;
};

/// A folder in the user's state folder. Empty if the user has no home folder.
std::filesystem::path default_history_folder();

} // namespace totality
