/// The edits that the program has made to each mod, kept so that they can be undone after it has ended. They are kept
/// outside the mod, so that handing a mod to someone does not hand over its past.
#pragma once

#include "content/edits/transaction.h"
#include "platform/output.h"

namespace totality {

enum class HistoryStep : std::uint8_t { undo, redo };

/// Everything here throws BadFile.
class EditHistory {
public:
    static constexpr std::size_t max_edits_per_mod = 100;

    explicit EditHistory(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Records an edit and then commits it. A read-only file is refused, and so is an edit that cannot be recorded,
    /// unless `overwrite` allows anything.
    void apply(const Edit& edit, const EditLock& lock, Overwrite overwrite) const;

    /// Undoes a mod's latest edit, or makes again the last that was undone, in every mod that it touched. A file that
    /// has been changed since is refused, unless `overwrite` allows anything; the opposite step then brings that change
    /// back. Returns what was done, or nothing if there is no such edit.
    std::optional<Edit> step(const std::filesystem::path& mod, HistoryStep step, Overwrite overwrite,
                             Diagnostics& diagnostics) const;

private:
    std::filesystem::path folder_for(const std::filesystem::path& mod) const;

    std::filesystem::path folder_;
};

/// In the user's state folder; empty for a user with no home.
std::filesystem::path default_history_folder();

} // namespace totality
