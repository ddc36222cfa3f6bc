/// One run being played or watched. It converts frame time into fixed ticks, and feeds each tick to the presentation
/// and the autosave.
#pragma once

#include "bot/party.h"
#include "client/ui/hud.h"
#include "game/vantage.h"
#include "runner/chronicle.h"
#include "runner/snapshot.h"

namespace totality {

class Session {
public:
    /// With no `skill`, a human controls the first player and skilled bots control any others.
    Session(std::shared_ptr<const Content> content, const Setup& setup, std::optional<Skill> skill,
            Execution execution);
    Session(Suspended suspended, const Crew& crew, Execution execution);

    /// Continues the same run, camera and saver with new content. If it throws `Unsound`, `before` is unchanged.
    Session(Session& before, std::shared_ptr<const Content> content, Execution execution);

    /// Starts recording, saving and finalizing the run. The writer must outlive this.
    void keep(Steward& steward, Reels reels_held);
    /// Null unless saving is enabled.
    Chronicle* chronicle() const { return chronicle_.get(); }

    /// Runs the ticks that are due in this frame, and stops at an offer that needs a human's choice. The input's guests
    /// control the players after the first. Bots control any player without a pad.
    void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues);

    /// Submits the human player's choice for the current offer.
    void choose(Choice choice, std::vector<Cue>& cues);

    /// For the sandbox. Does not advance time.
    void meddle(const Meddling& meddling);
    /// Runs exactly one tick, with human players standing still.
    void step_once(std::vector<Cue>& cues);
    void hand_to(std::optional<Skill> skill);
    void attach(Probe* probe) { run_.attach(probe); }
    /// Continues a run that has been won.
    void go_on(std::vector<Cue>& cues);

    /// Lets bots play without sound until tick `until`.
    void run_ahead(Tick until, const Settings& settings, float aspect);

    /// Moves the camera, which keeps moving while the game is paused.
    void frame_up(const Settings& settings, float aspect, float seconds);

    /// Makes this the title's backdrop: the shoulder camera looks at the fully eclipsed sun.
    void stage_for_title();

    bool is_backdrop() const { return title_.has_value(); }
    bool played_by_person() const { return bots_.led_by_person(); }
    bool awaits_choice() const { return view_.offer.player && is_persons(view_.offer.player.index); }
    bool is_persons(std::size_t seat) const { return played_by_person() && people_[seat]; }
    /// Returns and clears each player's rumble strength.
    std::array<float, most_players> take_rumble() { return std::exchange(vantage_.feedback.rumble, {}); }
    const View& view() const { return view_; }
    const Run& run() const { return run_; }
    const Crosshair& crosshair(std::size_t seat) const { return pilots_[seat].crosshair(); }
    Spectacle spectacle(const Settings& settings) const;

private:
    /// `human_command(player_index)` returns the command of each human player.
    template <class Own> void step(Own own, std::vector<Cue>& cues);
    void play_tick(std::vector<Cue>& cues);
    void observe();

    float between() const;

    std::shared_ptr<const Content> content_;
    Run run_;
    std::optional<Terrain> title_; ///< title screen only: open ground, so that no prop jolts the camera
    BotParty bots_;
    std::vector<Command> commands_;
    View view_;
    Vantage vantage_;
    std::unique_ptr<Chronicle> chronicle_;
    std::array<Pilot, most_players> pilots_{Pilot{PlayerId::at(0)}, Pilot{PlayerId::at(1)}, Pilot{PlayerId::at(2)},
                                            Pilot{PlayerId::at(3)}};
    std::array<bool, most_players> people_{true};

    float owed_ = 0; ///< seconds elapsed but not yet simulated
};

} // namespace totality
