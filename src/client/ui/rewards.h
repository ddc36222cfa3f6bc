/// What a run has brought, and what is nearly in reach.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel rewards_panel(const Settlement& settlement, const Holdings& holdings);
void draw_rewards(const Page& page, const Settlement& settlement);

} // namespace totality
