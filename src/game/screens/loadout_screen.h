/// Shows a player's build, and the card of the focused item.
#pragma once

#include "client/ui/card.h"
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
        lay_out();
    }

    /// Online, the run goes on, and a bot may take cards for this player.
    void update(const Input& /*input*/, float /*seconds*/) override {
        if (app_.online.is_in_run()) lay_out();
    }

    void lay_out() override {
        const PlayerView& player = app_.run.view().players[player_.index];
        const Content& content = app_.run_content();
        if (!shape().is_compact()) {
            card_ = Box::centred_at({360, 4}, {290, card_height});
            std::vector<Control> controls = loadout_controls(player, content);
            controls.push_back({tr("Back"), closes(), Box::centred_at({0, 282}, {240, 44})});
            return menu_.replace_controls(std::move(controls));
        }
        Box area = compact_area(shape());
        area.cut_top(touch_row);
        card_ = shape().is_portrait() ? area.cut_top(300) : area.cut_right(330).cut_right(316);
        std::vector<Control> controls = compact_loadout_controls(player, content, area);
        controls.push_back(back_button());
        menu_.replace_controls(std::move(controls));
    }

private:
    void draw_contents(const UiContext& ui) const override {
        if (shape().is_compact()) {
            draw_compact_heading(ui.canvas, tr("Your build"));
        } else {
            draw_panel_background(ui.canvas, Box::centred_at({}, {1080, 650}));
            ui.canvas.fitted_text(Font::banner, {0, -280}, 1000, tr("Your build"), ui.theme().text, Align::centre);
        }
        // The card stays in view while the rest scrolls.
        draw_loadout(ui, menu_, card_.moved({0, std::max(scroll() - touch_row, 0.0F)}));
        draw_buttons(ui.canvas, menu_, menu_.size() - 1);
    }

    Box card_;
};

} // namespace totality
