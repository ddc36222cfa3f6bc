/// The application: its screens and the transitions between them, from the title to the rewards. It needs no window.
#pragma once

#include "client/audio/sequencer.h"
#include "client/input/input_guard.h"
#include "client/platform/window.h"
#include "client/ui/screens.h"
#include "game/homestead.h"
#include "game/mod_loading.h"
#include "game/session.h"
#include "game/viewer.h"

namespace totality {

/// Choices given on the command line. The menus preselect them and ignore their locks. Neither the last run nor a mod's
/// default overrides them.
struct NamedByFlags {
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    bool assist = false;
    std::optional<int> players;
};

struct Launch {
    Setup setup;
    NamedByFlags named;
    bool skip_title = false; ///< also ignores locks
    bool same_seed = false;  ///< use the seed for every run, not only the first
    std::optional<Skill> bot;
    Execution execution;
    Settings settings;
    std::string settings_fault; ///< why the settings file could not be read
    Whereabouts whereabouts;
    std::filesystem::path resume;      ///< a suspended run to resume at start
    std::shared_ptr<Suspended> staged; ///< or a run prepared for a benchmark
    std::shared_ptr<Playback> replay;  ///< a replay to watch before quitting
    std::vector<std::filesystem::path>
        folders; ///< the game's content, then the given mods; if empty, content is never reloaded
    std::vector<std::filesystem::path> shelves; ///< folders searched for other mods
};

class Flow {
public:
    /// The content must outlive the app. Throws `BadFile`.
    Flow(const Content& content, Launch launch);

    /// Runs one frame, and appends the sounds to play to `cues`.
    void update(Input input, Size window, float seconds, std::vector<Cue>& cues);

    bool wants_to_quit() const { return quit_; }
    /// Suspends any run in progress and waits for all writes. Throws `Unwritable` if a run could not be stored.
    void close();

    Pointer pointer() const;
    /// Increments for each session or replay, including the title's. A change means that the map has changed.
    int serial() const { return serial_; }
    /// Whether a human is currently controlling the run.
    bool in_control() const;
    bool host_has_potions() const;

    Spectacle spectacle() const;
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    /// Null unless a replay is being watched.
    Viewer* viewer() { return viewer_.get(); }

    const PanelStack& panels() const { return panels_; }
    const Settings& settings() const { return launch_.settings; }
    const Lessons& lessons() const { return lessons_; }
    const Holdings& holdings() const { return home_.holdings(); }
    const Toast& toast() const { return toast_; }
    const ModStatus& mods() const { return mods_; }
    /// The errors that prevent an edited file or a mod from being loaded.
    std::span<const std::string> problems() const { return mods_.errors; }
    int reloads() const { return reloads_; }
    /// The gamepad of each player after the first, or `PadId::none` for a bot.
    std::span<const PadId> guests() const { return guests_; }
    std::size_t party_size() const { return launch_.setup.characters.size(); }
    /// The input device that the player last used.
    Device device_of(PlayerId seat) const { return devices_[seat.index]; }
    std::span<const Thumb> thumbs() const { return thumbs_; }
    /// The music that should be playing.
    Tune tune() const;

private:
    // In flow.cpp
    void grant(const Request& request, std::vector<Cue>& cues);

    /// Opens the run requested on the command line, if any. Returns whether there was one.
    bool open_requested_run();
    void show_title();
    void tell(Notice notice);
    /// Uses the content on screen, because that is what the audio device has loaded.
    const Cues& sounds() const { return spectacle().content->rules().cues; }

    // In flow_run.cpp
    void choose_run(const Request& request);
    void start_run();
    bool flags_differ_from_run() const;
    void recall_choices(const RunRecord& record);
    void resume(const Archive& archive, Reels reels_held);
    void enter(std::unique_ptr<Session> session, Reels reels_held);
    void steer_run(const Request& request, std::vector<Cue>& cues);
    /// Opens a screen that some player may not expect during combat, and arms the input guard.
    void interrupt(Panel panel);
    void leave_run(Intent then);
    void show_rewards();
    void answer(const Request& request, std::vector<Cue>& cues);
    void sound_the_chest(float seconds, std::vector<Cue>& cues) const;
    void play(const Input& input, float seconds, std::vector<Cue>& cues);

    // In flow_profile.cpp
    void browse(const Request& request, std::vector<Cue>& cues);
    void open_leaf(Leaf leaf, int page);
    void renew_panels();
    void offer_recovery();
    void continue_run(int index);
    std::string abandon_warning();
    void watch(const std::shared_ptr<Playback>& playback);
    void stop_watching();
    void play_replay(const Input& input, float seconds, std::vector<Cue>& cues);

    // In flow_party.cpp
    void seat_guests(Input& input);
    void pause_unasked(Input& input);
    MenuInput menu_of(const Input& input) const;
    void show_seat(std::size_t seat);

    // In flow_options.cpp
    void adjust(const Request& request);
    void bind_key(Input& input, float seconds);

    // In flow_mods.cpp
    void watch_folders();
    void reload(LoadedContent loaded);
    void adopt(Content content);
    ModShelf shelf_at(int page) const;
    void work_shelf(const Request& request);

    std::shared_ptr<const Content> content_;
    Launch launch_;
    Homestead home_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Viewer> viewer_;
    PanelStack panels_;
    InputGuard guard_;
    Lessons lessons_;
    Toast toast_;
    std::optional<FolderWatch> watch_;
    ModStatus mods_;
    int reloads_ = 0;
    std::vector<PadId> guests_;
    bool deserted_ = false; ///< a guest lost their pad mid-run, and is removed when the run ends
    std::array<Device, most_players> devices_{};
    std::vector<Thumb> thumbs_;
    int serial_ = 0;
    float over_for_ = 0;
    bool quit_ = false;
    bool is_suspended_ = false; ///< already saved while quitting, so `close` need not save again
};

} // namespace totality
