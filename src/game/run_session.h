/// A run that only this machine plays. Its clock says when to step, and each seat's source gives that seat's Command.
#pragma once

#include "client/ui/hud.h"
#include "game/command_source.h"
#include "game/pace_monitor.h"
#include "game/session.h"
#include "game/tick_clock.h"
#include "runner/snapshot.h"

#include <deque>

namespace totality {

class RunSession final : public Session {
public:
    /// With no `skill`, a human controls the primary local player, and skilled bots control any seat without a device.
    /// `local_players` defaults to every seat of a new run, and to those that were played here of a suspended one.
    RunSession(std::shared_ptr<const Content> content, const RunConfig& config, std::optional<Skill> skill,
               ExecutionOptions execution, std::optional<LocalPlayers> local_players = {});
    RunSession(SuspendedRun suspended, const BotPartyState& bot_state, ExecutionOptions execution,
               std::optional<LocalPlayers> local_players = {});

    /// Continues the same run, camera and saver with new content. If it throws `CorruptData`, `before` is unchanged.
    RunSession(RunSession& before, std::shared_ptr<const Content> content, ExecutionOptions execution);

    /// Starts recording, saving and finalizing the run. The writer must outlive this.
    void enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks);

    /// Runs the steps that are due in this frame, and stops at an offer that needs a human's choice.
    void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues) override;
    /// Steps with the choices that have been made, and lets no time pass.
    void apply_choices(const Settings& settings, std::vector<Cue>& cues);

    void choose(PlayerId seat, OfferChoice choice) override;
    void continue_after_victory() override;
    bool awaits_choice(PlayerId seat) const override;
    /// A smaller horde, if this machine has just been found too slow for the present one.
    std::optional<int> take_horde_suggestion() { return pace_.take_suggestion(); }
    /// The next step carries it out.
    void limit_horde(int limit) { horde_limit_ = limit; }
    /// Adds a local player at once. There must be a free seat.
    void add_player(const PlayerSetup& setup);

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
    void attach(TriggerLog* log) { run_.attach(log); }

    void update_camera(const Settings& settings, float aspect, float seconds) override;

    /// Makes this the title's backdrop: the shoulder camera looks at the fully eclipsed sun.
    void make_title_backdrop();

    bool is_backdrop() const { return title_terrain_.has_value(); }
    bool has_human_player() const override { return bots_.party.has_human_player(); }
    const Run& run() const override { return run_; }
    const Crosshair* crosshair(PlayerId seat) const override;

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
    void read_devices(const Input& input, const ControllerContext& controls, float seconds);

    bool can_step() const;
    void step(const ControllerContext& controls, std::vector<Cue>& cues);
    void apply_commands(std::vector<Cue>& cues);
    void observe();

    float interpolation() const override;

    Run run_;
    std::optional<Terrain> title_terrain_; ///< title screen only: open ground, so that no prop jolts the camera
    SharedBots bots_;
    std::deque<Seat> seats_; ///< a deque, because a source cannot be moved
    TickClock clock_;
    PaceMonitor pace_;
    int horde_limit_ = 0; ///< waiting to be sent
    std::uint64_t step_count_ = 0;
    std::vector<Command> commands_; ///< by seat
};

} // namespace totality
