/// One run as it is watched or played: it turns frames into ticks, and keeps its vantage and its chronicle with them.
#pragma once

#include "bot/party.h"
#include "client/ui/hud.h"
#include "game/vantage.h"
#include "runner/chronicle.h"
#include "runner/snapshot.h"

namespace totality {

class Session {
public:
    /// With no `skill`, a person plays the first seat, and skilled bots any others.
    Session(std::shared_ptr<const Content> content, const Setup& setup, std::optional<Skill> skill,
            Execution execution);
    Session(Suspended suspended, const Crew& crew, Execution execution);

    /// The same run, camera and chronicle with other content. Throws Unsound, and then leaves `before` as it was.
    Session(Session& before, std::shared_ptr<const Content> content, Execution execution);

    /// From now on the run is recorded, saved and settled. The steward must outlive this.
    void keep(Steward& steward, Reels reels_held);
    /// Null if it is not kept.
    Chronicle* chronicle() const { return chronicle_.get(); }

    /// Plays the ticks that are due in this frame. It stops at an offer that waits for the person.
    /// The input's guests have the seats after the first; bots play any whose pad is none.
    void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues);

    /// Takes the person's choice from the offer.
    void choose(Choice choice, std::vector<Cue>& cues);

    /// In a sandbox. No time passes.
    void meddle(const Meddling& meddling);
    /// Just one tick, with the person standing still.
    void step_once(std::vector<Cue>& cues);
    void hand_to(std::optional<Skill> skill);
    void attach(Probe* probe) { run_.attach(probe); }
    /// Takes up a run that has been won.
    void go_on(std::vector<Cue>& cues);

    /// Lets bots play, unheard, until the clock reads `until`.
    void run_ahead(Tick until, const Settings& settings, float aspect);

    /// Moves the camera, which goes on while play is paused.
    void frame_up(const Settings& settings, float aspect, float seconds);

    /// Holds the shoulder camera on the sun, and shows it covered: the title's backdrop.
    void stage_for_title();

    bool is_backdrop() const { return title_.has_value(); }
    bool played_by_person() const { return bots_.led_by_person(); }
    bool awaits_choice() const { return view_.offer.player && is_persons(view_.offer.player.index); }
    bool is_persons(std::size_t seat) const { return played_by_person() && people_[seat]; }
    /// How hard each seat's pad should shake, since this was last asked.
    std::array<float, most_players> take_rumble() { return std::exchange(vantage_.feedback.rumble, {}); }
    const View& view() const { return view_; }
    const Run& run() const { return run_; }
    const Crosshair& crosshair(std::size_t seat) const { return pilots_[seat].crosshair(); }
    Spectacle spectacle(const Settings& settings) const;

private:
    /// `own(seat)` gives the command of each seat that a person has.
    template <class Own> void step(Own own, std::vector<Cue>& cues);
    void play_tick(std::vector<Cue>& cues);
    void observe();

    float between() const;

    std::shared_ptr<const Content> content_;
    Run run_;
    std::optional<Terrain> title_; ///< on the title screen: open ground, so that no prop jolts the camera
    BotParty bots_;
    std::vector<Command> commands_;
    View view_;
    Vantage vantage_;
    std::unique_ptr<Chronicle> chronicle_;
    std::array<Pilot, most_players> pilots_{Pilot{PlayerId::at(0)}, Pilot{PlayerId::at(1)}, Pilot{PlayerId::at(2)},
                                            Pilot{PlayerId::at(3)}};
    std::array<bool, most_players> people_{true};

    float owed_ = 0; ///< seconds that have passed and not yet been played
};

} // namespace totality
