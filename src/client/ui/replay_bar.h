/// Draws a replay's seek bar, with its bookmarks and their legend.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

struct ReplayBar {
    Tick start;
    Tick end;
    std::vector<Bookmark> bookmarks;
    float speed = 1;
    bool paused = false;
};

void draw_seek_bar(const UiContext& ui, const ReplayBar& bar, Box box, bool focused);

} // namespace totality
