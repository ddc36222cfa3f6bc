/// The crowd benchmark: discs chase a target that runs in a circle. docs/performance.md gives the method.
#pragma once

#include "core/workers.h"
#include "schema/value.h"
#include "sim/ai/navigation.h"

namespace totality {

namespace chase {

constexpr float radius = 0.4F;
constexpr float speed = 3;
constexpr Tick warm_up{2400};
constexpr Tick timed{120};

/// A jittered lattice that fills a circle, with one disc per 1.5 m².
std::vector<Vec2> starting_positions(int count);

Vec2 target_at(Tick now);

} // namespace chase

/// An algorithm that moves the discs.
class CrowdSolver {
public:
    virtual ~CrowdSolver() = default;
    virtual void step(Vec2 target) = 0;

    /// In the same order as the starting positions.
    virtual std::vector<Vec2> positions() const = 0;
};

/// The game's own grid sort, steering and crowd step.
class GameCrowdSolver final : public CrowdSolver {
public:
    GameCrowdSolver(std::span<const Vec2> start_positions, const RulesDef& rules, ExecutionOptions execution);
    void step(Vec2 target) override;
    std::vector<Vec2> positions() const override;

    const Bodies& bodies() const { return enemies_.bodies; }
    const Workers& workers() const { return workers_; }

private:
    Content content_;
    Terrain terrain_;
    Enemies enemies_;
    Workers workers_;
    std::array<Player, 1> target_player_;
    Tick now_;
};

struct CrowdBenchResult {
    int enemies = 0;
    int threads = 1;
    std::string simd;
    float median_ms = 0;
    float p99_ms = 0;
    float overlap_mean = 0;
    float overlap_p99 = 0;
    float jitter = 0;
    float core_speed = 0;
    std::string state_hash;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemies>("enemies"),
                          field<&S::threads>("threads"),
                          field<&S::simd>("simd"),
                          field<&S::median_ms>("median_ms"),
                          field<&S::p99_ms>("p99_ms"),
                          field<&S::overlap_mean>("overlap_mean"),
                          field<&S::overlap_p99>("overlap_p99"),
                          field<&S::jitter>("jitter"),
                          field<&S::core_speed>("core_speed"),
                          field<&S::state_hash>("state_hash")};
    }
};

/// One solver's run of the chase. A benchmark can interleave several.
class Chase {
public:
    Chase(CrowdSolver& solver, Tick warm_up);

    /// Runs that many more ticks, and records their times.
    void time(Tick duration);
    /// Measures overlap, jitter and speed in the core, which is the 10% of discs nearest the target.
    CrowdBenchResult finish();

private:
    void step();

    CrowdSolver& solver_;
    Tick now_;
    std::vector<float> times_;
};

/// Runs the whole benchmark on the game's solver.
CrowdBenchResult bench_crowd(int enemies, const RulesDef& rules, ExecutionOptions execution);

Value report(const CrowdBenchResult& result);

} // namespace totality
