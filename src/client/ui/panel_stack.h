/// The stack of UI panels. Only the top one takes input, and the game is paused while any of them pauses it. Positions
/// are in canvas units: from the centre of the window, y down, with at least 1120 by 720 visible.
#pragma once

#include "client/ui/screen_data.h"
#include "core/vec.h"
#include "protocol/ids.h"
#include "schema/field.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

struct Box {
    Vec2 low;
    Vec2 high;

    static constexpr Box centred_at(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    constexpr Vec2 centre() const { return (low + high) / 2; }
    constexpr Vec2 size() const { return high - low; }
    constexpr Box grown(float by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
    constexpr Box moved(Vec2 by) const { return {low + by, high + by}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
    }
};

enum class Screen : std::uint8_t {
    title,
    stages,
    characters,
    difficulties,
    hud,
    cards,
    chest,
    pause,
    build,
    options,
    results,
    rewards,
    shop,
    achievements,
    unlocks,
    clears,
    history,
    codex,
    replay,
    notice,
    mods,
    bindings
};
constexpr auto names_of(Screen /*tag*/) {
    return names("title", "stages", "characters", "difficulties", "hud", "cards", "chest", "pause", "build", "options",
                 "results", "rewards", "shop", "achievements", "unlocks", "clears", "history", "codex", "replay",
                 "notice", "mods", "bindings");
}

constexpr bool is_one_of(Screen screen, std::initializer_list<Screen> screens) {
    return std::ranges::count(screens, screen) > 0;
}

/// The action that a control requests.
enum class UiAction : std::uint8_t {
    // Navigation
    close,
    inspect,
    open_options,
    to_title,
    quit,
    // Starting a run
    open_stages,
    select_stage,
    select_character,
    select_difficulty,
    start,
    // During a run
    pause,
    open_loadout,
    continue_endless,
    leave,
    save_and_quit,
    ask_to_abandon,
    open_rewards,
    // Offers
    choose,
    reroll,
    skip,
    banish,
    // Settings
    camera,
    assist,
    adjust,
    set_options_page,
    open_bindings,
    set_bindings_page,
    rebind,
    swap_sticks,
    reset_bindings,
    // Profile
    resume,
    watch_replay,
    open_tab,
    set_page,
    buy,
    refund,
    keep_replay,
    discard,
    ask_to_reset,
    reset,
    restore,
    start_new_profile,
    // Mods
    open_mods,
    toggle_mod,
    // Replays
    toggle_replay_pause,
    change_replay_speed,
    seek,
    close_replay,
};

struct Control {
    std::string label;
    UiAction action = UiAction::close;
    Box box;
    bool adjustable = false; ///< left and right change its value instead of moving the focus
    int subject = 0;         ///< the index of the stage, run, page or similar that it refers to
    bool locked = false;     ///< it can be focused but not activated
};

struct Panel {
    Screen screen = Screen::hud;
    bool pauses_game = false;
    std::vector<Control> controls;
    std::optional<UiAction> on_back;
    float input_delay = 0; ///< seconds of ignored input after opening, to absorb a double press
    int focus = 0;
    float age = 0;
    bool banishing = false; ///< the next card chosen is banished instead of taken
    bool is_grid = false;   ///< the focus moves spatially instead of through a list
    ScreenData data;
    PlayerId player = PlayerId::at(0); ///< whose choice or build is shown
    int page_index = 0;                ///< for the options and bindings screens
    float rebind_timeout = 0;          ///< seconds left in which the next key is bound to the focused control
};

struct MenuInput {
    int move_y = 0; ///< positive is down
    int move_x = 0; ///< positive is right
    bool confirm = false;
    bool back = false;
    std::optional<int> shortcut; ///< a card's index, from its shortcut key
    std::optional<UiAction> hotkey;
    Vec2 pointer;
    bool pointer_moved = false;
    bool click = false;
};

struct UiEvent {
    UiAction action;
    int index = 0;                       ///< of the control
    int step = 0;                        ///< change to the control's value; 0 for a press
    int subject = 0;                     ///< copied from the control
    std::optional<float> click_fraction; ///< for a click, how far across the control it was, from 0 to 1
};

class PanelStack {
public:
    /// The bottom panel is never popped, so there is always a top.
    explicit PanelStack(Panel bottom) { panels_.push_back(std::move(bottom)); }

    void push(Panel panel) { panels_.push_back(std::move(panel)); }
    void pop();
    /// Removes every panel of these screens, except the bottom panel.
    void remove(std::initializer_list<Screen> screens);

    /// Replaces each panel for which `factory` returns a new one, and keeps its focus and age.
    template <class Factory> void rebuild(Factory factory) {
        for (Panel& panel : panels_) {
            std::optional<Panel> fresh = factory(panel);
            if (!fresh) continue;
            fresh->focus = std::min(panel.focus, static_cast<int>(fresh->controls.size()) - 1);
            fresh->age = panel.age;
            panel = std::move(*fresh);
        }
    }

    Panel& top() { return panels_.back(); }
    const Panel& top() const { return panels_.back(); }
    bool contains_screen(Screen screen) const { return std::ranges::count(panels_, screen, &Panel::screen) > 0; }
    bool paused() const { return std::ranges::any_of(panels_, &Panel::pauses_game); }

    /// Moves the top panel's focus, and returns the action that was requested, if any.
    std::optional<UiEvent> update(const MenuInput& input, float seconds);

private:
    std::vector<Panel> panels_;
};

} // namespace totality
