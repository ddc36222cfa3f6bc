/// Switches handicaps on and off.
#pragma once

#include "game/screens/tile_screen.h"

namespace totality {

/// "Score and coins × 1.5"
std::string reward_factor_text(float factor, const Content& content);

class HandicapsScreen final : public TileScreen {
public:
    using OnChange = std::function<void(const std::vector<std::string>&)>;

    /// Both have the ids of those that are on.
    HandicapsScreen(AppServices& app, std::vector<std::string> chosen, OnChange on_change);

private:
    std::vector<Tile> tiles() override;
    std::string caption() const override;
    std::vector<Control> footer_buttons() override;
    void toggle(const std::string& id);
    void changed();

    std::vector<std::string> chosen_;
    OnChange on_change_;
};

} // namespace totality
