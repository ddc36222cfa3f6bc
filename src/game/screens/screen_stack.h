/// The stack of open screens. Only the top one takes menu input and is drawn.
#pragma once

#include "client/input/input.h"

#include <memory>

namespace totality {

struct AppServices;
class Screen;

/// A screen that is closed lives until the end of the next `update`, so its own action may close it.
class ScreenStack {
public:
    /// The stack is empty until the first `reset`, and never afterwards.
    explicit ScreenStack(AppServices& app);
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;
    ~ScreenStack();

    /// Opens a screen over the others. The arguments follow `app` in its constructor.
    template <class NewScreen, class... Args> void open(Args&&... args) {
        push(std::make_unique<NewScreen>(app_, std::forward<Args>(args)...));
    }
    /// Opens a screen in place of all the others.
    template <class NewScreen, class... Args> void reset(Args&&... args) {
        replace_all(std::make_unique<NewScreen>(app_, std::forward<Args>(args)...));
    }
    void push(std::unique_ptr<Screen> screen);

    // The bottom screen is never closed or taken.
    void pop();
    void close_if(bool (*predicate)(const Screen&));
    /// Removes the top screen without closing it, so that it can be pushed again. Null if it is the only one.
    std::unique_ptr<Screen> take_top();

    Screen& top() { return *screens_.back(); }
    const Screen& top() const { return *screens_.back(); }
    const Screen& bottom() const { return *screens_.front(); }
    /// Whether the screens are over a run that is being played.
    bool in_run() const;
    bool paused() const;

    /// Updates the screens from the top down, as far as the first that pauses the game.
    void update(const Input& input, float seconds);
    /// Tells every screen that the profile or the mods have changed.
    void refresh();
    void lay_out();

private:
    void replace_all(std::unique_ptr<Screen> screen);

    AppServices& app_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

} // namespace totality
