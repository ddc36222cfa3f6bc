/// The difficulty selection screen, which also has assist, handicaps and the seed.
#pragma once

#include "game/screens/choice_screen.h"

namespace totality {

class DifficultySelectScreen final : public ChoiceScreen<DifficultyDef> {
public:
    explicit DifficultySelectScreen(AppServices& app);

    /// Whether the run will earn coins and achievements.
    bool earns_rewards() const { return app_.user_data.saves_runs() && !app_.setup.is_practice(); }

private:
    void choose(Id<DifficultyDef> id) override;
    void add_controls(std::vector<Control>& controls) override;
    void ask_for_seed();
    void draw_contents(const UiContext& ui) const override;
};

} // namespace totality
