#include "net/input_log.h"

namespace totality {
namespace {

/// Fewer than the relay will queue, and than a sequence number can tell apart. Later actions wait their turn.
constexpr std::size_t max_batches_in_flight = 200;

} // namespace

to_relay::Input InputLog::make_input(FrameNumber frame, std::vector<SeatControls> controls) {
    to_relay::Input input{static_cast<std::uint16_t>(frame), encode_controls(controls)};
    while (!controls_.empty() && controls_.back().first >= frame) controls_.pop_back();
    controls_.emplace_back(frame, std::move(controls));
    if (unsent_.empty() || batches_.size() >= max_batches_in_flight) return input;

    // A batch ends at a claim, since two would not fit in an event.
    ActionBatch batch{next_sequence_++};
    for (const SeatAction& action : unsent_) {
        batch.actions.push_back(action);
        if (batch.actions.size() == ActionBatch::max_actions || std::holds_alternative<seat_action::Claim>(action.what))
            break;
    }
    unsent_.erase(unsent_.begin(), unsent_.begin() + std::ssize(batch.actions));
    input.event = encode_actions(batch);
    batches_.emplace_back(frame, std::move(batch));
    return input;
}

void InputLog::confirm(FrameNumber frame, std::string_view event) {
    while (controls_.size() > 1 && controls_[1].first <= frame + 1) controls_.pop_front();
    if (event.empty()) return;
    const auto found = std::ranges::find(batches_, static_cast<std::uint8_t>(event.front()),
                                         [](const auto& sent) { return sent.second.sequence; });
    if (found != batches_.end()) batches_.erase(batches_.begin(), found + 1);
}

void InputLog::fill_command(FrameNumber frame, FrameNumber first_predicted, std::size_t local_index,
                            Command& command) const {
    const auto later = std::ranges::find_if(controls_, [&](const auto& sent) { return sent.first > frame; });
    if (later == controls_.begin()) return;
    const std::vector<SeatControls>& seats = std::prev(later)->second;
    if (local_index >= seats.size() || seats[local_index].mode != SeatMode::human) return;
    unpack_controls(seats[local_index].held, command);
    for (const auto& [meant_for, batch] : batches_)
        for (const SeatAction& action : batch.actions)
            if (const auto* press = std::get_if<seat_action::Press>(&action.what);
                press != nullptr && action.local_index == local_index && std::max(meant_for, first_predicted) == frame)
                add_presses(*press, command);
}

} // namespace totality
