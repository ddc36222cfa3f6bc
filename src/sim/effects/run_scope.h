/// Evaluates formulas in a running simulation, where they can also read the target, the event and the world.
#pragma once

#include "sim/state.h"

namespace totality {

/// A base class, so that it is constructed before the scope that refers to it.
struct OwnedLoadout {
    Loadout owned_loadout;
};

class RunScope final : private OwnedLoadout, public BuildScope {
public:
    /// Everything must outlive it. The enemies that `enemies_within` visits are added to `targets`.
    RunScope(const State& state, const Content& content, const EffectContext& context, Random& random,
             std::size_t& targets);
    RunScope(const RunScope&) = delete;
    RunScope& operator=(const RunScope&) = delete;

    float read(Symbol symbol, float first, float second) const override;

    /// The target's statuses, if it lives or died in this tick.
    std::span<const StatusInstance> target_statuses() const;
    /// By rank or by affix. A boss counts.
    bool is_target_elite() const;

private:
    const float* object_variable(Id<VariableDef> id) const override;
    float read_target(Symbol symbol) const;
    float read_event(Symbol symbol) const;
    float read_test(Symbol symbol) const;
    int count_enemies(float radius) const;

    const State& state_;
    const EffectContext& context_;
    const Player& player_;
    Random& random_;
    std::size_t& targets_;
};

/// Evaluates a formula without changing the run: any random numbers are drawn from a copy of its stream.
float evaluate_in_run(const Formula& formula, const State& state, const Content& content, const EffectContext& context);
/// Likewise calls `formula_trace`, which shows how the value was reached.
std::string trace_in_run(const Formula& formula, const State& state, const Content& content,
                         const EffectContext& context);

} // namespace totality
