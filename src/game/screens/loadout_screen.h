/// Shows a player's build, and the card of the focused item.
#pragma once

#include "client/ui/loadout.h"
#include "game/screens/screen.h"

namespace totality {

class LoadoutScreen final : public Screen {
public:
    LoadoutScreen(AppServices& app, PlayerId player)
        : Screen(app, {.name = "build", .cycles_players = true, .closes_on_reload = true}) {
        show_player(player);
    }

    void show_player(PlayerId player) override {
        player_ = player;
        age_ = 0;
        menu_.focus = 0;
        menu_.controls = loadout_controls(app_.run.view().players[player.index]);
        menu_.controls.push_back({"Back", closes(), Box::centred_at({0, 282}, {240, 44})});
    }

private:
    void draw_contents(const UiContext& ui) const override {
        draw_panel_background(ui.canvas, Box::centred_at({}, {1080, 650}));
        ui.canvas.text(Font::banner, {0, -280}, "Your build", palette::parchment, Align::centre);
        draw_loadout(ui, menu_);
        draw_buttons(ui.canvas, menu_, menu_.size() - 1);
    }
};

} // namespace totality
