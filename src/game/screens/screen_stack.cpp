#include "game/screens/screen_stack.h"

#include "game/screens/screen.h"

namespace totality {

ScreenStack::ScreenStack(AppServices& app) : app_(app) {}

ScreenStack::~ScreenStack() = default;

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
}

void ScreenStack::replace_all(std::unique_ptr<Screen> screen) {
    std::ranges::move(screens_, std::back_inserter(closed_));
    screens_.clear();
    push(std::move(screen));
}

std::unique_ptr<Screen> ScreenStack::take_top() {
    if (screens_.size() < 2) return nullptr;
    std::unique_ptr<Screen> screen = std::move(screens_.back());
    screens_.pop_back();
    return screen;
}

void ScreenStack::pop() {
    if (std::unique_ptr<Screen> screen = take_top()) closed_.push_back(std::move(screen));
}

void ScreenStack::close_if(bool (*predicate)(const Screen&)) {
    for (std::size_t i = 1; i < screens_.size(); ++i)
        if (predicate(*screens_[i])) closed_.push_back(std::move(screens_[i]));
    std::erase(screens_, nullptr);
}

bool ScreenStack::in_run() const {
    return screens_.front()->traits().is_gameplay;
}

bool ScreenStack::paused() const {
    return std::ranges::any_of(screens_, [](const auto& screen) { return screen->traits().pauses_game; });
}

void ScreenStack::update(const Input& input, float seconds) {
    // An update may open or close screens.
    for (std::size_t above = screens_.size(); above > 0; above = std::min(above - 1, screens_.size())) {
        Screen& screen = *screens_[above - 1];
        screen.update(input, seconds);
        if (screen.traits().pauses_game) break;
    }
    closed_.clear();
}

void ScreenStack::lay_out() {
    for (const std::unique_ptr<Screen>& screen : screens_) screen->lay_out();
}

void ScreenStack::refresh() {
    for (const std::unique_ptr<Screen>& screen : screens_) screen->refresh();
}

} // namespace totality
