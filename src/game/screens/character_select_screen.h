/// The character selection screen, which each player sees in turn.
#pragma once

#include "game/screens/choice_screen.h"

namespace totality {

class CharacterSelectScreen final : public ChoiceScreen<CharacterDef> {
public:
    CharacterSelectScreen(AppServices& app, PlayerId player);

private:
    void choose(Id<CharacterDef> id) override;
    void draw_contents(const UiContext& ui) const override;
};

} // namespace totality
