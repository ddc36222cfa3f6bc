/// Plays one run of a sweep and collects its metrics.
#pragma once

#include "bot/party.h"
#include "lab/sweep/result.h"
#include "lab/sweep/sweep_plan.h"
#include "runner/run.h"

namespace totality {

/// Called after each step. Returns the frame time in milliseconds if it rendered a frame.
using FrameCallback = std::function<std::optional<float>(const Run&, std::span<const Command>, const Events&)>;

/// Has bots play a run, one step at a time.
class RunMeasurer {
public:
    /// `run` must be newly created from `arm`. Both must outlive this.
    RunMeasurer(Run& run, const Arm& arm, Tick until, FrameCallback on_frame);
    ~RunMeasurer();

    bool is_over() const { return !bots_.wants_to_continue(run_) || run_.now() >= until_; }
    void step();
    /// Call once, when the run is over.
    RunResult finish();

private:
    struct MetricsCollector;

    Run& run_;
    Tick until_;
    FrameCallback on_frame_;
    BotParty bots_;
    Tick interval_end_ = ticks(Interval::seconds);
    std::unique_ptr<MetricsCollector> collector_;
};

/// Runs a `RunMeasurer` to its end.
RunResult measure_run(Run& run, const Arm& arm, Tick until, const FrameCallback& on_frame = {});

} // namespace totality
