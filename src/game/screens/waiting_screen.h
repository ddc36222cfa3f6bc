/// Shown in an online run while other machines choose their cards.
#pragma once

#include "game/screens/pause_screen.h"

namespace totality {

class WaitingScreen final : public Screen {
public:
    explicit WaitingScreen(AppServices& app)
        : Screen(app,
                 {.name = "waiting", .pauses_game = true, .input_delay = 0.25F, .dimming = 0.3F, .shows_hud = true}) {
        menu_.on_back = [this] { pause_run(app_); };
        lay_out();
    }

    void lay_out() override {
        const int seconds =
            (app_.online.time_until_go_on().value_or(Tick{}).count + ticks_per_second - 1) / ticks_per_second;
        menu_.replace_controls(
            {{seconds > 0 ? tr("Go on without them in {seconds}", {{"seconds", seconds}}) : tr("Go on without them"),
              [this] { app_.online.go_on(); }, Box::centred_at({0, 60}, {400, touch_size}), seconds > 0}});
    }

    void update(const Input& /*input*/, float /*seconds*/) override {
        if (!app_.online.time_until_go_on() || !app_.run.choosers().empty()) return app_.screens.pop();
        lay_out();
    }

private:
    void draw_contents(const UiContext& ui) const override {
        std::vector<std::string> names;
        for (const Offer& offer : ui.view().offers)
            if (offer.player && offer.player.index < ui.seats.size() && !ui.frame.local_players.contains(offer.player))
                names.push_back(ui.seats[offer.player.index].name);
        const Box panel = Box::centred_at({}, {std::min(ui.canvas.bounds().size().x - 20, 560.0F), 220});
        draw_panel_background(ui.canvas, panel);
        // TRANSLATORS: Above the names of the players who have yet to choose a card.
        ui.canvas.fitted_text(Font::small, {0, -72}, panel.size().x - 40, tr("STILL CHOOSING"), ui.theme().accent,
                              Align::centre);
        ui.canvas.fitted_text(Font::banner, {0, -26}, panel.size().x - 40, tr.series(names), ui.theme().text,
                              Align::centre);
        draw_button(ui.canvas, menu_.controls.front(), !menu_.controls.front().locked);
    }
};

} // namespace totality
