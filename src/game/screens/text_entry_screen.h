/// Asks for one line of text. It can be typed or pasted, or picked from keys on the screen by pad or touch.
#pragma once

#include "game/screens/screen.h"

namespace totality {

struct TextRequest {
    std::string heading;
    std::string text;
    std::size_t max_bytes = 300;
    bool is_name = false; ///< the keys on the screen then start each word with a capital, and include a space
    std::function<void(const std::string&)> on_done;
};

class TextEntryScreen final : public Screen {
public:
    TextEntryScreen(AppServices& app, TextRequest request);

    void lay_out() override;
    void begin_frame(Input& input, float seconds) override;
    std::optional<Box> text_box() const override { return field_; }
    const std::string& text() const { return request_.text; }

private:
    void append(std::string_view text);
    void press_key(const std::string& key);
    void erase();
    void draw_contents(const UiContext& ui) const override;

    TextRequest request_;
    std::string composition_;
    Box field_;
};

} // namespace totality
