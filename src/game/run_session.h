/// One run being played or watched. Its clock says when to step, each seat's source gives that seat's Command, and each
/// step is fed to the presentation and the autosave.
#pragma once

#include "client/ui/hud.h"
#include "game/command_source.h"
#include "game/presentation.h"
#include "game/tick_clock.h"
#include "runner/autosave.h"
#include "runner/snapshot.h"

#include <deque>

namespace totality {

class RunSession {
public:
    /// With no `skill`, a human controls the primary local player, and skilled bots control any seat without a device.
    /// `local_players` defaults to every seat.
    RunSession(std::shared_ptr<const Content> content, const RunConfig& config, std::optional<Skill> skill,
               ExecutionOptions execution, std::optional<LocalPlayers> local_players = {});
    RunSession(SuspendedRun suspended, const BotPartyState& bot_state, ExecutionOptions execution,
               std::optional<LocalPlayers> local_players = {});

    /// Continues the same run, camera and saver with new content. If it throws `CorruptData`, `before` is unchanged.
    RunSession(RunSession& before, std::shared_ptr<const Content> content, ExecutionOptions execution);

    /// Starts recording, saving and finalizing the run. The writer must outlive this.
    void enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks);
    /// Null unless saving is enabled.
    RunSaver* saver() const { return saver_.get(); }

    /// Runs the steps that are due in this frame, and stops at an offer that needs a human's choice. `input` controls
    /// the primary local player, and its `other_players` the rest in order.
    void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues);

    // For menus. Each hands a command to a seat's source, and the next `advance` steps with it.

    /// Answers the open offer, if there is one.
    void choose(OfferChoice choice);
    /// Continues a run that has been won.
    void continue_after_victory();

    // For tools, which step without the clock.

    /// Takes effect at once, and does not advance time.
    void execute_debug_command(const DebugCommand& debug_command);
    /// Runs exactly one step, with human players standing still.
    void step_once(const Settings& settings, std::vector<Cue>& cues);
    /// Lets bots play without sound until tick `until`. It may stop short once the deadline has passed.
    void fast_forward(Tick until, const Settings& settings, float aspect,
                      std::optional<std::chrono::steady_clock::time_point> deadline = {});
    void set_bot_skill(std::optional<Skill> skill);
    void attach(TickProfile* tick_profile) { run_.attach(tick_profile); }

    /// Moves the camera, which keeps moving while the game is paused.
    void update_camera(const Settings& settings, float aspect, float seconds);

    /// Makes this the title's backdrop: the shoulder camera looks at the fully eclipsed sun.
    void make_title_backdrop();

    bool is_backdrop() const { return title_terrain_.has_value(); }
    const LocalPlayers& local_players() const { return local_players_; }
    const PlayerView& primary_player() const { return local_players_.primary_in(view_); }
    bool has_human_player() const { return bots_.party.has_human_player(); }
    bool is_human(std::size_t seat) const { return has_human_player() && seats_[seat].has_device; }
    /// Whether an offer is open that a menu has yet to answer.
    bool awaits_choice() const;
    /// Returns and clears each seat's rumble strength.
    std::array<float, max_players> take_rumble() { return std::exchange(presentation_.vfx.rumble, {}); }
    const View& view() const { return view_; }
    const Run& run() const { return run_; }
    const Crosshair& crosshair(std::size_t seat) const { return seats_[seat].device.crosshair(); }
    RenderScene render_scene(const Settings& settings) const;

private:
    /// A seat keeps both of its sources, because a bot stands in whenever its player's pad is unplugged.
    struct Seat {
        Seat(PlayerId id, SharedBots& bots) : device(id), bot(id, bots) {}

        DeviceSource device;
        BotSource bot;
        bool has_device = false;
    };

    void create_seats();
    const CommandSource& source_of(std::size_t seat) const;
    CommandSource& source_of(std::size_t seat);
    ControllerContext controller_context(const Settings& settings);
    void read_devices(const Input& input, const ControllerContext& controls, float seconds);

    bool can_step() const;
    void step(const ControllerContext& controls, std::vector<Cue>& cues);
    void apply_commands(std::vector<Cue>& cues);
    void observe();

    float interpolation() const;

    std::shared_ptr<const Content> content_;
    Run run_;
    std::optional<Terrain> title_terrain_; ///< title screen only: open ground, so that no prop jolts the camera
    LocalPlayers local_players_;
    SharedBots bots_;
    std::deque<Seat> seats_; ///< a deque, because a source cannot be moved
    TickClock clock_;
    std::uint64_t step_count_ = 0;
    std::vector<Command> commands_; ///< by seat
    View view_;
    Presentation presentation_;
    std::unique_ptr<RunSaver> saver_;
};

} // namespace totality
