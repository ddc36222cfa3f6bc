/// The public interface to one run of the simulation: commands in, views and events out.
#pragma once

#include "protocol/player_setup.h"
#include "runner/run_summary.h"
#include "sim/build_view.h"
#include "sim/tick.h"

namespace totality {

/// Random, and small enough for any reader of JSON to hold exactly.
RunId new_run_id();

class Run {
public:
    /// The content must outlive the run.
    Run(const Content& content, const RunConfig& config, ExecutionOptions execution = {});
    /// Resumes from a state that has already been validated.
    Run(const Content& content, RunId id, State state, RunSummary log, ExecutionOptions execution = {});

    /// Takes one `Command` per player. The events are valid until the next step.
    const Events& step(std::span<const Command> commands);

    // No command holds the next three changes, so a recorder must be restarted around each.
    /// See `join_run`.
    void join(PlayerId seat, const PlayerSetup& setup, CameraId camera);
    void set_camera(PlayerId seat, CameraId camera) { state_.players[seat.index].camera = camera; }
    /// Takes another machine's state and log of the same run, which have been validated and have no fewer players.
    void restore(State state, RunSummary log);

    /// The player whose profile the run is recorded in. Each machine of an online run has its own.
    const Player& owner() const { return state_.players[log_.seat.index]; }
    void set_owner(PlayerId seat);

    void observe(float radius, View& view) const;
    void observe(DebugView& view) const;
    /// Every later step writes its profiling data here. May be null.
    void attach(TickProfile* tick_profile) { scratch_.profile = tick_profile; }
    void attach(TriggerLog* log) { scratch_.trigger_log = log; }

    const Content& content() const { return content_; }
    const StageDef& stage() const { return content_.stages[state_.config.stage]; }
    const Terrain& terrain() const { return state_.terrain; }
    RunId id() const { return id_; }
    Tick now() const { return state_.now; }
    Outcome outcome() const { return state_.outcome; }
    /// Whether the run is won and its stage allows playing on.
    bool can_continue() const;

    /// The partial summary, with only the fields that `update_summary` maintains.
    const RunSummary& log() const { return log_; }
    RunSummary summary() const;

    /// For reports and tests. Code that plays or draws the game uses views instead.
    const State& state() const { return state_; }

private:
    const Content& content_;
    RunId id_;
    State state_;
    TickScratch scratch_;
    RunSummary log_;
};

} // namespace totality
