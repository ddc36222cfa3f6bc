/// One run, from the outside: Commands in, Views and Events out.
#pragma once

#include "runner/summary.h"
#include "sim/observe.h"
#include "sim/tick.h"

namespace totality {

class Run {
public:
    /// The content must outlive the run.
    Run(const Content& content, const Setup& setup, Execution execution = {});
    /// Takes up a state that has been checked.
    Run(const Content& content, RunId id, State state, Summary log, Execution execution = {});

    /// One Command for each player. The events are good until the next step.
    const Events& step(std::span<const Command> commands);

    void observe(float radius, View& view) const;
    void observe(DebugView& view) const;
    /// Each step writes to it, until another is given. It may be null.
    void attach(Probe* probe) { scratch_.probe = probe; }

    const Content& content() const { return content_; }
    const StageDef& stage() const { return content_.stages[state_.setup.stage]; }
    const Terrain& terrain() const { return state_.terrain; }
    RunId id() const { return id_; }
    Tick now() const { return state_.now; }
    Outcome outcome() const { return state_.outcome; }
    /// Whether it is won, and its stage lets it be played on.
    bool may_go_on() const;

    /// Only what `note_step` keeps.
    const Summary& log() const { return log_; }
    Summary summary() const;

    /// For reports and tests. Whatever plays or draws the game uses Views.
    const State& state() const { return state_; }

private:
    const Content& content_;
    RunId id_;
    State state_;
    Scratch scratch_;
    Summary log_;
};

} // namespace totality
