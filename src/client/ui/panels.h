/// The stack of UI panels. Only the top one takes input, and the game is paused while any of them pauses it. Positions
/// are in canvas units: from the centre of the window, y down, with at least 1120 by 720 visible.
#pragma once

#include "client/ui/matter.h"
#include "core/vec.h"
#include "protocol/names.h"
#include "schema/field.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

struct Box {
    Vec2 low;
    Vec2 high;

    static constexpr Box about(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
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

constexpr bool is_among(Screen screen, std::initializer_list<Screen> screens) {
    return std::ranges::count(screens, screen) > 0;
}

/// The action that a control requests.
enum class Intent : std::uint8_t {
    // Navigation
    close,
    inspect,
    open_options,
    to_title,
    quit,
    // Starting a run
    open_stages,
    play_on,
    play_as,
    play_at,
    start,
    // During a run
    pause,
    open_build,
    go_on,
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
    turn_options,
    open_bindings,
    turn_bindings,
    rebind,
    swap_sticks,
    reset_bindings,
    // Profile
    resume,
    watch,
    open_leaf,
    turn_page,
    buy,
    refund,
    keep,
    discard,
    ask_to_reset,
    reset,
    restore,
    start_afresh,
    // Mods
    open_mods,
    switch_mod,
    // Replays
    hold,
    pace,
    seek,
    stop_watching,
};

struct Control {
    std::string label;
    Intent intent = Intent::close;
    Box box;
    bool adjustable = false; ///< left and right change its value instead of moving the focus
    int subject = 0;         ///< the index of the stage, run, page or similar that it refers to
    bool locked = false;     ///< it can be focused but not activated
};

struct Panel {
    Screen screen = Screen::hud;
    bool holds_pause = false;
    std::vector<Control> controls;
    std::optional<Intent> on_back;
    float deaf_for = 0; ///< seconds of ignored input after opening, to absorb a double press
    int focus = 0;
    float age = 0;
    bool banishing = false; ///< the next card chosen is banished instead of taken
    bool is_grid = false;   ///< the focus moves spatially instead of through a list
    PanelMatter matter;
    PlayerId seat = PlayerId::at(0); ///< whose choice or build is shown
    int page = 0;                    ///< for the options and bindings screens
    float listening_for = 0;         ///< seconds left in which the next key is bound to the focused control
};

struct MenuInput {
    int move = 0;   ///< positive is down
    int across = 0; ///< positive is right
    bool confirm = false;
    bool back = false;
    std::optional<int> shortcut; ///< a card's index, from its shortcut key
    std::optional<Intent> hotkey;
    Vec2 pointer;
    bool pointed = false;
    bool click = false;
};

struct Request {
    Intent intent;
    int index = 0;              ///< of the control
    int step = 0;               ///< change to the control's value; 0 for a press
    int subject = 0;            ///< copied from the control
    std::optional<float> along; ///< for a click, how far across the control it was, from 0 to 1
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
    template <class Remake> void renew(Remake remake) {
        for (Panel& panel : panels_) {
            std::optional<Panel> fresh = remake(panel);
            if (!fresh) continue;
            fresh->focus = std::min(panel.focus, static_cast<int>(fresh->controls.size()) - 1);
            fresh->age = panel.age;
            panel = std::move(*fresh);
        }
    }

    Panel& top() { return panels_.back(); }
    const Panel& top() const { return panels_.back(); }
    bool holds(Screen screen) const { return std::ranges::count(panels_, screen, &Panel::screen) > 0; }
    bool paused() const { return std::ranges::any_of(panels_, &Panel::holds_pause); }

    /// Moves the top panel's focus, and returns the action that was requested, if any.
    std::optional<Request> update(const MenuInput& input, float seconds);

private:
    std::vector<Panel> panels_;
};

} // namespace totality
