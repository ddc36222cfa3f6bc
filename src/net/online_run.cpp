#include "net/online_run.h"

#include "core/timing.h"

namespace totality {
namespace {

constexpr int max_prediction_depth = 45;
/// While no frames come, each drawn frame predicts only one more tick, so it can go this much deeper.
constexpr int stall_depth = 30;
/// After a stall on this machine, older ticks get no input.
constexpr FrameNumber max_inputs_at_once = 8;

} // namespace

OnlineRun::OnlineRun(std::unique_ptr<ConfirmedRun> confirmed, MemberId self, ExecutionOptions execution,
                     TickBudget budget)
    : confirmed_(std::move(confirmed)), self_(self), budget_(budget), prediction_(*confirmed_, inputs_, execution) {}

void OnlineRun::resume_at(FrameNumber frame) {
    confirmed_frame_ = shown_frame_ = frame;
    local_seats_ = confirmed_->roster().seats_of(self_);
    input_frame_.reset();
    previous_target_.reset();
    inputs_.clear();
    prediction_.reset();
    output_ = {};
}

std::optional<std::size_t> OnlineRun::local_index_of(PlayerId seat) const {
    const auto found = std::ranges::find(local_seats_, seat);
    return found == local_seats_.end() ? std::nullopt : std::optional<std::size_t>{found - local_seats_.begin()};
}

bool OnlineRun::awaits_choice(PlayerId seat) const {
    const std::optional<std::size_t> local_index = local_index_of(seat);
    return local_index && confirmed_->run().state().offers[seat.index].player &&
           !inputs_.is_pending<seat_action::Choose>(*local_index);
}

void OnlineRun::choose(PlayerId seat, OfferChoice choice) {
    if (!awaits_choice(seat)) return;
    const int serial = confirmed_->run().state().offers[seat.index].serial;
    add_action({*local_index_of(seat), seat_action::Choose{static_cast<std::uint16_t>(serial), choice}});
}

void OnlineRun::go_on() {
    add_action({0, seat_action::ForceChoices{}});
}

void OnlineRun::continue_after_victory() {
    add_action({0, seat_action::Press{.continue_run = true}});
}

void OnlineRun::mark(PlayerId seat, Vec2 position) {
    if (const std::optional<std::size_t> local_index = local_index_of(seat))
        add_action({*local_index, seat_action::Mark::at(position)});
}

void OnlineRun::send_inputs(const FrameClock& clock, const InputSource& source, RelayClient& client) {
    if (!clock.is_set() || is_catching_up_) return;
    const FrameNumber last = clock.frame();
    if (input_frame_ && *input_frame_ > last + max_inputs_at_once) input_frame_.reset(); // the clock has jumped back
    for (FrameNumber frame = std::max(input_frame_.value_or(last - 1), last - max_inputs_at_once) + 1; frame <= last;
         ++frame) {
        std::vector<SeatInput> seats = source();
        seats.resize(local_seats_.size(), {SeatMode::in_menu});
        std::vector<SeatControls> controls;
        for (const auto& [mode, command] : seats) {
            if (command.ability || command.potion || command.continue_run)
                add_action(
                    {controls.size(), seat_action::Press{command.ability, command.potion, command.continue_run}});
            if (command.choice) choose(local_seats_[controls.size()], *command.choice);
            controls.push_back({mode, pack_controls(command)});
        }
        client.send(inputs_.make_input(frame, std::move(controls)));
        input_frame_ = frame;
    }
}

void OnlineRun::confirm(std::deque<InputFrame>& frames, const FrameClock& clock,
                        std::vector<FrameChecksum>& checksums) {
    const auto is_due = [&] {
        return !frames.empty() && (!clock.is_set() || frames.front().number <= target_frame(clock));
    };
    FrameOutput made;
    for (double spent_ms = 0; spent_ms < budget_.catch_up_ms && is_due(); frames.pop_front()) {
        const InputFrame& frame = frames.front();
        const Tick before = confirmed_->run().now();
        made.events.clear();
        const double taken_ms = milliseconds_for([&] { confirmed_->apply(frame, made); });
        spent_ms += taken_ms;
        // One slow tick, as when the process is interrupted, must not shorten the prediction.
        if (confirmed_->run().now() != before) tick_ms_ += (std::min(taken_ms, 3 * tick_ms_ + 0.5) - tick_ms_) / 32;
        confirmed_frame_ = frame.number;
        inputs_.confirm(frame.number, frame.members[self_.index].event);
        local_seats_ = confirmed_->roster().seats_of(self_);
        if (frames.size() > max_frames_behind)
            prediction_.reset();
        else
            prediction_.on_confirmed(made.events, local_seats_, output_.events);
        if (frame.number % frames_per_second == 0) checksums.push_back({frame.number, confirmed_->checksum()});
    }
    output_.marks.insert(output_.marks.end(), made.marks.begin(), made.marks.end());
    is_catching_up_ = is_due() && frames.size() > max_frames_behind;
}

int OnlineRun::affordable_depth() const {
    return static_cast<int>(
        std::clamp(budget_.predict_ms / std::max(tick_ms_, 1e-3) - 1, 0.0, 1.0 * max_prediction_depth));
}

void OnlineRun::predict(const FrameClock& clock) {
    if (!clock.is_set()) return prediction_.predict(confirmed_frame_, confirmed_frame_, local_seats_, output_.events);
    const int depth = affordable_depth();
    // Each change shows as a hitch, so small ones are not made.
    if (const int delay = std::max(static_cast<int>(std::ceil(clock.lead())) - depth, 0);
        std::abs(delay - input_delay_) > 1 || (delay == 0 && depth > clock.lead() + 2))
        input_delay_ = delay;

    const FrameNumber wanted = target_frame(clock);
    // After a pause the lead is regained at double speed, and not in one jump.
    const FrameNumber passed =
        std::max<FrameNumber>(wanted - std::exchange(previous_target_, wanted).value_or(wanted), 0);
    const FrameNumber eased = std::clamp(wanted, shown_frame_, shown_frame_ + 2 * passed);
    const FrameNumber deepest = confirmed_frame_ + (depth > 0 && !is_catching_up_ ? depth + stall_depth : 0);
    prediction_.predict(confirmed_frame_, std::min(eased, deepest), local_seats_, output_.events);
    if (passed > 0 && shown_frame_ >= deepest && confirmed_->is_ticking()) ++held_frames_;
    shown_frame_ = prediction_.frame();
    interpolation_ = shown_frame_ == wanted && confirmed_->is_ticking() ? clock.fraction() : 1;
}

} // namespace totality
