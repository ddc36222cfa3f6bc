/// This machine's side of an online run. It sends inputs on time, confirms frames as they come, and predicts ahead.
#pragma once

#include "net/frame_clock.h"
#include "net/prediction.h"

namespace totality {

struct SeatInput {
    SeatMode mode = SeatMode::human;
    Command command;
};
/// Called once a tick. Returns an input for each local player.
using InputSource = std::function<std::vector<SeatInput>()>;

/// The real time that one drawn frame may spend on the simulation.
struct TickBudget {
    double predict_ms = 6;   ///< what does not fit becomes input delay
    double catch_up_ms = 40; ///< for confirmed frames, after joining or a stall
};

struct FrameChecksum {
    FrameNumber frame = 0;
    Hash hash;
};

class OnlineRun {
public:
    /// Further behind than this, it shows no events and makes no inputs, so a bot stands in.
    static constexpr std::size_t max_frames_behind = frames_per_second;

    OnlineRun(std::unique_ptr<ConfirmedRun> confirmed, MemberId self, ExecutionOptions execution, TickBudget budget);

    // For the peer

    /// Says which frame the confirmed state includes, after it was started or restored.
    void resume_at(FrameNumber frame);
    /// Sends the inputs that have fallen due.
    void send_inputs(const FrameClock& clock, const InputSource& source, RelayClient& client);
    /// Takes frames from the front of the queue. Appends a checksum for each whole second.
    void confirm(std::deque<InputFrame>& frames, const FrameClock& clock, std::vector<FrameChecksum>& checksums);
    void predict(const FrameClock& clock);
    void add_action(SeatAction action) { inputs_.add_action(std::move(action)); }
    bool is_claim_pending(std::size_t local_index) const { return inputs_.is_pending<seat_action::Claim>(local_index); }
    FrameNumber confirmed_frame() const { return confirmed_frame_; }
    bool is_catching_up() const { return is_catching_up_; }
    double tick_ms() const { return tick_ms_; }

    // For players. A seat that is not local is ignored.

    void choose(PlayerId seat, OfferChoice choice);
    /// Whether the seat is local, and has an offer that has not been answered.
    bool awaits_choice(PlayerId seat) const;
    void go_on();
    void continue_after_victory();
    void mark(PlayerId seat, Vec2 position);

    ConfirmedRun& confirmed() { return *confirmed_; }
    const ConfirmedRun& confirmed() const { return *confirmed_; }
    const Prediction& prediction() const { return prediction_; }
    /// In the order of the local players. Empty until a claim has been confirmed.
    const std::vector<PlayerId>& local_seats() const { return local_seats_; }
    /// Returns and clears what there is to show.
    FrameOutput take_output() { return std::exchange(output_, {}); }
    /// Where a frame is drawn between the last two shown ticks.
    float interpolation() const { return interpolation_; }
    /// In ticks.
    int input_delay() const { return input_delay_; }
    /// How many drawn frames have stalled because the relay's frames were late.
    int held_frames() const { return held_frames_; }

private:
    std::optional<std::size_t> local_index_of(PlayerId seat) const;
    int affordable_depth() const;
    FrameNumber target_frame(const FrameClock& clock) const { return clock.frame() - input_delay_; }

    std::unique_ptr<ConfirmedRun> confirmed_;
    MemberId self_;
    TickBudget budget_;
    InputLog inputs_;
    Prediction prediction_;
    std::vector<PlayerId> local_seats_;
    FrameOutput output_;

    FrameNumber confirmed_frame_ = 0;
    std::optional<FrameNumber> input_frame_;     ///< of the last input
    std::optional<FrameNumber> previous_target_; ///< of the last prediction
    FrameNumber shown_frame_ = 0;
    bool is_catching_up_ = false;
    double tick_ms_ = 0; ///< a moving average
    int input_delay_ = 0;
    int held_frames_ = 0;
    float interpolation_ = 1;
};

} // namespace totality
