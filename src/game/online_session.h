/// An online run as this machine plays and shows it. The `Peer` steps it, whatever screen is open.
#pragma once

#include "game/session.h"
#include "net/online_bots.h"

namespace totality {

class OnlineSession final : public Session {
public:
    /// The run must have a local seat. With a `skill`, bots play this machine's seats.
    OnlineSession(std::shared_ptr<OnlineRun> run, std::optional<Skill> skill);
    ~OnlineSession() override { shared_->confirmed().remove_recorders(); }

    /// The writer must outlive this.
    void enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks);

    // Each frame calls these in order, the first only if the players are in control.
    void advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues) override;
    /// Called once for each tick that has fallen due.
    std::vector<SeatInput> take_inputs(const Settings& settings, bool is_in_menu);
    void present(float seconds, std::vector<Cue>& cues);

    void choose(PlayerId seat, OfferChoice choice) override { shared_->choose(seat, choice); }
    void continue_after_victory() override { shared_->continue_after_victory(); }
    bool awaits_choice(PlayerId seat) const override { return is_human(seat.index) && shared_->awaits_choice(seat); }

    const Run& run() const override { return shared_->confirmed().run(); }
    bool has_human_player() const override { return !bots_; }
    const Crosshair* crosshair(PlayerId seat) const override;
    const std::shared_ptr<OnlineRun>& shared() const { return shared_; }

private:
    struct Seat {
        PlayerController controller;
        bool has_device = false;
        bool wants_mark = false;
    };

    void observe();
    float interpolation() const override { return shared_->interpolation(); }

    std::shared_ptr<OnlineRun> shared_;
    std::optional<OnlineBots> bots_;
    std::vector<Seat> seats_;
    bool has_input_ = false; ///< in this frame
};

} // namespace totality
