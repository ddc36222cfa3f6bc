#include "game/screens/bindings_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::array binding_pages{"In play", "Menus and cards"};
constexpr int first_binding_slot = binding_pages.size();
constexpr float rebind_timeout = 4;

const char* action_label(InputAction action) {
    return input_action_labels[static_cast<std::size_t>(action)];
}

} // namespace

BindingsScreen::BindingsScreen(AppServices& app) : Screen(app, {.name = "bindings"}) {
    menu_.is_grid = true;
    show_page(0);
}

void BindingsScreen::show_page(int page) {
    std::vector<Control> tabs;
    tabs.reserve(binding_pages.size());
    for (const char* name : binding_pages)
        tabs.push_back({name, [this, tab = static_cast<int>(tabs.size())] { show_page(tab); }});
    page_ = menu_.focus = page;
    menu_.controls = button_row(-240, 260, std::move(tabs));

    slots_.clear();
    float y = -192;
    for (std::size_t row = 0; row < input_action_labels.size(); ++row) {
        const auto action = static_cast<InputAction>(row);
        if (is_menu_action(action) != (page == 1)) continue;
        y += 39;
        for (std::size_t index = 0; index < std::tuple_size_v<Keys>; ++index) {
            slots_.push_back({action, index});
            menu_.controls.push_back({action_label(action), [this] { listen_seconds_ = rebind_timeout; },
                                      Box::centred_at({-90 + 200 * static_cast<float>(index), y}, {190, 34})});
        }
    }
    const auto swap_sticks = [](Settings& settings) { settings.bindings.swap_sticks = !settings.bindings.swap_sticks; };
    const auto restore_defaults = [](Settings& settings) { settings.bindings = {}; };
    menu_.append(button_row(
        296, 260,
        {{"Back", closes()},
         {"Swap sticks", [this, swap_sticks] { app_.user_data.change_settings(swap_sticks); }},
         {"Restore defaults", [this, restore_defaults] { app_.user_data.change_settings(restore_defaults); }}}));
}

void BindingsScreen::begin_frame(Input& input, float seconds) {
    if (!is_listening()) return;
    listen_seconds_ -= seconds;
    const Slot slot = slots_[menu_.focus - first_binding_slot];
    const auto pressing =
        std::ranges::find_if(input.other_players, [](const Input& guest) { return !guest.pressed.empty(); });
    const Input& source = input.pressed.empty() && pressing != input.other_players.end() ? *pressing : input;
    const bool clears = source.pressed == "Delete";
    if (clears || (!source.pressed.empty() && is_pad(source.device) == (slot.index == pad_slot))) {
        app_.user_data.change_settings(
            [&](Settings& settings) { settings.bindings.bind(slot.action, slot.index, clears ? "" : source.pressed); });
        listen_seconds_ = 0;
    }
    clear_menu_input(input);
    input.fullscreen = false;
}

std::string BindingsScreen::draw_slot(const UiContext& ui, Slot slot, Box box, bool focused) const {
    Canvas& canvas = ui.canvas;
    const Bindings& bindings = ui.settings.bindings;
    const std::optional<InputAction> conflict = bindings.find_conflict(slot.action, slot.index);
    const std::string key = ui.prompts.label(bindings[slot.action][slot.index], slot.index == pad_slot);
    if (slot.index == 0) canvas.text(Font::body, {-400, box.centre().y}, action_label(slot.action), palette::parchment);
    canvas.fill(box, {conflict ? palette::warning : palette::gold, focused ? 0.3F : 0.08F}, 4);
    canvas.fitted_text(Font::number, box.centre(), 180, focused && is_listening() ? "…" : (conflict ? "! " : "") + key,
                       conflict ? palette::warning : palette::parchment, Align::centre);
    return conflict ? fmt::format("{} is both {} and {}", key, action_label(slot.action), action_label(*conflict)) : "";
}

void BindingsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, Box::centred_at({}, {880, 680}));
    canvas.text(Font::banner, {0, -298}, "Keys and buttons", palette::parchment, Align::centre);
    canvas.text(Font::small, {10, -188}, "KEYBOARD AND MOUSE", palette::gold, Align::centre);
    canvas.text(Font::small, {310, -188}, "PAD", palette::gold, Align::centre);
    const int footer = first_binding_slot + static_cast<int>(slots_.size());
    const int swap_sticks_button = footer + 1;
    const char* swap_sticks_value = ui.settings.bindings.swap_sticks ? "On" : "Off";
    std::string message = is_listening() ? "Press it now. Delete clears it, and waiting leaves it as it is" : "";
    for (int i = 0; i < menu_.size(); ++i) {
        const Control& control = menu_.controls[i];
        const bool focused = i == menu_.focus;
        if (i < first_binding_slot || i >= footer) {
            draw_button(canvas, control, focused, i == swap_sticks_button ? swap_sticks_value : "");
            if (i == page_) underline_tab(canvas, control);
            continue;
        }
        const std::string conflict = draw_slot(ui, slots_[i - first_binding_slot], control.box, focused);
        if (!conflict.empty() && !is_listening() && (focused || message.empty())) message = conflict;
    }
    canvas.text(Font::number, {0, 246}, message, is_listening() ? palette::gold : palette::warning, Align::centre);
}

} // namespace totality
