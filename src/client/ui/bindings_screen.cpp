#include "client/ui/bindings_screen.h"

#include "client/palette.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr int slots_per_action = std::tuple_size_v<Keys>;

} // namespace

std::pair<InputAction, std::size_t> binding_slot(int subject) {
    return {static_cast<InputAction>(subject / slots_per_action), subject % slots_per_action};
}

Panel bindings_panel(int page_index) {
    Panel panel{.screen = Screen::bindings, .on_back = UiAction::close, .is_grid = true, .page_index = page_index};
    panel.focus = page_index;
    panel.controls = button_row(-240, 260,
                                {{.label = "In play", .action = UiAction::set_bindings_page, .subject = 0},
                                 {.label = "Menus and cards", .action = UiAction::set_bindings_page, .subject = 1}});
    float y = -192;
    for (int i = 0; i < slots_per_action * std::ssize(input_action_labels); ++i) {
        const auto [action, slot] = binding_slot(i);
        if (is_menu_action(action) != (page_index == 1)) continue;
        y += slot == 0 ? 39 : 0;
        panel.controls.push_back({.action = UiAction::rebind,
                                  .box = Box::centred_at({-90 + 200 * static_cast<float>(slot), y}, {190, 34}),
                                  .subject = i});
    }
    for (const Control& control : button_row(296, 260,
                                             {{"Back", UiAction::close},
                                              {"Swap sticks", UiAction::swap_sticks},
                                              {"Restore defaults", UiAction::reset_bindings}}))
        panel.controls.push_back(control);
    return panel;
}

void draw_bindings(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    const Bindings& bindings = ui.settings.bindings;
    draw_panel_background(canvas, Box::centred_at({}, {880, 680}));
    canvas.text(Font::banner, {0, -298}, "Keys and buttons", palette::parchment, Align::centre);
    canvas.text(Font::small, {10, -188}, "KEYBOARD AND MOUSE", palette::gold, Align::centre);
    canvas.text(Font::small, {310, -188}, "PAD", palette::gold, Align::centre);
    std::string message =
        panel.rebind_timeout > 0 ? "Press it now. Delete clears it, and waiting leaves it as it is" : "";
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        const bool focused = i == panel.focus;
        if (control.action != UiAction::rebind) {
            draw_button(canvas, control, focused,
                        control.action != UiAction::swap_sticks ? ""
                        : bindings.swap_sticks                  ? "On"
                                                                : "Off");
            if (i == panel.page_index) underline_tab(canvas, control);
            continue;
        }
        const auto [action, slot] = binding_slot(control.subject);
        const std::optional<InputAction> conflict = bindings.find_conflict(action, slot);
        const std::string label = ui.prompts.label(bindings[action][slot], slot == pad_slot);
        if (slot == 0)
            canvas.text(Font::body, {-400, control.box.centre().y},
                        input_action_labels[static_cast<std::size_t>(action)], palette::parchment);
        canvas.fill(control.box, {conflict ? palette::warning : palette::gold, focused ? 0.3F : 0.08F}, 4);
        canvas.fitted_text(Font::number, control.box.centre(), 180,
                           focused && panel.rebind_timeout > 0 ? "…" : (conflict ? "! " : "") + label,
                           conflict ? palette::warning : palette::parchment, Align::centre);
        if (conflict && panel.rebind_timeout <= 0 && (focused || message.empty()))
            message = fmt::format("{} is both {} and {}", label, input_action_labels[static_cast<std::size_t>(action)],
                                  input_action_labels[static_cast<std::size_t>(*conflict)]);
    }
    canvas.text(Font::number, {0, 246}, message, panel.rebind_timeout > 0 ? palette::gold : palette::warning,
                Align::centre);
}

} // namespace totality
