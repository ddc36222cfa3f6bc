/// The services that all screens share. A screen's own state belongs in the screen, not here.
#pragma once

#include "client/input/input_guard.h"
#include "client/ui/canvas_shape.h"
#include "client/ui/hud.h"
#include "game/content_library.h"
#include "game/current_run.h"
#include "game/local_party.h"
#include "game/localisation.h"
#include "game/online_play.h"
#include "game/run_setup.h"
#include "game/screens/screen_stack.h"

namespace totality {

/// Members refer to those declared before them.
struct AppServices {
    /// The arguments must outlive this. Throws `FileError`.
    AppServices(const Content& initial_content, LaunchOptions& launch);

    // Content for showing, with its text in the player's language.
    /// What the game has loaded.
    const Content& content() const { return localisation.shown(library.content()); }
    /// That of the run or the replay on screen.
    const Content& run_content() const { return localisation.shown(run.render_scene().content); }
    /// That of the online room.
    const Content& room_content() const { return localisation.shown(online.content()); }

    const Settings& settings() const { return user_data.settings(); }
    const ProfileView& profile() const { return user_data.profile_view(); }
    /// Uses the content on screen, because that is what the audio device has loaded.
    const SoundCues& sounds() const { return run.render_scene().content->rules().cues; }
    /// Whether a human is currently controlling the run.
    bool in_control() const;
    /// The local player who operates a screen that shows this seat. The host does so for a seat that is not local.
    std::size_t local_index_of(PlayerId seat) const;

    /// Runs a task on the profile, then refreshes the screens that show it.
    void modify_profile(const ProfileWriter::Task& task);

    /// Follows the settings and the mods, and refreshes the screens if any text has changed.
    void update_language(float seconds);

    Localisation localisation;
    const Translator& tr = localisation.tr();
    CanvasShape shape; ///< screens lay themselves out for this
    ContentLibrary library;
    UserData user_data;
    std::vector<Cue> cues; ///< the sounds to play at the end of this frame
    RunSetup setup;
    CurrentRun run;
    OnlinePlay online;
    LocalParty party;
    InputGuard guard;
    TutorialHints hints;
    Toast toast;
    ScreenStack screens{*this};
    bool shows_figures = false; ///< on the cards of an offer
    bool quit = false;
    bool saved_for_quit = false; ///< the run has just been suspended, so closing need not save it again
};

} // namespace totality
