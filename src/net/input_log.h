/// This machine's inputs, from when they are made until a confirmed frame holds them. Prediction plays them.
#pragma once

#include "net/player_input.h"

#include <deque>

namespace totality {

class InputLog {
public:
    /// It goes with the next input.
    void add_action(SeatAction action) { unsent_.push_back(std::move(action)); }
    /// Notes the input for that frame, and returns its message.
    to_relay::Input make_input(FrameNumber frame, std::vector<SeatControls> controls);
    /// `event` is this member's, in that confirmed frame.
    void confirm(FrameNumber frame, std::string_view event);

    /// Sets the command of one local player for a frame that is not confirmed, if they were playing in it. A press that
    /// the relay got late is taken to be in `first_predicted`.
    void fill_command(FrameNumber frame, FrameNumber first_predicted, std::size_t local_index, Command& command) const;

    /// Whether an action of this kind by that player is on its way.
    template <class Action> bool is_pending(std::size_t local_index) const {
        const auto has_one = [&](const std::vector<SeatAction>& actions) {
            return std::ranges::any_of(actions, [&](const SeatAction& action) {
                return action.local_index == local_index && std::holds_alternative<Action>(action.what);
            });
        };
        return has_one(unsent_) ||
               std::ranges::any_of(batches_, [&](const auto& sent) { return has_one(sent.second.actions); });
    }

    /// Forgets everything, when the frames that would confirm it have been skipped.
    void clear() { *this = InputLog{next_sequence_}; }
    explicit InputLog(std::uint8_t first_sequence = 0) : next_sequence_(first_sequence) {}

private:
    std::vector<SeatAction> unsent_;
    std::deque<std::pair<FrameNumber, std::vector<SeatControls>>> controls_;
    std::deque<std::pair<FrameNumber, ActionBatch>> batches_;
    std::uint8_t next_sequence_;
};

} // namespace totality
