/// The offers of several players at one machine, side by side, so that they choose at the same time.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class PartyOffersScreen final : public Screen {
public:
    explicit PartyOffersScreen(AppServices& app);

    void lay_out() override;
    /// Each pad operates its own column. The base class's menu is the primary player's.
    void begin_frame(Input& input, float seconds) override;
    void update(const Input& input, float seconds) override;
    bool auto_pause() override;

private:
    struct PlayerColumn {
        PlayerId seat;
        std::optional<int> serial;               ///< of the offer that it shows
        float age = 0;                           ///< of that offer
        OfferAction marking = OfferAction::take; ///< what choosing a card will do to it
        Menu menu;
        Box heading;
        Box card;
    };

    Menu& menu_of(PlayerColumn& column) { return column.seat == player_ ? menu_ : column.menu; }
    std::vector<Control> controls_for(PlayerColumn& column, Box area);
    void draw_column(const UiContext& ui, const PlayerColumn& column) const;
    void draw_contents(const UiContext& ui) const override;

    std::vector<PlayerColumn> columns_; ///< one for each local player
};

} // namespace totality
