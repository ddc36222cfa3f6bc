/// The application. It owns the services and the stack of screens, and routes each frame's input to them. It needs no
/// window.
#pragma once

#include "client/audio/sequencer.h"
#include "client/input/touch.h"
#include "game/launch_options.h"
#include "game/run_session.h"
#include "game/screens/screen.h"

namespace totality {

class App {
public:
    /// The content must outlive the app. Throws `FileError`.
    App(const Content& content, LaunchOptions launch);

    /// Runs one frame in a window of that logical size, and appends the sounds to play to `cues`.
    void update(Input input, Size window, float seconds, std::vector<Cue>& cues);

    /// Lays the screens out again if the window needs it. `update` does this too.
    void fit_screens(Size window, Device device);
    /// Pauses a run that is being played, or leaves it to a bot if it is online. Saves it, and waits for all writes.
    void save_now();

    bool wants_to_quit() const { return services_.quit; }
    /// Suspends any run in progress and waits for all writes. Throws `WriteError` if a run could not be stored.
    void close();
    /// Gives the top screen the picture that it wanted.
    void receive_picture(Picture picture) { services_.screens.top().receive_picture(std::move(picture)); }

    AppServices& services() { return services_; }
    const AppServices& services() const { return services_; }
    const Screen& top_screen() const { return services_.screens.top(); }
    const Settings& settings() const { return services_.settings(); }
    RenderScene render_scene() const { return services_.run.render_scene(); }
    RunSession& session() const { return services_.run.offline_session(); }
    /// Null unless a replay is being watched.
    ReplayViewer* viewer() const { return services_.run.viewer(); }

    // What the devices and the window need to know
    bool in_control() const { return services_.in_control(); }
    std::span<const PadId> guest_pads() const { return services_.party.guest_pads(); }
    TouchExtras touch_extras() const;
    bool takes_text() const { return top_screen().text_box().has_value(); }
    CursorMode cursor_mode() const;
    MusicState music_state() const;

private:
    /// Returns whether it opened the pause screen.
    bool pause_if_playing();
    /// Lets pads join and leave, and pauses if a player has lost control.
    void update_party(Input& input);
    /// Returns the input of whoever operates the top screen.
    MenuInput menu_input(const Input& input) const;
    void update_screens(Input& input, float seconds);

    LaunchOptions launch_;
    AppServices services_;
};

} // namespace totality
