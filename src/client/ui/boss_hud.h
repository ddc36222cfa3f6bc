/// The names and health bars of elites and bosses, and a boss's title when it arrives.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

void draw_elites_and_bosses(const UiContext& ui);

} // namespace totality
