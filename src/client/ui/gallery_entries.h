/// Builds the entries of each gallery from the content and the player's meta-progression.
#pragma once

#include "client/ui/screen_data.h"

namespace totality {

/// Returns no entries for tabs that are not galleries.
std::vector<GalleryEntry> gallery_entries(CollectionTab tab, const MetaProgress& meta_progress, const Content& content);

GalleryEntry achievement_entry(Id<AchievementDef> id, const MetaProgress& meta_progress, const Content& content);

/// Returns the name and icon of something that can be unlocked.
GrantableLabel unlock_label(const Content& content, UnlockId unlock);

} // namespace totality
