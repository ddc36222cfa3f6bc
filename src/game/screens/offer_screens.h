/// The offer screens: level-up cards, a shrine's pacts, and opening a chest.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Opens the offers that wait for people at this machine, and arms the input guard because they may still be fighting.
void open_offers(AppServices& app);
void answer_offer(AppServices& app, PlayerId seat, OfferChoice choice);
/// The buttons that go with an offer's cards, with no boxes yet.
std::vector<Control> offer_buttons(const Offer& offer, const OfferCharges& charges,
                                   const std::function<void(OfferChoice)>& answer, const MenuAction& toggle_banishing);

/// If it closes without an answer, the run's screen opens the offer again.
class OfferScreen : public Screen {
public:
    bool auto_pause() override;
    /// Online, the others may have had a card picked for this player.
    void update(const Input& input, float seconds) override;

protected:
    OfferScreen(AppServices& app, std::string_view name, const Offer& offer);

    void answer(OfferChoice choice);
    /// `offer` is the view's, and has a player.
    virtual void draw_offer(const UiContext& ui, const Offer& offer) const = 0;

    Box heading_;

private:
    void draw_contents(const UiContext& ui) const final;

    int serial_;
};

class CardsScreen final : public OfferScreen {
public:
    CardsScreen(AppServices& app, const Offer& offer, const OfferCharges& charges);

    void lay_out() override;
    /// Whether the next card chosen is banished instead of taken.
    bool is_banishing() const { return is_banishing_; }

private:
    void pick(int card);
    void draw_offer(const UiContext& ui, const Offer& offer) const override;

    std::size_t card_count_;
    std::vector<Control> buttons_;
    bool is_banishing_ = false;
};

class ChestScreen final : public OfferScreen {
public:
    ChestScreen(AppServices& app, const Offer& offer);

    void lay_out() override;
    /// Plays the sounds that fall due in this frame.
    void begin_frame(Input& input, float seconds) override;

private:
    void take();
    void draw_offer(const UiContext& ui, const Offer& offer) const override;

    std::size_t item_count_;
    std::vector<Box> cards_;
};

} // namespace totality
