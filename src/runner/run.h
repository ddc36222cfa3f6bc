/// One run, from the outside: Commands in, Views and Events out.
#pragma once

#include "sim/observe.h"
#include "sim/tick.h"

namespace totality {

class Run {
public:
    /// The content must outlive the run.
    Run(const Content& content, const Setup& setup, Execution execution = {})
        : content_(content), state_(new_run(content, setup)), scratch_(state_, content, execution) {}

    /// One Command for each player. The events are good until the next step.
    const Events& step(std::span<const Command> commands);

    void observe(float radius, View& view) const;

    const Content& content() const { return content_; }
    const StageDef& stage() const { return content_.stages[state_.setup.stage]; }
    const Terrain& terrain() const { return state_.terrain; }
    Tick now() const { return state_.now; }
    Outcome outcome() const { return state_.outcome; }

    /// For reports and tests. Whatever plays or draws the game uses Views.
    const State& state() const { return state_; }

private:
    const Content& content_;
    State state_;
    Scratch scratch_;
};

} // namespace totality
