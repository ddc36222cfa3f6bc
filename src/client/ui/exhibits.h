/// Builds the entries of each gallery from the content and the player's meta-progression.
#pragma once

#include "client/ui/matter.h"

namespace totality {

/// Returns no entries for tabs that are not galleries.
std::vector<Exhibit> exhibits_of(Leaf leaf, const Career& career, const Content& content);

Exhibit exhibit_of(Id<AchievementDef> id, const Career& career, const Content& content);

/// Returns the name and icon of something that can be unlocked.
Label label_of_prize(const Content& content, Prize prize);

} // namespace totality
