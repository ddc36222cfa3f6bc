#include "net/online_bots.h"

namespace totality {

std::vector<SeatInput> OnlineBots::decide(const OnlineRun& run) {
    const Run& confirmed = run.confirmed().run();
    if (!party_) party_.emplace(skill_, max_players, confirmed.content(), confirmed.state().config.seed);
    SeatSet seats;
    for (const PlayerId seat : run.local_seats()) seats.set(seat.index);
    const std::span<const Command> commands = party_->decide(run.prediction(), PlayerId::at(0), seats);
    std::vector<SeatInput> inputs;
    for (const PlayerId seat : run.local_seats()) {
        Command& command = inputs.emplace_back(SeatInput{.command = commands[seat.index]}).command;
        command.continue_run = command.continue_run && endless_;
    }
    return inputs;
}

} // namespace totality
