#include "lab/bench_crowd.h"

#include "core/quantile.h"
#include "core/timing.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/state.h"

#include <numeric>

namespace totality {
namespace {

constexpr float area_per_disc = 1.5F;
constexpr float circuit_radius = 15;
constexpr float target_speed = 4;

float crowd_radius(std::size_t count) {
    return std::sqrt(area_per_disc * static_cast<float>(count) / pi);
}

/// The indices of the `count` points nearest to `centre`.
std::vector<std::uint32_t> nearest_to(Vec2 centre, std::span<const Vec2> points, std::size_t count) {
    std::vector<std::uint32_t> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    const auto cut = order.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::nth_element(order, cut, {}, [&](std::uint32_t i) {
        return std::pair{length_squared(points[i] - centre), i};
    });
    order.erase(cut, order.end());
    std::ranges::sort(order);
    return order;
}

struct CrowdQuality {
    std::vector<float> overlaps;
    double travelled = 0;
    std::size_t reversals = 0;

    void sample(Vec2 target, std::span<const Vec2> earlier, std::span<const Vec2> before, std::span<const Vec2> now) {
        Bodies bodies;
        for (std::size_t i = 0; i < now.size(); ++i)
            add_body(bodies, static_cast<std::uint32_t>(i), now[i], chase::radius, 1);
        std::vector<std::uint32_t> rows(now.size());
        SpatialGrid grid{now.size()};
        grid.sort(bodies, rows, 0, Workers{{.threads = 1}});

        for (const std::uint32_t i : nearest_to(target, now, (now.size() + 9) / 10)) {
            float closest = 2 * chase::radius;
            grid.for_each_near(disc(now[i], chase::radius), [&](std::size_t row) {
                if (row != rows[i]) closest = std::min(closest, distance(now[i], bodies.position(row)));
            });
            overlaps.push_back(1 - closest / (2 * chase::radius));

            const Vec2 last = before[i] - earlier[i];
            const Vec2 step = now[i] - before[i];
            travelled += length(step);
            if (length(step) > 0.001F && dot(step, last) < -0.5F * length(step) * length(last)) ++reversals;
        }
    }
};

} // namespace

std::vector<Vec2> chase::starting_positions(int count) {
    const float pitch = std::sqrt(area_per_disc);
    const int half = static_cast<int>(crowd_radius(count) / pitch) + 2;
    std::vector<Vec2> lattice;
    for (int y = -half; y <= half; ++y)
        for (int x = -half; x <= half; ++x)
            lattice.push_back(Vec2{static_cast<float>(x), static_cast<float>(y)} * pitch);

    Random random = random_stream(1, "chase");
    std::vector<Vec2> start_positions;
    for (const std::uint32_t i : nearest_to({}, lattice, count))
        start_positions.push_back(lattice[i] + random.in_ring(0, 0.2F));
    return start_positions;
}

Vec2 chase::target_at(Tick now) {
    return unit_vector(now.seconds() * target_speed / circuit_radius) * circuit_radius;
}

GameCrowdSolver::GameCrowdSolver(std::span<const Vec2> start_positions, const RulesDef& rules,
                                 ExecutionOptions execution)
    : content_{.enemies = {{"disc"}, {{.speed = chase::speed, .radius = chase::radius, .movement = {.orbit = 0}}}},
               .rule_sets = {{"game"}, {rules}}},
      terrain_(open_terrain(2 * static_cast<int>(crowd_radius(start_positions.size()) + 2 * circuit_radius))),
      workers_(execution), grid_(start_positions.size()), crowd_(start_positions.size()) {
    for (const Vec2 start : start_positions)
        spawn_now(enemies_, {Id<EnemyDef>::at(0), start}, content_.enemies.defs.front(), now_);
}

void GameCrowdSolver::step(Vec2 target) {
    constexpr AiLod all_in_view{1e6F, 1e6F};
    target_player_.front().position = target;
    grid_.sort(enemies_.bodies, enemies_.rows, content_.rules().crowd.gap, workers_);
    steer_horde(enemies_, {content_, terrain_, target_player_, flow_fields_, all_in_view, now_}, stragglers_, workers_);
    crowd_.plan(enemies_.bodies, grid_, {}, content_.rules().crowd, workers_);
    move_bodies(enemies_.bodies, enemies_.locomotion, terrain_, workers_);
    ++now_;
}

std::vector<Vec2> GameCrowdSolver::positions() const {
    std::vector<Vec2> found;
    found.reserve(enemies_.rows.size());
    for (const std::uint32_t row : enemies_.rows) found.push_back(enemies_.bodies.position(row));
    return found;
}

CrowdBenchResult measure_solver(CrowdSolver& solver, Tick warm_up) {
    Tick now;
    for (; now < warm_up; ++now) solver.step(chase::target_at(now));
    // Time first and measure quality afterwards: measuring between steps would evict the caches and let the worker
    // threads sleep.
    std::vector<float> times;
    for (; now < warm_up + chase::timed; ++now)
        times.push_back(milliseconds_for([&] { solver.step(chase::target_at(now)); }));

    CrowdQuality quality;
    std::vector<Vec2> earlier = solver.positions();
    solver.step(chase::target_at(now));
    std::vector<Vec2> before = solver.positions();
    for (const Tick last = ++now + chase::timed; now < last; ++now) {
        solver.step(chase::target_at(now));
        std::vector<Vec2> after = solver.positions();
        quality.sample(chase::target_at(now), earlier, before, after);
        earlier = std::exchange(before, std::move(after));
    }

    const auto samples = static_cast<double>(quality.overlaps.size());
    return {.enemies = static_cast<int>(before.size()),
            .median_ms = quantile(times, 0.5F),
            .p99_ms = quantile(times, 0.99F),
            .overlap_mean =
                static_cast<float>(std::accumulate(quality.overlaps.begin(), quality.overlaps.end(), 0.0) / samples),
            .overlap_p99 = quantile(quality.overlaps, 0.99F),
            .jitter = static_cast<float>(static_cast<double>(quality.reversals) / samples),
            .core_speed = static_cast<float>(quality.travelled / samples * ticks_per_second)};
}

CrowdBenchResult bench_crowd(int enemies, const RulesDef& rules, ExecutionOptions execution) {
    GameCrowdSolver solver{chase::starting_positions(enemies), rules, execution};
    CrowdBenchResult result = measure_solver(solver, chase::warm_up);
    result.threads = solver.workers().threads();
    result.simd = execution.simd == Simd::best ? best_simd_name() : "scalar";
    result.state_hash = bodies_hash(solver.bodies()).text();
    return result;
}

Value report(const CrowdBenchResult& result) {
    return encode(result, IdRegistry{});
}

} // namespace totality
