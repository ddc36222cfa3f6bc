/// One run being played or watched. It converts frame time into fixed ticks, and feeds each tick to the presentation
/// and the autosave.
#pragma once

#include "bot/party.h"
#include "client/ui/hud.h"
#include "game/presentation.h"
#include "runner/autosave.h"
#include "runner/snapshot.h"

namespace totality {

class RunSession {
public:
    /// With no `skill`, a human controls the first player and skilled bots control any others.
    RunSession(std::shared_ptr<const Content> content, const RunConfig& config, std::optional<Skill> skill,
               ExecutionOptions execution);
    RunSession(SuspendedRun suspended, const BotPartyState& bot_state, ExecutionOptions execution);

    /// Continues the same run, camera and saver with new content. If it throws `CorruptData`, `before` is unchanged.
    RunSession(RunSession& before, std::shared_ptr<const Content> content, ExecutionOptions execution);

    /// Starts recording, saving and finalizing the run. The writer must outlive this.
    void enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks);
    /// Null unless saving is enabled.
    RunSaver* saver() const { return saver_.get(); }

    /// Runs the ticks that are due in this frame, and stops at an offer that needs a human's choice. The input's guests
    /// control the players after the first. Bots control any player without a pad.
    void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues);

    /// Submits the human player's choice for the current offer.
    void choose(OfferChoice choice, std::vector<Cue>& cues);

    /// For the sandbox. Does not advance time.
    void execute_debug_command(const DebugCommand& debug_command);
    /// Runs exactly one tick, with human players standing still.
    void step_once(std::vector<Cue>& cues);
    void set_bot_skill(std::optional<Skill> skill);
    void attach(TickProfile* tick_profile) { run_.attach(tick_profile); }
    /// Continues a run that has been won.
    void continue_after_victory(std::vector<Cue>& cues);

    /// Lets bots play without sound until tick `until`.
    void fast_forward(Tick until, const Settings& settings, float aspect);

    /// Moves the camera, which keeps moving while the game is paused.
    void update_camera(const Settings& settings, float aspect, float seconds);

    /// Makes this the title's backdrop: the shoulder camera looks at the fully eclipsed sun.
    void make_title_backdrop();

    bool is_backdrop() const { return title_terrain_.has_value(); }
    bool has_human_player() const { return bots_.has_human_player(); }
    bool awaits_choice() const { return view_.offer.player && is_human(view_.offer.player.index); }
    bool is_human(std::size_t player_index) const { return has_human_player() && is_human_[player_index]; }
    /// Returns and clears each player's rumble strength.
    std::array<float, max_players> take_rumble() { return std::exchange(presentation_.vfx.rumble, {}); }
    const View& view() const { return view_; }
    const Run& run() const { return run_; }
    const Crosshair& crosshair(std::size_t player_index) const { return controllers_[player_index].crosshair(); }
    RenderScene render_scene(const Settings& settings) const;

private:
    /// `human_command(player_index)` returns the command of each human player.
    template <class HumanCommand> void step(HumanCommand human_command, std::vector<Cue>& cues);
    void play_tick(std::vector<Cue>& cues);
    void observe();

    float interpolation_alpha() const;

    std::shared_ptr<const Content> content_;
    Run run_;
    std::optional<Terrain> title_terrain_; ///< title screen only: open ground, so that no prop jolts the camera
    BotParty bots_;
    std::vector<Command> commands_;
    View view_;
    Presentation presentation_;
    std::unique_ptr<RunSaver> saver_;
    std::array<PlayerController, max_players> controllers_{
        PlayerController{PlayerId::at(0)}, PlayerController{PlayerId::at(1)}, PlayerController{PlayerId::at(2)},
        PlayerController{PlayerId::at(3)}};
    std::array<bool, max_players> is_human_{true};

    float accumulator_ = 0; ///< seconds elapsed but not yet simulated
};

} // namespace totality
