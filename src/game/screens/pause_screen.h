/// The pause screen: the player's stats and controls, and the ways to leave a run.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Opens the pause screen, or the results if the run is over.
void pause_run(AppServices& app);

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(AppServices& app);

    void lay_out() override;

private:
    /// Suspends the run and then leaves. If it cannot be saved, asks first.
    void save_then(const MenuAction& leave, const MenuAction& leave_unsaved);
    void ask_to_abandon();
    void ask_to_restart();
    void draw_contents(const UiContext& ui) const override;

    Box prompts_;
    Box stats_;
    bool shows_damage_ = false; ///< in place of the stats
};

} // namespace totality
