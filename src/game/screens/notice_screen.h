/// A message in a box, with a row of buttons.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class NoticeScreen final : public Screen {
public:
    /// A button with no action closes the notice. Going back is allowed only if the first button is one of those.
    /// With no buttons, it has "Back".
    NoticeScreen(AppServices& app, std::string heading, std::string text, std::vector<Control> buttons = {})
        : Screen(app, {.name = "notice", .pauses_game = true, .input_delay = 0.25F}), heading_(std::move(heading)),
          text_(std::move(text)) {
        if (buttons.empty()) buttons.push_back({tr("Back")});
        if (buttons.front().on_press) menu_.on_back = nullptr;
        for (Control& button : buttons)
            if (!button.on_press) button.on_press = closes();
        menu_.controls = std::move(buttons);
        lay_out();
    }

    void lay_out() override {
        if (!shape().is_compact()) {
            panel_ = Box::centred_at({}, {860, 340});
            menu_.controls = button_row(118, 250, std::move(menu_.controls));
            return;
        }
        const Vec2 room = compact_area(shape()).size();
        panel_ =
            Box::centred_at({}, {std::min(room.x, 860.0F), std::min(room.y, shape().is_portrait() ? 620.0F : 420.0F)});
        const int columns = shape().is_portrait() ? 1 : menu_.size();
        Box area =
            panel_.grown(-16).cut_bottom(touch_row * static_cast<float>(shape().is_portrait() ? menu_.size() : 1));
        menu_.controls = button_grid(area, columns, std::move(menu_.controls));
    }

    const std::string& text() const { return text_; }

private:
    void draw_contents(const UiContext& ui) const override {
        draw_panel_background(ui.canvas, panel_);
        draw_heading(ui.canvas, panel_.low.y + 56, heading_);
        const float reach = std::min(panel_.high.x - 20, 380.0F);
        ui.canvas.paragraph(Font::body, {{-reach, panel_.low.y + 116}, {reach, menu_.controls.front().box.low.y - 6}},
                            text_, ui.theme().text);
        draw_buttons(ui.canvas, menu_);
    }

    std::string heading_;
    std::string text_;
    Box panel_;
};

} // namespace totality
