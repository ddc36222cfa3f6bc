/// The game's credits, and the engine's notice.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(AppServices& app);

    void lay_out() override;

private:
    void draw_contents(const UiContext& ui) const override;

    Page page_;
};

} // namespace totality
