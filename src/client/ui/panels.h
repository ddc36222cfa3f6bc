/// The stack of panels. Only the top one takes input, and play is paused while any of them holds a pause.
/// Places are in canvas units: from the middle of the window, y down, with at least 1120 by 720 in view.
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

/// What a control asks for.
enum class Intent : std::uint8_t {
    // Of screens
    close,
    inspect,
    open_options,
    to_title,
    quit,
    // Of beginning a run
    open_stages,
    play_on,
    play_as,
    play_at,
    start,
    // Of a run
    pause,
    open_build,
    go_on,
    leave,
    save_and_quit,
    ask_to_abandon,
    open_rewards,
    // Of an offer
    choose,
    reroll,
    skip,
    banish,
    // Of settings
    camera,
    assist,
    adjust,
    turn_options,
    open_bindings,
    turn_bindings,
    rebind,
    swap_sticks,
    reset_bindings,
    // Of the profile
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
    // Of mods
    open_mods,
    switch_mod,
    // Of replays
    hold,
    pace,
    seek,
    stop_watching,
};

struct Control {
    std::string label;
    Intent intent = Intent::close;
    Box box;
    bool adjustable = false; ///< left and right change its value, and do not move the focus
    int subject = 0;         ///< which stage, run, page or the like it is about
    bool locked = false;     ///< it takes the focus, and asks for nothing
};

struct Panel {
    Screen screen = Screen::hud;
    bool holds_pause = false;
    std::vector<Control> controls;
    std::optional<Intent> on_back;
    float deaf_for = 0; ///< seconds after opening, so that a double press does not answer it unseen
    int focus = 0;
    float age = 0;
    bool banishing = false; ///< the next card chosen is banished, and not taken
    bool is_grid = false;   ///< the focus moves to the nearest control that way, and not down a list
    PanelMatter matter;
    PlayerId seat = PlayerId::at(0); ///< whose choice or build it is
    int page = 0;                    ///< of the options
    float listening_for = 0;         ///< seconds left in which the next key is bound to the focused control
};

struct MenuInput {
    int move = 0;   ///< down
    int across = 0; ///< to the right
    bool confirm = false;
    bool back = false;
    std::optional<int> shortcut; ///< a card's index, from its own key
    std::optional<Intent> hotkey;
    Vec2 pointer;
    bool pointed = false; ///< the mouse moved
    bool click = false;
};

struct Request {
    Intent intent;
    int index = 0;              ///< of the control
    int step = 0;               ///< of its value; 0 for a press
    int subject = 0;            ///< the control's
    std::optional<float> along; ///< of a click: how far across the control
};

class PanelStack {
public:
    /// The bottom panel is never popped, so there is always a top.
    explicit PanelStack(Panel bottom) { panels_.push_back(std::move(bottom)); }

    void push(Panel panel) { panels_.push_back(std::move(panel)); }
    void pop();
    /// Takes out every panel of these screens, wherever it lies above the bottom one.
    void remove(std::initializer_list<Screen> screens);

    /// Puts in each panel's place whatever `remake` gives for it, with the focus where it was.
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

    /// Moves the top panel's focus, and says what was asked of it.
    std::optional<Request> update(const MenuInput& input, float seconds);

private:
    std::vector<Panel> panels_;
};

} // namespace totality
