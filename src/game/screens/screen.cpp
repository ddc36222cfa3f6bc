#include "game/screens/screen.h"

#include "client/ui/party_hud.h"

namespace totality {
namespace {

constexpr Box back_corner{{-556, 320}, {-430, 358}};

} // namespace

Screen::Screen(AppServices& app, const ScreenTraits& traits, PlayerId player)
    : app_(app), traits_(traits), player_(player ? player : app.run.local_players().primary()) {
    menu_.on_back = closes();
}

MenuAction Screen::closes() {
    return [this] { app_.screens.pop(); };
}

MenuResponse Screen::respond(MenuInput input, float seconds) {
    const bool is_blocked = age_ < traits_.input_delay;
    age_ += seconds;
    if (is_blocked) return {};
    input.back = input.back || (input.click && traits_.has_back_corner && back_corner.contains(input.pointer));
    return menu_.update(input);
}

void Screen::draw(const UiContext& ui) const {
    if (traits_.is_gameplay) return draw_contents(ui);
    Canvas& canvas = ui.canvas;
    if (traits_.dimming > 0) canvas.fill(canvas.bounds(), {palette::ink, traits_.dimming});
    canvas.set_opacity(smoothstep(-0.05F, 0.15F, age_));
    canvas.set_offset({0, 26 * power(1 - saturate(age_ / 0.22F), 3)});
    if (traits_.has_back_corner)
        canvas.shadowed_text(Font::body, back_corner.centre(), "‹ Back", palette::gold, Align::centre);
    draw_contents(ui);
    canvas.set_offset({});
    if (traits_.cycles_players) draw_player_label(ui, true);
}

void Screen::draw_content_errors(Canvas& canvas) const {
    constexpr float below_the_hud = 150;
    draw_outdated_banner(canvas, below_the_hud);
}

bool Screen::draw_outdated_banner(Canvas& canvas, float from_top) const {
    const ModStatus& status = app_.library.status();
    if (status.outdated)
        draw_error_banner(canvas, from_top, "Using the last valid content until this is fixed", status.errors);
    return status.outdated;
}

} // namespace totality
