#include "client/ui/messages.h"

#include <fmt/format.h>

namespace totality {

void draw_toast(Canvas& canvas, const Toast& toast) {
    if (toast.seconds_left <= 0) return;
    canvas.set_opacity(saturate(2 * toast.seconds_left));
    const float width = std::min(canvas.bounds().size().x - 40, 700.0F);
    const float height = canvas.height_of(Font::number, width, toast.text);
    const float bottom = canvas.shape().is_portrait() ? 0 : canvas.bounds().high.y - 96; // clear of the buttons
    const Box box = Box::centred_at({0, bottom - height / 2},
                                    {std::min(canvas.width_of(Font::number, toast.text), width) + 2, height + 1});
    canvas.fill(box.grown(10), {canvas.theme().background, 0.92F}, 6);
    canvas.paragraph(Font::number, box, toast.text, toast.is_error ? canvas.theme().warning : canvas.theme().text);
    canvas.set_opacity(1);
}

void draw_error_banner(Canvas& canvas, float from_top, std::string_view heading, std::span<const std::string> lines,
                       const Translator& tr) {
    if (lines.empty()) return;
    constexpr std::size_t max_shown = 4;
    const float width = std::min(canvas.bounds().size().x - 40, 1000.0F);
    std::string text = fmt::format("{}", fmt::join(lines.first(std::min(lines.size(), max_shown)), "\n"));
    if (const std::int64_t more = std::ssize(lines) - std::int64_t{max_shown}; more > 0)
        // TRANSLATORS: Ends a list of errors.
        text += "\n" + tr.plural("and {count} more", "and {count} more", more);
    const float top = canvas.bounds().low.y + from_top;
    const Box box{{-width / 2, top}, {width / 2, top + canvas.height_of(Font::number, width, text) + 1}};
    canvas.set_opacity(1);
    canvas.fill(Box{box.low - Vec2{0, 26}, box.high}.grown(10), {canvas.theme().background, 0.92F}, 6);
    canvas.fitted_text(Font::number, {0, top - 16}, width, heading, canvas.theme().text, Align::centre);
    canvas.paragraph(Font::number, box, text, canvas.theme().warning);
}

} // namespace totality
