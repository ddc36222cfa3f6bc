/// What the galleries say of each thing, from the content and a career.
#pragma once

#include "client/ui/matter.h"

namespace totality {

/// None for the leaves that are not galleries.
std::vector<Exhibit> exhibits_of(Leaf leaf, const Career& career, const Content& content);

Exhibit exhibit_of(Id<AchievementDef> id, const Career& career, const Content& content);

/// Its name and its icon.
Label label_of_prize(const Content& content, Prize prize);

} // namespace totality
