/// The title screen, and the recovery of a damaged profile, which is offered over it.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Leaves any room, and any run without saving it, and shows the title over a new backdrop.
void show_title(AppServices& app);

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(AppServices& app);

    void lay_out() override;
    void draw_content_errors(Canvas& canvas) const override;

private:
    void draw_contents(const UiContext& ui) const override;

    std::optional<RunRecord> suspended_; ///< the run that Continue resumes
    std::vector<Id<AchievementDef>> next_unlocks_;
};

} // namespace totality
