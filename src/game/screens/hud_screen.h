/// The screen of a run that is being played, and the ways to start one. It advances the run, and opens the offers and
/// the results.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Starts a new run with the choices in `app.setup`, or in a room goes back to its lobby.
void start_run(AppServices& app);
/// Resumes one of the profile's suspended runs, or explains why it cannot.
void continue_run(AppServices& app, const RunRecord& record);
/// Throws `FileError`.
void resume_file(AppServices& app, const std::filesystem::path& file);
/// Opens the run that the command line asked for, and returns whether there was one. Throws `FileError`.
bool open_requested_run(AppServices& app);

class HudScreen final : public Screen {
public:
    explicit HudScreen(AppServices& app);

    void update(const Input& input, float seconds) override;
    void lay_out() override {}
    bool auto_pause() override;

private:
    void update_hints(const Input& input);
    void update_ending(const Input& input, float seconds);
    void draw_contents(const UiContext& ui) const override;

    float seconds_since_end_ = 0;
};

} // namespace totality
