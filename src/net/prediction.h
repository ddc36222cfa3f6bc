/// The predicted state: a copy of the confirmed one, stepped ahead with the local inputs that are in flight and the
/// others' last. It is what is drawn, except that deaths, offers and the outcome are shown only once confirmed.
#pragma once

#include "net/confirmed_run.h"
#include "net/input_log.h"

namespace totality {

class Prediction {
public:
    /// Both must outlive this.
    Prediction(const ConfirmedRun& confirmed, const InputLog& inputs, ExecutionOptions execution)
        : confirmed_(confirmed), inputs_(inputs), execution_(execution) {}

    /// Call after each confirmed frame, with its events. Appends those that have not been shown.
    void on_confirmed(const Events& events, std::span<const PlayerId> local_seats, Events& shown);
    /// Call when the confirmed state has changed in any other way.
    void reset();

    /// Predicts from the confirmed frame up to `target`, and appends the events of the ticks that are new.
    void predict(FrameNumber confirmed_frame, FrameNumber target, std::span<const PlayerId> local_seats, Events& shown);

    /// The frame that is shown. It is short of the target if the run stands still.
    FrameNumber frame() const { return frame_; }
    /// Players ease from where they were wrongly predicted to be.
    void observe(float radius, View& view) const;
    const Terrain& terrain() const { return confirmed_.run().terrain(); }

private:
    struct Correction {
        Vec2 offset; ///< from the predicted position to the shown one
        Vec2 step;   ///< how much the offset changed in the last tick
    };

    const State& shown_state() const { return is_ahead_ ? state_ : confirmed_.run().state(); }
    void step(FrameNumber frame, FrameNumber first_predicted, std::span<const PlayerId> local_seats);
    /// Does nothing unless the state is at the tick that was shown last.
    void measure_errors(const State& state);
    void finish_frame();

    const ConfirmedRun& confirmed_;
    const InputLog& inputs_;
    ExecutionOptions execution_;
    State state_;
    std::optional<TickScratch> scratch_; ///< made when first needed, since the largest runs may predict nothing
    bool is_ahead_ = false;              ///< `state_` follows from the confirmed state as it is now
    FrameNumber frame_ = 0;

    std::optional<Tick> shown_tick_;
    Tick events_shown_until_;
    std::vector<Vec2> shown_positions_; ///< without their corrections
    std::array<Correction, max_players> corrections_;
};

} // namespace totality
