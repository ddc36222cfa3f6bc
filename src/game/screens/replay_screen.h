/// The replay viewer's controls.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Opens a replay over the current screen. Throws `FileError`.
void watch_replay(AppServices& app, const std::filesystem::path& file);
/// Closes the replay, and also quits if the game was started only to watch it.
void close_replay(AppServices& app);

/// Controls `app.run`'s replay, which must be open.
class ReplayScreen final : public Screen {
public:
    explicit ReplayScreen(AppServices& app);

    void lay_out() override;
    void update(const Input& input, float seconds) override;

private:
    void seek(const Adjustment& adjustment);
    void draw_contents(const UiContext& ui) const override;

    ReplayViewer& viewer_;
    Box panel_;
};

} // namespace totality
