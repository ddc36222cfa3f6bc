/// The screen after a run that shows its rewards and the achievements that are closest to completion.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel rewards_panel(const Settlement& settlement, const Holdings& holdings);
void draw_rewards(const Page& page, const Settlement& settlement);

} // namespace totality
