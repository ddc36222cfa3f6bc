// Runs the game's crowd step and its peers on the same chase, on one thread, and then the whole tick beside the
// textbook step and a copy of memory. They take turns, so that a noisy machine slows them alike. Usage: crowd_peers
// [ENEMIES [TICK_ENEMIES...]]

#include "content/loading/load_content.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "lab/bench_tick.h"
#include "peer_solvers.h"
#include "platform/process.h"

#include <charconv>
#include <cstring>
#include <deque>

#include <fmt/core.h>

namespace totality {
namespace {

/// The bytes that a step must move for each body, if nothing stays in the cache. Sorting reads a row (24), and writes
/// it, its neighbour columns (14), its cells (8) and its slot's row (4). Moving reads most of that again, and
/// writes a position and the steering (16).
constexpr double bytes_moved_per_body = 24 + (24 + 14 + 8 + 4) + (24 + 12 + 8) + 16;

struct Entrant {
    Entrant(std::string title, std::unique_ptr<CrowdSolver> own, Tick warm_up)
        : name(std::move(title)), solver(std::move(own)), chase(*solver, warm_up) {}

    std::string name;
    std::unique_ptr<CrowdSolver> solver;
    Chase chase;
};

/// Returns the textbook's, which is the first.
std::unique_ptr<CrowdSolver> compare_steps(int enemies) {
    constexpr Tick short_warm_up{300}; // these would take minutes over the full one, and only grow slower
    constexpr Tick turn{10};
    const std::vector<Vec2> starts = chase::starting_positions(enemies);
    std::deque<Entrant> entrants;
    entrants.emplace_back("Textbook", make_textbook_solver(starts), chase::warm_up);
    for (const Simd simd : {Simd::avx512, Simd::avx2, Simd::sse4, Simd::scalar, Simd::best})
        if (const char* name = simd_name(simd);
            name != nullptr && (simd != Simd::best || simd_name(Simd::sse4) == nullptr))
            entrants.emplace_back(fmt::format("Totality, {}", name),
                                  std::make_unique<GameCrowdSolver>(starts, RulesDef{}, ExecutionOptions{1, simd}),
                                  chase::warm_up);
    entrants.emplace_back("Box2D", make_box2d_solver(starts), short_warm_up);
    if (enemies <= max_detour_agents) {
        entrants.emplace_back("DetourCrowd, avoidance", make_detour_solver(starts, DetourSteering::avoidance),
                              short_warm_up);
        entrants.emplace_back("DetourCrowd, separation", make_detour_solver(starts, DetourSteering::separation),
                              short_warm_up);
    }
    for (Tick done; done < chase::timed; done = done + turn)
        for (Entrant& entrant : entrants) entrant.chase.time(turn);

    fmt::print("{} discs, one thread\n{:<24}{:>10}{:>16}{:>10}{:>9}{:>12}\n", enemies, "Step", "ms a tick",
               "Textbook / this", "Overlap", "Jitter", "Core, m/s");
    float textbook_ms = 0;
    for (Entrant& entrant : entrants) {
        const CrowdBenchResult result = entrant.chase.finish();
        if (&entrant == &entrants.front()) textbook_ms = result.median_ms;
        fmt::print("{:<24}{:>10.3f}{:>16.2f}{:>10.3f}{:>8.1f}%{:>12.2f}\n", entrant.name, result.median_ms,
                   textbook_ms / result.median_ms, result.overlap_mean, 100 * result.jitter, result.core_speed);
    }
    return std::move(entrants.front().solver);
}

/// Copies far more memory than any cache holds, on two threads.
class MemoryCopy {
public:
    /// In bytes read or written each millisecond.
    float measure() {
        const float took = milliseconds_for([&] {
            workers_.for_chunks(size, size / 2, [&](std::size_t begin, std::size_t end) {
                std::memcpy(&to_[begin], &from_[begin], end - begin);
            });
        });
        return 2 * static_cast<float>(size) / took;
    }

private:
    static constexpr std::size_t size = std::size_t{128} << 20U;
    Workers workers_{{.threads = 2}};
    std::vector<char> from_ = std::vector<char>(size, 1);
    std::vector<char> to_ = std::vector<char>(size, 2);
};

void compare_tick(const Content& content, int enemies, CrowdSolver& textbook) {
    constexpr int ticks_per_turn = 200;
    Chase textbook_chase{textbook, {}};
    MemoryCopy copy;
    std::vector<float> bandwidths;
    const RulesDef& rules = content.rules();
    const TickBenchResult result =
        bench_tick(content, {rules.bench.stage, {rules.character}}, enemies, {.threads = 2}, {3600}, [&](Tick now) {
            if (now.count % ticks_per_turn != 0) return;
            textbook_chase.time({7});
            bandwidths.push_back(copy.measure());
        });
    const float bandwidth = quantile(bandwidths, 0.5F);
    const float crowd_ms = result.systems[static_cast<std::size_t>(TickPhase::spawn)] +
                           result.systems[static_cast<std::size_t>(TickPhase::move_crowd)];
    fmt::print("\nA whole tick of {} on two threads: {:.2f} ms, or {:.2f} textbook steps. The 99th percentile is "
               "{:.2f} times that.\n"
               "The crowd takes {:.2f} ms. At the {:.1f} GB/s of a copy, moving its bytes would take {:.2f} ms.\n",
               enemies, result.median_ms, result.median_ms / textbook_chase.finish().median_ms,
               result.p99_ms / result.median_ms, crowd_ms, bandwidth / 1e6F,
               bytes_moved_per_body * enemies / bandwidth);
}

void compare(int enemies, std::span<const int> tick_enemies) {
    const std::unique_ptr<CrowdSolver> textbook = compare_steps(enemies);
    Diagnostics diagnostics;
    const std::vector<std::filesystem::path> folders{program_folder() / "content"};
    const std::optional<Content> content = load_content(folders, diagnostics);
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
    if (!content) return;
    for (const int horde : tick_enemies) compare_tick(*content, horde, *textbook);
}

} // namespace
} // namespace totality

int main(int count, char** arguments) {
    constexpr int max_count = 1000000;
    std::vector<int> counts;
    for (const std::string_view text : std::span{arguments + 1, arguments + count}) {
        int& enemies = counts.emplace_back();
        if (std::from_chars(text.begin(), text.end(), enemies).ptr != text.end() || enemies < 1 ||
            enemies > max_count) {
            std::fputs("usage: crowd_peers [ENEMIES [TICK_ENEMIES...]], each from 1 to 1000000\n", stderr);
            return 2;
        }
    }
    if (counts.empty()) counts.push_back(10000);
    if (counts.size() == 1) counts.push_back(std::min(10 * counts.front(), max_count));
    totality::compare(counts.front(), std::span{counts}.subspan(1));
}
