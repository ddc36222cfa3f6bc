/// Translates ids between two versions of a mod, one of which has renamed definitions since the other.
#pragma once

#include "content/rules/meta_progress.h"

namespace totality {

/// Returns the entries of `all` that are not in `known`, in order, comparing their `rename` members. An id can be
/// renamed back and forth, so each known entry cancels only one equal entry. The mod is not compared, because its own
/// name may have changed.
template <class Entry, class Known>
std::vector<Entry> renames_not_in(std::vector<Entry> all, const std::vector<Known>& known) {
    for (const Known& entry : known)
        if (const auto found = std::ranges::find(all, entry.rename, &Entry::rename); found != all.end())
            all.erase(found);
    return all;
}

/// Maps the ids of one Content to those of a profile that has followed later renames, and back. A suspended run's
/// content, or an older copy of a mod, still uses the old ids.
class IdMap {
public:
    /// `later` lists the renames that the profile has applied and the content does not know, oldest first.
    IdMap(const Content& content, std::span<const Rename> later);

    /// Converts a "KIND/ID" path from the content's id to the profile's.
    std::string stored_path(const std::string& path) const;
    template <class Def> std::string stored(const std::string& id) const {
        return stored_path(id_path(Def::kind, id)).substr(Def::kind.size() + 1);
    }
    std::vector<StatCounter> stored(std::span<const StatCounter> counters) const;

    /// Converts to the content's ids. Drops rows about a newer definition that has reused one of those ids.
    std::vector<StatCounter> local(std::span<const StatCounter> counters) const;
    MetaProgress local(const MetaProgress& meta_progress) const;

private:
    std::optional<std::string> local_path(const std::string& path) const;
    template <class Def> std::optional<std::string> local(const std::string& id) const;

    std::map<std::string, std::string> local_by_stored_; ///< "KIND/ID" paths, only where the two differ
};

} // namespace totality
