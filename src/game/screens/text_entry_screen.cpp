#include "game/screens/text_entry_screen.h"

#include "client/window/clipboard.h"
#include "core/utf8.h"
#include "platform/host.h"

namespace totality {

TextEntryScreen::TextEntryScreen(AppServices& app, TextRequest request)
    : Screen(app, {.name = "text", .pauses_game = true, .has_back_corner = true, .dimming = 0.85F}),
      request_(std::move(request)) {
    menu_.is_grid = true;
    lay_out();
}

void TextEntryScreen::lay_out() {
    const MenuAction done = [this] {
        app_.screens.pop();
        request_.on_done(request_.text);
    };
    std::vector<Control> buttons{{tr("Done"), done},
                                 {tr.in("one letter", "Delete"), [this] { erase(); }},
                                 {tr.in("all the text", "Clear"), [this] { request_.text.clear(); }}};
    if (host().page == nullptr) buttons.push_back({tr("Paste"), [this] { append(clipboard_text()); }});
    std::vector<Control> keys;
    const std::string alphabet =
        request_.is_name
            // TRANSLATORS: The keys for entering a name with a pad or a finger. At most 40, in capitals.
            ? tr.in("on-screen keyboard", "ABCDEFGHIJKLMNOPQRSTUVWXYZ") + "'.- "
            : "ABCDEFGHIJKLMNOPQRSTUVWXYZ:/.-";
    const std::string all = "1234567890" + alphabet;
    for (std::string_view rest = all; !rest.empty(); rest.remove_prefix(grapheme_length(rest))) {
        const std::string key{rest.substr(0, grapheme_length(rest))};
        keys.push_back({key == " " ? tr.in("key", "Space") : key, [this, key] { press_key(key); }});
    }

    Box area = shape().is_compact() ? compact_area(shape()) : Box{{-400, -290}, {400, 300}};
    area.cut_top(touch_row);
    field_ = area.cut_top(touch_row + (shape().is_compact() ? 0.0F : 24.0F)).cut_top(touch_size);
    buttons = button_grid(area, static_cast<int>(buttons.size()), buttons);
    const int columns = shape().is_compact() ? static_cast<int>(area.size().x / touch_row) : 10;
    menu_.replace_controls(joined_controls({buttons, button_grid(area, columns, std::move(keys))}));
}

void TextEntryScreen::append(std::string_view text) {
    std::string& own = request_.text;
    for (const char byte : text.substr(0, request_.max_bytes))
        if (static_cast<unsigned char>(byte) >= ' ') own += byte;
    own.resize(valid_utf8_length(std::string_view{own}.substr(0, request_.max_bytes)));
}

void TextEntryScreen::press_key(const std::string& key) {
    const bool is_capital = request_.is_name && (request_.text.empty() || request_.text.back() == ' ');
    append(is_capital ? key : lowercase_first(key));
}

void TextEntryScreen::erase() {
    std::string& own = request_.text;
    if (!own.empty()) own.resize(valid_utf8_length(std::string_view{own}.substr(0, own.size() - 1)));
}

void TextEntryScreen::begin_frame(Input& input, float /*seconds*/) {
    for (std::string_view typed = input.text; !typed.empty();) {
        const std::size_t backspace = typed.find('\b');
        append(typed.substr(0, backspace));
        if (backspace == std::string_view::npos) break;
        erase();
        typed.remove_prefix(backspace + 1);
    }
    composition_ = input.composition.substr(0, valid_utf8_length(input.composition));
    if (!input.text.empty()) menu_.focus = 0; // so that Enter is "Done"
}

void TextEntryScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    if (shape().is_compact())
        draw_compact_heading(canvas, request_.heading);
    else
        draw_heading(canvas, -290, request_.heading);
    canvas.fill(field_, canvas.theme().raised(), 6);
    canvas.outline(field_, {canvas.theme().accent, 0.7F}, 1, 6);
    const float room = field_.size().x - 30;
    const std::string shown = request_.text + composition_;
    canvas.fitted_text(Font::large_number, field_.centre(), room, shown, canvas.theme().text, Align::centre);
    const Vec2 cursor = field_.centre() + Vec2{std::min(canvas.width_of(Font::large_number, shown), room) / 2 + 3, 0};
    if (!composition_.empty())
        canvas.line(cursor + Vec2{-3 - canvas.width_of(Font::large_number, composition_), 15}, cursor + Vec2{-3, 15},
                    canvas.theme().accent);
    if (sine(6 * ui.frame.clock) > -0.4F)
        canvas.line(cursor - Vec2{0, 16}, cursor + Vec2{0, 16}, canvas.theme().accent, 2);
    for (int i = 0; i < menu_.size(); ++i) {
        const Control& control = menu_.controls[i];
        const bool is_key = grapheme_length(control.label) == control.label.size();
        draw_button(canvas, is_key ? Control{.box = control.box} : control, i == menu_.focus);
        if (is_key)
            canvas.text(Font::large_number, control.box.centre(), control.label,
                        i == menu_.focus ? canvas.theme().text : canvas.theme().faded, Align::centre);
    }
}

} // namespace totality
