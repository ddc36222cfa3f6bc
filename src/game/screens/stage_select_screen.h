/// The stage selection screen.
#pragma once

#include "game/screens/choice_screen.h"

namespace totality {

class StageSelectScreen final : public ChoiceScreen<StageDef> {
public:
    explicit StageSelectScreen(AppServices& app);

private:
    void choose(Id<StageDef> id) override;
    void draw_contents(const UiContext& ui) const override;
};

/// Opens the first screen of a new run that has anything to choose.
void choose_run(AppServices& app);

} // namespace totality
