/// Brings the simulation to a moment of a replay, a little in each frame, so that the player can play on from there.
#pragma once

#include "core/tick.h"

#include <memory>

namespace totality {

class CurrentRun;
class ReplaySimulation;

/// Every member throws `MessageError` if the moment cannot be taken over, or `FileError` if the replay is damaged.
class Takeover {
public:
    /// The run must be showing a replay, which must not be played meanwhile.
    explicit Takeover(CurrentRun& run);
    Takeover(const Takeover&) = delete;
    Takeover& operator=(const Takeover&) = delete;
    ~Takeover();

    /// Returns true once the run has been replaced with the one that was taken over, and the replay closed.
    bool advance();
    float progress() const;

private:
    CurrentRun& run_;
    Tick moment_;
    std::unique_ptr<ReplaySimulation> simulation_;
};

} // namespace totality
