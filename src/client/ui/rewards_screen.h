/// The screen after a run that shows its rewards and the achievements that are closest to completion.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel rewards_panel(const RunRewards& rewards, const ProfileView& profile);
void draw_rewards(const UiContext& ui, const RunRewards& rewards);

} // namespace totality
