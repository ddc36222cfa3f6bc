/// The run behind the screens: one being played, the title's backdrop, or a replay that is shown in its place. Screens
/// reach the session only through this, so they see its `View` and never the simulation.
#pragma once

#include "client/input/player_controller.h"
#include "game/replay_viewer.h"
#include "game/user_data.h"

namespace totality {

class Archive;
struct LaunchOptions;
struct RunConfig;
class OnlineSession;
class RunSession;
class RunSetup;
class Session;
class OnlineRun;
struct SuspendedRun;

class CurrentRun {
public:
    /// The arguments must outlive this. `content` refers to whatever the game currently has loaded, and sounds are
    /// appended to `cues`.
    CurrentRun(LaunchOptions& launch, const std::shared_ptr<const Content>& content, UserData& user_data,
               std::vector<Cue>& cues);
    CurrentRun(const CurrentRun&) = delete;
    CurrentRun& operator=(const CurrentRun&) = delete;
    ~CurrentRun();

    // Starting
    void start(RunSetup& setup);
    /// Starts the stage that follows this won run, with the same party and content.
    void start_next_stage();
    void start_title_backdrop();
    /// Starts a backdrop with that content, unless one is showing.
    void use_title_backdrop(const std::shared_ptr<const Content>& content);
    void enter_online(std::shared_ptr<OnlineRun> run, EncodedChunks saved_chunks);
    /// Starts the run that the launch options prepared for a benchmark.
    void start_benchmark();
    /// Returns the run's record as it was saved. Throws `FileError`.
    RunRecord resume(const Archive& archive, EncodedChunks saved_chunks);
    /// Closes the replay, and plays on in a run that came from it.
    void take_over(SuspendedRun run);
    /// Carries the run over from `old` to the loaded content. Throws `CorruptData`, and changes nothing, if it cannot.
    void reload(const std::shared_ptr<const Content>& old);

    // Playing
    void advance(const Input& input, float seconds);
    /// For a screen that stays open while choices are made. No time passes.
    void apply_choices();
    /// A later step carries these two out.
    void choose(PlayerId seat, OfferChoice choice);
    void continue_after_victory();
    /// See `RunSession::take_horde_suggestion`. An online run, whose horde is everyone's, has none.
    std::optional<int> take_horde_suggestion() const;
    void limit_horde(int limit) const;
    /// Adds a local player to an offline run that has a free seat.
    void add_player(Id<CharacterDef> character) const;
    /// Moves the camera and the title's backdrop, neither of which a menu pauses.
    void animate(const std::optional<OrbitPose>& free_camera, float aspect, float seconds);
    /// Whether the cutscene at the run's end is over.
    bool has_ending_finished() const;

    // Saving. These do nothing for a run that is not saved.
    bool is_saved() const;
    void save();
    /// Saves and waits for the write. Returns false if it failed.
    bool suspend();
    /// Ends the run, as abandoned if it is not over.
    void finalize();
    /// Waits for a finalized run's rewards. Empty if they could not be written.
    std::optional<RunRewards> rewards();

    // Replays
    /// Throws `FileError`.
    void open_replay(const std::filesystem::path& file);
    void open_replay(std::shared_ptr<Playback> playback);
    void close_replay();
    /// Null unless a replay is being watched.
    ReplayViewer* viewer() const { return viewer_.get(); }

    /// False only if the game was started to watch a replay.
    bool has_session() const { return session_ != nullptr; }
    Session& session() const { return *session_; }
    /// Throws if the run is online.
    RunSession& offline_session() const;
    /// Null if the run is offline.
    OnlineSession* online_session() const;
    const View& view() const;
    const RunConfig& config() const;
    /// Of the replay if one is being watched, and otherwise of the session.
    LocalPlayers local_players() const;
    RunId id() const;
    bool is_running() const { return view().outcome == Outcome::running; }
    /// Stays true during endless play after a victory.
    bool has_won() const;
    /// What the difficulty and the handicaps multiply its coins by.
    float reward_factor() const;
    bool is_practice() const;
    /// Whether a new run like this one can be started from the menus' choices.
    bool can_restart() const;
    /// Its score is compared with other people's, so nobody may join it.
    bool is_for_one_player() const;
    /// Makes `setup` repeat this run, if it is a challenge, a daily run or a friend's.
    void copy_fixed_run_to(RunSetup& setup) const;
    /// "Seed 1234", after whatever kind of run it is. `shown` is the run's content in the player's language.
    std::string description(const Content& shown) const;
    /// 0 unless it is a friend's run.
    std::int64_t rival_score() const;
    /// What lets a friend play the same run against its score so far. Empty if it cannot be shared.
    std::string share_code() const;
    bool has_human_player() const;
    /// Whether an offer is waiting for a person at this machine, and the seats for which one is.
    bool awaits_choice(PlayerId seat) const;
    std::vector<PlayerId> choosers() const;
    /// Null for a player who is not a human at this machine.
    const Crosshair* crosshair(std::size_t player_index) const;

    /// The replay if one is being watched, and otherwise the session.
    RenderScene render_scene() const;
    bool shows_title_backdrop() const;
    /// How much of the scene is hidden, from 0 to 1, while the title's backdrop is being prepared.
    float backdrop_fade() const { return shows_title_backdrop() ? backdrop_fade_ : 0; }
    /// Increments whenever the scene comes from another session or replay, and so has another map.
    int serial() const { return serial_; }

private:
    template <class Kind> void enter(std::unique_ptr<Kind> session, EncodedChunks saved_chunks);
    void start_backdrop(const std::shared_ptr<const Content>& content, Id<CharacterDef> character);
    void advance_title_backdrop(float seconds);

    LaunchOptions& launch_;
    const std::shared_ptr<const Content>& content_;
    UserData& user_data_;
    std::vector<Cue>& cues_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<ReplayViewer> viewer_;
    int serial_ = 0;
    float backdrop_fade_ = 0;
};

} // namespace totality
