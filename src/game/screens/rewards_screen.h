/// The screen after a run that shows its rewards and the achievements that are closest to completion.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Finalizes the run, and shows its rewards. A run that is not saved has none, and returns to the title.
void end_run(AppServices& app);

class RewardsScreen final : public Screen {
public:
    RewardsScreen(AppServices& app, RunRewards rewards);

    const RunRewards& rewards() const { return rewards_; }
    void lay_out() override;

private:
    void draw_contents(const UiContext& ui) const override;

    RunRewards rewards_;
    Box list_;
};

} // namespace totality
