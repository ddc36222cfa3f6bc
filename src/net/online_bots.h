/// Bots that play this machine's seats as people would: they see the prediction, and their inputs cross the network.
#pragma once

#include "net/online_run.h"

namespace totality {

class OnlineBots {
public:
    /// `endless` bots continue after a victory.
    explicit OnlineBots(Skill skill, bool endless = false) : skill_(skill), endless_(endless) {}

    /// Call once a tick, always with the same run.
    std::vector<SeatInput> decide(const OnlineRun& run);

private:
    Skill skill_;
    bool endless_;
    std::optional<BotParty> party_;
};

} // namespace totality
