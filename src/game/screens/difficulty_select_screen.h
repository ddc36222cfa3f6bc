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
    enum class Option : std::uint8_t { handicaps, assist, seed };

    void choose(Id<DifficultyDef> id) override;
    void add_controls(std::vector<Control>& controls) override;
    void ask_for_seed();
    /// Its name and its value.
    std::string option_text(Option option, std::size_t handicap_count) const;
    void draw_contents(const UiContext& ui) const override;

    std::vector<Option> options_; ///< their controls come last in the menu
};

} // namespace totality
