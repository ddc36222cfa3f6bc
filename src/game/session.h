/// One run being played on this machine, offline or online: its View, its presentation and its autosave. A subclass
/// decides when the run steps, and with whose commands.
#pragma once

#include "client/input/player_controller.h"
#include "game/presentation.h"
#include "runner/autosave.h"

namespace totality {

class Session {
public:
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Call once a frame while the players are in control. `input` is the primary local player's, and its
    /// `other_players` are the rest in order.
    virtual void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues) = 0;

    // For menus. A later step carries each of these out.

    /// Does nothing unless the seat awaits a choice.
    virtual void choose(PlayerId seat, OfferChoice choice) = 0;
    virtual void continue_after_victory() = 0;

    /// Whether the seat has an offer that a menu on this machine has yet to answer.
    virtual bool awaits_choice(PlayerId seat) const = 0;
    /// The seats that do, in the order of the local players.
    std::vector<PlayerId> choosers() const;

    virtual const Run& run() const = 0;
    /// False if bots play every seat of this machine.
    virtual bool has_human_player() const = 0;
    /// Null for a seat that no person at this machine is playing.
    virtual const Crosshair* crosshair(PlayerId seat) const = 0;
    bool is_human(std::size_t seat) const { return crosshair(PlayerId::at(seat)) != nullptr; }

    /// Null unless the run is saved.
    RunSaver* saver() const { return saver_.get(); }

    /// Moves the camera, which keeps moving while the game is paused.
    virtual void update_camera(const Settings& settings, float aspect, float seconds);
    RenderScene render_scene(const Settings& settings) const;
    const LocalPlayers& local_players() const { return presentation_.local_players(); }
    const PlayerView& primary_player() const { return local_players().primary_in(view_); }
    /// Returns and clears each seat's rumble strength.
    std::array<float, max_players> take_rumble() { return std::exchange(presentation_.vfx.rumble, {}); }
    const View& view() const { return view_; }
    Presentation& presentation() { return presentation_; }

protected:
    Session(std::shared_ptr<const Content> content, Id<StageDef> stage, const LocalPlayers& local_players);

    /// Null if that local player has no device.
    static const Input* input_of(std::size_t local_index, const Input& input);
    ControllerContext controller_context(const Settings& settings);
    virtual float interpolation() const = 0;

    std::shared_ptr<const Content> content_;
    View view_;
    Presentation presentation_;
    std::unique_ptr<RunSaver> saver_;
};

} // namespace totality
