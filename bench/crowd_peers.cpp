// Runs the game's crowd step, the textbook step and Box2D on the same chase, on one thread, and prints the ratios.
// Then it times the whole tick with ten times as many.
// Usage: crowd_peers [ENEMIES]

#include "content/loading/load_content.h"
#include "lab/bench_crowd.h"
#include "lab/bench_tick.h"
#include "platform/process.h"

#include <charconv>
#include <unordered_map>

#include <box2d/box2d.h>
#include <fmt/core.h>

namespace totality {
namespace {

/// A hash map of 1 m cells, rebuilt each tick; seek plus inverse-square separation over 3 x 3 cells.
class TextbookSolver final : public CrowdSolver {
public:
    explicit TextbookSolver(std::span<const Vec2> starts) {
        for (const Vec2 start : starts) discs_.push_back({start});
    }

    void step(Vec2 target) override {
        cells_.clear();
        for (Disc& disc : discs_) cells_[key(tile_at(disc.position))].push_back(&disc);
        for (Disc& disc : discs_)
            disc.velocity = clamp_length(
                normalize_or(target - disc.position, Vec2{}) * chase::speed + separation(disc) * 2, chase::speed);
        for (Disc& disc : discs_) disc.position += disc.velocity * tick_seconds;
    }

    std::vector<Vec2> positions() const override {
        std::vector<Vec2> found(discs_.size());
        std::ranges::transform(discs_, found.begin(), &Disc::position);
        return found;
    }

private:
    struct Disc {
        Vec2 position;
        Vec2 velocity;
    };

    static std::int64_t key(Tile cell) { return std::int64_t{cell.y} * 100003 + cell.x; }

    Vec2 separation(const Disc& disc) const {
        Vec2 sum;
        for (int y = -1; y <= 1; ++y) {
            for (int x = -1; x <= 1; ++x) {
                const auto cell = cells_.find(key(tile_at(disc.position) + Tile{x, y}));
                if (cell == cells_.end()) continue;
                for (const Disc* other : cell->second) {
                    const Vec2 offset = disc.position - other->position;
                    if (const float squared = length_squared(offset); squared > 0 && squared < 1)
                        sum += offset / squared;
                }
            }
        }
        return sum;
    }

    std::vector<Disc> discs_;
    std::unordered_map<std::int64_t, std::vector<Disc*>> cells_;
};

/// Frictionless rigid discs, given the seek as their velocity each tick, at Box2D's recommended iterations.
class Box2dSolver final : public CrowdSolver {
public:
    explicit Box2dSolver(std::span<const Vec2> starts) {
        b2CircleShape circle;
        circle.m_radius = chase::radius;
        for (const Vec2 start : starts) {
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.fixedRotation = true;
            def.position = {start.x, start.y};
            bodies_.push_back(world_.CreateBody(&def));
            bodies_.back()->CreateFixture(&circle, 1)->SetFriction(0);
        }
    }

    void step(Vec2 target) override {
        for (b2Body* body : bodies_) {
            const Vec2 velocity = normalize_or(target - position_of(body), Vec2{}) * chase::speed;
            body->SetLinearVelocity({velocity.x, velocity.y});
        }
        world_.Step(tick_seconds, 8, 3);
    }

    std::vector<Vec2> positions() const override {
        std::vector<Vec2> found(bodies_.size());
        std::ranges::transform(bodies_, found.begin(), position_of);
        return found;
    }

private:
    static Vec2 position_of(const b2Body* body) { return {body->GetPosition().x, body->GetPosition().y}; }

    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
};

void compare(int enemies) {
    constexpr Tick short_warm_up{300}; // Box2D would take minutes over the full one, and only grows slower
    const std::vector<Vec2> starts = chase::starting_positions(enemies);
    const CrowdBenchResult ours = bench_crowd(enemies, {}, {.threads = 1});
    const auto print = [&](std::string_view name, const CrowdBenchResult& result) {
        fmt::print("{:<22}{:>10.3f}{:>9.1f}x{:>10.3f}{:>9.1f}%{:>12.2f}\n", name, result.median_ms,
                   result.median_ms / ours.median_ms, result.overlap_mean, 100 * result.jitter, result.core_speed);
    };

    fmt::print("{} discs, one thread\n{:<22}{:>10}{:>10}{:>10}{:>10}{:>12}\n", enemies, "Step", "ms a tick", "Ratio",
               "Overlap", "Jitter", "Core, m/s");
    print("Totality, " + ours.simd, ours);
    print("Totality, scalar", bench_crowd(enemies, {}, {1, Simd::scalar}));
    TextbookSolver textbook{starts};
    const CrowdBenchResult textbook_result = measure_solver(textbook, chase::warm_up);
    print("Textbook", textbook_result);
    Box2dSolver rigid{starts};
    print("Box2D", measure_solver(rigid, short_warm_up));
    Diagnostics diagnostics;
    const std::vector<std::filesystem::path> folders{program_folder() / "content"};
    const std::optional<Content> content = load_content(folders, diagnostics);
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
    if (!content) return;
    const RulesDef& rules = content->rules();
    const int horde = std::min(10 * enemies, static_cast<int>(max_enemy_population));
    const TickBenchResult full_tick =
        bench_tick(*content, {rules.bench.stage, {rules.character}}, horde, {.threads = 2}, {3600});
    fmt::print("\nA whole tick of {} on two threads: {:.3f} ms, {:.2f} times the textbook's step\n", horde,
               full_tick.median_ms, full_tick.median_ms / textbook_result.median_ms);
}

} // namespace
} // namespace totality

int main(int count, char** arguments) {
    const std::string_view text = count > 1 ? arguments[1] : "10000";
    int enemies = 0;
    if (count > 2 || std::from_chars(text.begin(), text.end(), enemies).ptr != text.end() || enemies < 1 ||
        enemies > totality::max_enemy_population) {
        std::fputs("usage: crowd_peers [ENEMIES], from 1 to 1000000\n", stderr);
        return 2;
    }
    totality::compare(enemies);
}
