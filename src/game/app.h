/// The application: its screens and the transitions between them, from the title to the rewards. It needs no window.
#pragma once

#include "client/audio/sequencer.h"
#include "client/input/input_guard.h"
#include "client/ui/screens.h"
#include "client/window/window.h"
#include "game/mod_loading.h"
#include "game/replay_viewer.h"
#include "game/run_session.h"
#include "game/user_data.h"

namespace totality {

/// Choices given on the command line. The menus preselect them and ignore their locks. Neither the last run nor a mod's
/// default overrides them.
struct CommandLineChoices {
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    bool assist = false;
    std::optional<int> players;
};

struct LaunchOptions {
    RunConfig run_config;
    CommandLineChoices cli_choices;
    bool skip_title = false; ///< also ignores locks
    bool same_seed = false;  ///< use the seed for every run, not only the first
    std::optional<Skill> bot;
    ExecutionOptions execution;
    Settings settings;
    std::string settings_error; ///< why the settings file could not be read
    UserPaths user_paths;
    std::filesystem::path resume;                ///< a suspended run to resume at start
    std::shared_ptr<SuspendedRun> benchmark_run; ///< or a run prepared for a benchmark
    std::shared_ptr<Playback> replay;            ///< a replay to watch before quitting
    std::vector<std::filesystem::path>
        folders; ///< the game's content, then the given mods; if empty, content is never reloaded
    std::vector<std::filesystem::path> mod_dirs; ///< folders searched for other mods
};

class App {
public:
    /// The content must outlive the app. Throws `FileError`.
    App(const Content& content, LaunchOptions launch);

    /// Runs one frame, and appends the sounds to play to `cues`.
    void update(Input input, Size window, float seconds, std::vector<Cue>& cues);

    bool wants_to_quit() const { return quit_; }
    /// Suspends any run in progress and waits for all writes. Throws `WriteError` if a run could not be stored.
    void close();

    CursorMode cursor_mode() const;
    /// Increments for each session or replay, including the title's. A change means that the map has changed.
    int serial() const { return serial_; }
    /// Whether a human is currently controlling the run.
    bool in_control() const;
    bool host_has_potions() const;

    RenderScene render_scene() const;
    RunSession& session() { return *session_; }
    const RunSession& session() const { return *session_; }
    /// Null unless a replay is being watched.
    ReplayViewer* viewer() { return viewer_.get(); }

    const PanelStack& panels() const { return panels_; }
    const Settings& settings() const { return launch_.settings; }
    const TutorialHints& hints() const { return hints_; }
    const ProfileView& profile_view() const { return user_data_.profile_view(); }
    const Toast& toast() const { return toast_; }
    const ModStatus& mods() const { return mods_; }
    /// The errors that prevent an edited file or a mod from being loaded.
    std::span<const std::string> content_errors() const { return mods_.errors; }
    int reloads() const { return reloads_; }
    /// The gamepad of each player after the first, or `PadId::none` for a bot.
    std::span<const PadId> guest_pads() const { return guest_pads_; }
    std::size_t party_size() const { return launch_.run_config.characters.size(); }
    /// The input device that the player last used.
    Device device_of(PlayerId player_index) const { return devices_[player_index.index]; }
    std::span<const TouchStick> touch_sticks() const { return touch_sticks_; }
    /// The music that should be playing.
    MusicState music_state() const;

private:
    // In app.cpp
    void handle(const UiEvent& ui_event, std::vector<Cue>& cues);

    /// Opens the run requested on the command line, if any. Returns whether there was one.
    bool open_requested_run();
    void show_title();
    void show_notice(Notice notice);
    /// Uses the content on screen, because that is what the audio device has loaded.
    const SoundCues& sounds() const { return render_scene().content->rules().cues; }

    // In app_run.cpp
    void handle_run_selection(const UiEvent& ui_event);
    void start_run();
    bool flags_differ_from_run() const;
    void restore_choices(const RunRecord& record);
    void resume(const Archive& archive, EncodedChunks saved_chunks);
    void enter_session(std::unique_ptr<RunSession> session, EncodedChunks saved_chunks);
    void handle_run_action(const UiEvent& ui_event);
    /// Opens a screen that some player may not expect during combat, and arms the input guard.
    void interrupt_with(Panel panel);
    void leave_run(UiAction then);
    void show_rewards();
    void handle_offer_action(const UiEvent& ui_event, std::vector<Cue>& cues);
    void play_chest_sounds(float seconds, std::vector<Cue>& cues) const;
    void update_run(const Input& input, float seconds, std::vector<Cue>& cues);

    // In app_profile.cpp
    void handle_profile_action(const UiEvent& ui_event, std::vector<Cue>& cues);
    void open_tab(CollectionTab tab, int page);
    void rebuild_panels();
    void offer_recovery();
    void continue_run(int index);
    std::string abandon_warning();
    void open_replay(const std::shared_ptr<Playback>& playback);
    void close_replay();
    void update_replay(const Input& input, float seconds, std::vector<Cue>& cues);

    // In app_party.cpp
    void assign_guest_pads(Input& input);
    void auto_pause(Input& input);
    MenuInput select_menu_input(const Input& input) const;
    void set_panel_player(std::size_t player_index);

    // In app_options.cpp
    void handle_options_action(const UiEvent& ui_event);
    void bind_key(Input& input, float seconds);

    // In app_mods.cpp
    void watch_folders();
    void reload(LoadedContent loaded);
    void replace_content(Content content);
    ModList build_mod_list(int page) const;
    void handle_mods_action(const UiEvent& ui_event);

    std::shared_ptr<const Content> content_;
    LaunchOptions launch_;
    UserData user_data_;
    std::unique_ptr<RunSession> session_;
    std::unique_ptr<ReplayViewer> viewer_;
    PanelStack panels_;
    InputGuard guard_;
    TutorialHints hints_;
    Toast toast_;
    std::optional<FolderWatcher> folder_watcher_;
    ModStatus mods_;
    int reloads_ = 0;
    std::vector<PadId> guest_pads_;
    bool guest_disconnected_ = false; ///< a guest lost their pad mid-run, and is removed when the run ends
    std::array<Device, max_players> devices_{};
    std::vector<TouchStick> touch_sticks_;
    int serial_ = 0;
    float seconds_since_run_end_ = 0;
    bool quit_ = false;
    bool is_suspended_ = false; ///< already saved while quitting, so `close` need not save again
};

} // namespace totality
