/// The offer screens: level-up cards, shops, a shrine's pacts, and opening a chest.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Opens the offers that wait for people at this machine, and arms the input guard because they may still be fighting.
void open_offers(AppServices& app);
void answer_offer(AppServices& app, PlayerId seat, OfferChoice choice);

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
    int serial_;

private:
    void draw_contents(const UiContext& ui) const final;
};

class CardsScreen final : public OfferScreen {
public:
    CardsScreen(AppServices& app, const Offer& offer);

    void refresh() override;
    void lay_out() override;
    /// A shop stays open after each answer.
    void update(const Input& input, float seconds) override;
    /// What choosing a card will do to it.
    OfferAction marking() const { return marking_; }

private:
    void show(const Offer& offer);
    void make_buttons(const Offer& offer);
    void respond_with(OfferChoice choice);
    void draw_offer(const UiContext& ui, const Offer& offer) const override;

    std::size_t card_count_ = 0;
    std::vector<Control> buttons_;
    OfferAction marking_ = OfferAction::take;
    OfferKind kind_;
};

class ChestScreen final : public OfferScreen {
public:
    ChestScreen(AppServices& app, const Offer& offer);

    void lay_out() override;
    /// Plays the sounds that fall due in this frame.
    void begin_frame(Input& input, float seconds) override;

private:
    void take();
    /// Seconds until each evolution's show begins, and then until each card lands.
    static float evolution_at(std::size_t index);
    float chest_item_at(std::size_t index) const;
    void draw_offer(const UiContext& ui, const Offer& offer) const override;

    std::size_t item_count_;
    std::vector<Id<EvolutionDef>> evolutions_;
    std::vector<Box> cards_;
};

} // namespace totality
