/// The tabbed, paged screens for meta-progression: the records, the codex and the shop.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Control tab_control(std::string label, CollectionTab tab);

/// A page index past either end wraps around.
Panel collection_panel(CollectionTab tab, int page_index, const ProfileView& profile, const Content& content);

void draw_collection(const UiContext& ui, const Panel& panel);

} // namespace totality
