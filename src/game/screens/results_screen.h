/// The screen at the end of a run: how it ended, its score and the damage dealt.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Opens the results, and arms the input guard because the players may still be fighting.
void open_results(AppServices& app);

class ResultsScreen final : public Screen {
public:
    /// `can_continue` offers endless play.
    ResultsScreen(AppServices& app, bool can_continue);

    void lay_out() override;
    /// Online, another player may go on from a victory.
    void update(const Input& input, float seconds) override;

private:
    void draw_contents(const UiContext& ui) const override;

    Box details_; ///< what is left under the buttons of a compact layout
};

} // namespace totality
