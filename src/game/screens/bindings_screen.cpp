#include "game/screens/bindings_screen.h"

#include "game/screens/notice_screen.h"

namespace totality {
namespace {

constexpr std::array binding_pages{translatable("In play"), translatable("Menus and cards")};
constexpr int first_binding_slot = binding_pages.size();
constexpr float rebind_timeout = 4;

std::string action_label(const Translator& tr, InputAction action) {
    return tr.in("action", input_action_labels[static_cast<std::size_t>(action)]);
}

} // namespace

BindingsScreen::BindingsScreen(AppServices& app) : Screen(app, {.name = "bindings"}) {
    menu_.is_grid = true;
    show_page(0);
}

void BindingsScreen::show_page(int page) {
    page_ = menu_.focus = page;
    lay_out();
}

void BindingsScreen::lay_out() {
    const bool is_compact = shape().is_compact();
    std::vector<Control> tabs;
    tabs.reserve(binding_pages.size());
    for (const std::string_view name : binding_pages)
        tabs.push_back({tr(name), [this, tab = static_cast<int>(tabs.size())] { show_page(tab); }});
    Box area = is_compact ? compact_area(shape()) : Box{{-400, -170}, {405, 230}};
    if (is_compact) {
        Box header = area.cut_top(touch_row);
        header.low.x = back_box(shape()).high.x + 16;
        tabs = button_grid(header, 2, tabs);
        message_ = area.cut_top(64).cut_top(36);
    } else {
        tabs = button_row(-240, 260, tabs);
        message_ = Box::centred_at({0, 246}, {840, 24});
    }

    Box grid = area;
    labels_ = grid.cut_left(0.27F * area.size().x);
    const float row_height = is_compact ? touch_row : 36;
    constexpr int columns = std::tuple_size_v<Keys>;
    std::vector<Control> cells;
    slots_.clear();
    for (std::size_t row = 0; row < input_action_labels.size(); ++row) {
        const auto action = static_cast<InputAction>(row);
        if (is_menu_action(action) != (page_ == 1)) continue;
        for (std::size_t index = 0; index < columns; ++index) {
            cells.push_back({action_label(tr, action), [this] { listen_seconds_ = rebind_timeout; },
                             grid_cell(grid, columns, row_height, static_cast<int>(slots_.size()))});
            slots_.push_back({action, index});
        }
    }
    cut_grid(area, columns, row_height, cells.size());

    const auto swap_sticks = [](Settings& settings) { settings.bindings.swap_sticks = !settings.bindings.swap_sticks; };
    std::vector<Control> footer{
        {tr("Swap sticks"), [this, swap_sticks] { app_.user_data.change_settings(swap_sticks); }},
        {tr("Restore defaults"), [this] { ask_to_restore(); }}};
    footer = is_compact ? joined_controls({{back_button()}, button_grid(area, 2, footer)})
                        : button_row(296, 260, joined_controls({{back_button()}, footer}));
    menu_.replace_controls(joined_controls({tabs, cells, footer}));
}

void BindingsScreen::ask_to_restore() {
    const auto restore = [this] {
        app_.user_data.change_settings([](Settings& settings) { settings.bindings = {}; });
        app_.screens.pop();
    };
    app_.screens.open<NoticeScreen>(tr("Restore the defaults?"),
                                    tr("Every key and button that you have changed goes back."),
                                    std::vector<Control>{{tr("Keep mine")}, {tr("Restore them"), restore}});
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
    if (slot.index == 0)
        canvas.fitted_text(Font::body, {labels_.low.x, box.centre().y}, labels_.size().x - 8,
                           action_label(tr, slot.action), canvas.theme().text, Align::left);
    canvas.fill(box, {conflict ? canvas.theme().warning : canvas.theme().accent, focused ? 0.3F : 0.08F}, 4);
    canvas.fitted_text(Font::number, box.centre(), box.size().x - 10,
                       focused && is_listening() ? "…" : (conflict ? "! " : "") + key,
                       conflict ? canvas.theme().warning : canvas.theme().text, Align::centre);
    if (!conflict) return "";
    return tr("{key} is both {action} and {other}",
              {{"key", key}, {"action", action_label(tr, slot.action)}, {"other", action_label(tr, *conflict)}});
}

void BindingsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    if (!shape().is_compact()) {
        draw_panel_background(canvas, Box::centred_at({}, {880, 680}));
        canvas.fitted_text(Font::banner, {0, -298}, 820, tr("Keys and buttons"), canvas.theme().text, Align::centre);
    }
    const Box pad = menu_.controls[first_binding_slot + pad_slot].box;
    canvas.fitted_text(Font::small, {(labels_.high.x + pad.low.x) / 2, pad.low.y - 16}, pad.low.x - labels_.high.x - 8,
                       tr("KEYBOARD AND MOUSE"), canvas.theme().accent, Align::centre);
    // TRANSLATORS: A game controller.
    canvas.fitted_text(Font::small, {pad.centre().x, pad.low.y - 16}, pad.size().x, tr("PAD"), canvas.theme().accent,
                       Align::centre);
    const int footer = first_binding_slot + static_cast<int>(slots_.size());
    const int swap_sticks_button = footer + 1;
    const std::string swap_sticks_value = ui.settings.bindings.swap_sticks ? tr("On") : tr("Off");
    std::string message = is_listening() ? tr("Press it now. Delete clears it, and waiting leaves it as it is") : "";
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
    canvas.fitted_text(Font::number, message_.centre(), message_.size().x, message,
                       is_listening() ? canvas.theme().accent : canvas.theme().warning, Align::centre);
}

} // namespace totality
