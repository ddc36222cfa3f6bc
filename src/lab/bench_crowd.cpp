#include "lab/bench_crowd.h"

#include "core/quantile.h"
#include "core/timing.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/crowd/crowd_setup.h"
#include "sim/crowd/crowd_step.h"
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
        for (const Vec2 position : now) {
            const TcBodyDef def{to_crowd(position)};
            check_crowd(tc_body_create(bodies.crowd(), &def, nullptr));
        }
        check_crowd(tc_crowd_sort(bodies.crowd(), nullptr));

        for (std::uint32_t i : nearest_to(target, now, (now.size() + 9) / 10)) {
            const auto is_other = [](void* own, TcBodyId id, std::uint32_t) {
                return id.slot != *static_cast<std::uint32_t*>(own);
            };
            TcHit hit{};
            check_crowd(tc_query_nearest(bodies.crowd(), to_crowd(now[i]), 2 * chase::radius, is_other, &i, &hit));
            const float closest = from_crowd(hit.id) ? hit.distance : 2 * chase::radius;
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
      workers_(execution) {
    configure_crowd(enemies_, content_, {});
    // Every disc is in view, so none steers less often or sleeps. On open ground there is no route to find.
    TcSettings settings{};
    check_crowd(tc_crowd_get_settings(enemies_.bodies.crowd(), &settings));
    settings.near_distance = settings.sleep_distance = 1e6F;
    settings.flow_radius = 0;
    check_crowd(tc_crowd_set_settings(enemies_.bodies.crowd(), &settings));
    for (const Vec2 start : start_positions)
        spawn_now(enemies_, {Id<EnemyDef>::at(0), start}, content_.enemies.defs.front(), now_);
}

void GameCrowdSolver::step(Vec2 target) {
    target_player_.front().position = target;
    enemies_.bodies.sort(workers_);
    move_crowd(enemies_, {}, content_.enemies, {terrain_, target_player_, now_}, now_, workers_);
    ++now_;
}

std::vector<Vec2> GameCrowdSolver::positions() const {
    std::vector<Vec2> found(enemies_.slots.size());
    for (std::uint32_t slot = 0; slot < found.size(); ++slot)
        found[slot] = enemies_.position(enemies_.bodies.handle_in(slot));
    return found;
}

Chase::Chase(CrowdSolver& solver, Tick warm_up) : solver_(solver) {
    while (now_ < warm_up) step();
}

void Chase::step() {
    solver_.step(chase::target_at(now_));
    ++now_;
}

void Chase::time(Tick duration) {
    for (int i = 0; i < duration.count; ++i) times_.push_back(milliseconds_for([&] { step(); }));
}

// Quality is measured only after timing, because measuring between steps would evict the caches and let the worker
// threads sleep.
CrowdBenchResult Chase::finish() {
    CrowdQuality quality;
    std::vector<Vec2> earlier = solver_.positions();
    step();
    std::vector<Vec2> before = solver_.positions();
    for (const Tick last = now_ + chase::timed; now_ < last;) {
        const Vec2 target = chase::target_at(now_);
        step();
        std::vector<Vec2> after = solver_.positions();
        quality.sample(target, earlier, before, after);
        earlier = std::exchange(before, std::move(after));
    }

    const auto samples = static_cast<double>(quality.overlaps.size());
    return {.enemies = static_cast<int>(before.size()),
            .median_ms = quantile(times_, 0.5F),
            .p99_ms = quantile(times_, 0.99F),
            .overlap_mean =
                static_cast<float>(std::accumulate(quality.overlaps.begin(), quality.overlaps.end(), 0.0) / samples),
            .overlap_p99 = quantile(quality.overlaps, 0.99F),
            .jitter = static_cast<float>(static_cast<double>(quality.reversals) / samples),
            .core_speed = static_cast<float>(quality.travelled / samples * ticks_per_second)};
}

CrowdBenchResult bench_crowd(int enemies, const RulesDef& rules, ExecutionOptions execution) {
    GameCrowdSolver solver{chase::starting_positions(enemies), rules, execution};
    Chase run{solver, chase::warm_up};
    run.time(chase::timed);
    CrowdBenchResult result = run.finish();
    result.threads = solver.workers().threads();
    result.simd = simd_name(execution.simd);
    result.state_hash = bodies_hash(solver.bodies()).text();
    return result;
}

Value report(const CrowdBenchResult& result) {
    return encode(result, IdRegistry{});
}

} // namespace totality
