/// A message in a box, with a row of buttons.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class NoticeScreen final : public Screen {
public:
    /// A button with no action closes the notice. Going back is allowed only if the first button is one of those.
    NoticeScreen(AppServices& app, std::string heading, std::string text, std::vector<Control> buttons = {{"Back"}})
        : Screen(app, {.name = "notice", .pauses_game = true, .input_delay = 0.25F}), heading_(std::move(heading)),
          text_(std::move(text)) {
        if (buttons.front().on_press) menu_.on_back = nullptr;
        for (Control& button : buttons)
            if (!button.on_press) button.on_press = closes();
        menu_.controls = button_row(118, 250, std::move(buttons));
    }

    const std::string& text() const { return text_; }

private:
    void draw_contents(const UiContext& ui) const override {
        draw_panel_background(ui.canvas, Box::centred_at({}, {860, 340}));
        draw_heading(ui.canvas, -114, heading_);
        ui.canvas.paragraph(Font::body, {{-380, -54}, {380, 90}}, text_, palette::parchment);
        draw_buttons(ui.canvas, menu_);
    }

    std::string heading_;
    std::string text_;
};

} // namespace totality
