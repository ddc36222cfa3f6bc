#include "game/screens/screen.h"

#include "client/ui/party_hud.h"

namespace totality {

Screen::Screen(AppServices& app, const ScreenTraits& traits, PlayerId player)
    : app_(app), traits_(traits), player_(player ? player : app.run.local_players().primary()) {
    menu_.on_back = closes();
}

MenuAction Screen::closes() {
    return [this] { app_.screens.pop(); };
}

Control Screen::back_button() {
    return {tr("Back"), closes(), back_box(shape())};
}

std::vector<Control> Screen::paged_footer(const Page& page, std::vector<Control> buttons, Box compact_row,
                                          const std::function<void(int)>& turn_to) {
    if (!shape().is_compact()) buttons.push_back(back_button());
    if (page.page_count > 1) {
        buttons.insert(buttons.begin(), Control{tr("‹ Previous"), [turn_to, to = page.index - 1] { turn_to(to); }});
        buttons.push_back({tr("Next ›"), [turn_to, to = page.index + 1] { turn_to(to); }});
    }
    if (!shape().is_compact()) return button_row(294, 220, std::move(buttons));
    return joined_controls({button_grid(compact_row, static_cast<int>(buttons.size()), buttons), {back_button()}});
}

float Screen::max_scroll() const {
    if (!shape().is_compact() || traits_.is_gameplay || traits_.bar_top) return 0;
    float bottom = text_bottom_;
    for (const Control& control : menu_.controls) bottom = std::max(bottom, control.box.high.y);
    const float overflow = bottom - compact_area(shape()).high.y;
    return overflow > grid_gap ? overflow + 10 : 0;
}

void Screen::scroll_to_focus() {
    const Box box = menu_.controls[menu_.focus].box;
    const Box area = compact_area(shape());
    scroll_ = std::min(std::max(scroll_, box.high.y - area.high.y), box.low.y - area.low.y);
}

MenuResponse Screen::respond(MenuInput input, float seconds) {
    const bool is_blocked = age_ < traits_.input_delay;
    age_ += seconds;
    if (is_blocked) return {};
    // Where a drag may scroll, a tap counts when the finger lifts.
    if (shape().is_compact() && input.by_touch) {
        is_tap_pending_ = input.click;
        input.click = input.pointer_moved = false;
    }
    if (input.tap_ended && std::exchange(is_tap_pending_, false)) input.click = true;
    input.pointer.y += scroll_;

    input.back = input.back || (input.click && traits_.has_back_corner && back_box(shape()).contains(input.pointer));
    MenuResponse response = menu_.update(input);
    if (response.focus_moved && (input.move_x != 0 || input.move_y != 0)) scroll_to_focus();
    scroll_ = std::clamp(scroll_ + input.scroll, 0.0F, max_scroll());
    return response;
}

void Screen::draw(const UiContext& ui) const {
    if (traits_.is_gameplay) return draw_contents(ui);
    Canvas& canvas = ui.canvas;
    // A compact layout has no room for a panel, so the shade serves as one.
    const bool is_page = shape().is_compact() && !traits_.shows_hud;
    if (traits_.dimming > 0)
        canvas.fill(canvas.bounds(), {canvas.theme().background, is_page ? 0.9F : traits_.dimming});
    canvas.set_opacity(smoothstep(-0.05F, 0.15F, age_));
    canvas.set_offset({0, 26 * power(1 - saturate(age_ / 0.22F), 3) - scroll_});
    if (traits_.has_back_corner && shape().is_compact())
        draw_button(canvas, {.label = tr("Back"), .box = back_box(shape())}, false);
    else if (traits_.has_back_corner)
        canvas.fitted_text(Font::body, back_box(shape()).centre(), back_box(shape()).size().x, tr("‹ Back"),
                           canvas.theme().accent, Align::centre);
    canvas.take_text_bottom();
    draw_contents(ui);
    text_bottom_ = canvas.take_text_bottom();
    canvas.set_offset({});
    draw_scroll_bar(canvas);
    if (traits_.cycles_players) draw_player_label(ui, true);
}

void Screen::draw_scroll_bar(Canvas& canvas) const {
    const float range = max_scroll();
    if (range <= 0) return;
    const auto [low, high] = canvas.bounds();
    const float height = high.y - low.y;
    const float top = low.y + scroll_ * height / (height + range);
    canvas.fill({{high.x - 6, top + 2}, {high.x - 2, top + height * height / (height + range) - 2}},
                {canvas.theme().accent, 0.7F}, 2);
    canvas.vertical_gradient({{low.x, high.y - 40}, high}, {canvas.theme().background, 0},
                             {canvas.theme().background, saturate((range - scroll_) / 40)});
}

void Screen::draw_content_errors(Canvas& canvas) const {
    constexpr float below_the_hud = 150;
    draw_outdated_banner(canvas, below_the_hud);
}

bool Screen::draw_outdated_banner(Canvas& canvas, float from_top) const {
    const ModStatus& status = app_.library.status();
    if (status.outdated)
        draw_error_banner(canvas, from_top, tr("Using the last valid content until this is fixed"), status.errors, tr);
    return status.outdated;
}

} // namespace totality
