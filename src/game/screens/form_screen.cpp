#include "game/screens/form_screen.h"

namespace totality {

std::vector<Control> FormScreen::place_rows(std::vector<FormRow> rows, Box& area) {
    rows_ = std::move(rows);
    const float pitch = shape().is_compact() ? touch_row : 44;
    std::vector<Control> controls;
    for (const FormRow& row : rows_) {
        Control& control = controls.emplace_back(
            Control{row.label, row.on_press, area.cut_top(pitch).cut_top(pitch - grid_gap), row.locked});
        if (row.on_step)
            control.on_adjust = [step = row.on_step](const Adjustment& adjustment) {
                step(adjustment.step != 0 ? adjustment.step : 1);
            };
    }
    return controls;
}

void FormScreen::draw_rows(Canvas& canvas) const {
    for (int i = 0; i < std::ssize(rows_); ++i) {
        const FormRow& row = rows_[i];
        const Control& control = menu_.controls[i];
        const bool is_focused = i == menu_.focus;
        draw_button(canvas, row.value.empty() ? control : Control{.box = control.box}, is_focused);
        if (row.value.empty()) continue;
        const float y = control.box.centre().y;
        const float label_width = std::min(canvas.width_of(Font::heading, row.label), 0.45F * control.box.size().x);
        canvas.fitted_text(Font::heading, {control.box.low.x + 26, y}, label_width + 1, row.label,
                           is_focused ? canvas.theme().text : canvas.theme().faded, Align::left);
        canvas.fitted_text(Font::number, {control.box.high.x - 26, y}, control.box.size().x - label_width - 70,
                           is_focused && row.on_step ? "‹  " + row.value + "  ›" : row.value,
                           row.locked ? canvas.theme().faded : canvas.theme().accent, Align::right);
    }
}

Box FormScreen::form_area() const {
    if (!shape().is_compact()) return {{-380, -110}, {380, 230}};
    Box area = compact_area(shape());
    area.cut_top(touch_row);
    return area;
}

void FormScreen::draw_form_frame(Canvas& canvas, std::string_view heading) const {
    if (shape().is_compact()) return draw_compact_heading(canvas, heading);
    draw_panel_background(canvas, Box::centred_at({}, {860, 470}));
    draw_heading(canvas, -178, heading);
}

} // namespace totality
