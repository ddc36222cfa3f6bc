#include "game/screens/loading_screen.h"

#include "platform/file_info.h"

namespace totality {
namespace {

class LoadingScreen final : public Screen {
public:
    LoadingScreen(AppServices& app, std::vector<std::filesystem::path> files, std::function<void()> action)
        : Screen(app, {.name = "loading", .pauses_game = true}), files_(std::move(files)), action_(std::move(action)) {}

    void lay_out() override {}
    void update(const Input& /*input*/, float /*seconds*/) override {
        if (!prefetch_files(files_)) return;
        app_.screens.pop();
        action_();
    }

private:
    void draw_contents(const UiContext& ui) const override { draw_heading(ui.canvas, 0, tr("Loading")); }

    std::vector<std::filesystem::path> files_;
    std::function<void()> action_;
};

} // namespace

void when_loaded(AppServices& app, std::vector<std::filesystem::path> files, std::function<void()> action) {
    if (prefetch_files(files))
        action();
    else
        app.screens.open<LoadingScreen>(std::move(files), std::move(action));
}

} // namespace totality
