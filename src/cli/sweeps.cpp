/// The subcommands that play, join and compare sweeps.
#include "cli/commands.h"
#include "lab/sweep/compare.h"
#include "lab/sweep/findings.h"
#include "lab/sweep/report.h"
#include "lab/sweep/sweep.h"
#include "runner/chronicle.h"
#include <fmt/format.h>
#include <unistd.h>

namespace totality {
namespace {

/// Or nothing, after printing why.
std::optional<Sweep> sweep_from(const Options& options) {
    Design design = options.design;
    design.mods = options.mods;
    design.gifts = options.gifts;
    const auto layers = [&](const std::filesystem::path& variant, Diagnostics& diagnostics) {
        std::vector<std::filesystem::path> folders = content_folders(options);
        if (!variant.empty()) folders.push_back(variant);
        return read_layers(folders, diagnostics);
    };
    Diagnostics diagnostics;
    std::optional<Sweep> sweep = plan_sweep(design, layers, diagnostics);
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
    return sweep;
}

/// A terminal's line is written over; a log gets one for each twentieth.
void show_progress(int done, int total, float seconds_left) {
    const bool is_terminal = isatty(STDERR_FILENO) != 0;
    const auto left = static_cast<int>(std::ceil(seconds_left));
    if (is_terminal || done % (total / 20 + 1) == 0 || done == total)
        fmt::print(stderr, "{} of {} runs; {}:{:02} left  {}", done, total, left / 60, left % 60,
                   is_terminal && done < total ? "\r" : "\n");
}

Exit conclude(const Journal& journal, const Options& options) {
    const Digest digest{journal};
    write_tables(journal, digest);
    write_report(digest, journal.folder());
    if (options.json) {
        print(report(digest), options);
        return Exit::success;
    }
    for (std::size_t arm = 0; arm < digest.arms.size() && digest.arms.size() > 1; ++arm)
        if (const auto [rate, low, high] = win_rate(digest.arms[arm]); !digest.arms[arm].empty())
            fmt::print("{:4.0f}% ({:3.0f} to {:3.0f})  {}\n", 100 * rate, 100 * low, 100 * high, digest.label_of(arm));
    fmt::print("{}\nSee {}\n", fmt::join(findings_in(digest), "\n"), (journal.folder() / "report.html").string());
    return Exit::success;
}

} // namespace

Exit run_lab_sweep(const Options& options) {
    const std::optional<Sweep> sweep = sweep_from(options);
    if (!sweep) return Exit::bad_file;
    const Staff staff{options.draw ? 1 : options.execution.threads, options.execution.simd, show_progress,
                      options.draw ? frame_timing(options) : nullptr};
    Journal journal{options.out, manifest_of(*sweep, options.shard), options.afresh};
    if (journal.size() > 0) fmt::print(stderr, "Going on: {} runs were played before.\n", journal.size());
    play_sweep(*sweep, journal, staff);
    return conclude(journal, options);
}

Exit run_lab_merge(const Options& options) {
    merge_shards(options.sweeps, options.out);
    return conclude(Journal{options.out}, options);
}

Exit run_lab_replay(const Options& options) {
    const std::optional<Sweep> sweep = sweep_from(options);
    if (!sweep) return Exit::bad_file;
    if (sweep->arms.size() > 1) throw BadCommand{"a replay is of one run, so give each flag one value"};
    const Arm arm = seeded(sweep->arms.front(), sweep->design.seed, sweep->design.planned);
    Run run{*arm.content, arm.setup, options.execution};
    ReplayWriter replay{run, options.record};
    const auto record = [&](const Run&, std::span<const Command> commands, const Events& events) {
        replay.note(commands, events);
        return std::optional<float>{};
    };
    measure_run(run, arm, ticks(sweep->design.until), record, {});
    replay.finish();
    print(report(run.summary(), run.content()), options);
    return Exit::success;
}

Exit run_lab_compare(const Options& options) {
    if (options.sweeps.size() != (options.halvings ? 1 : 2))
        throw BadCommand{"give two sweeps to compare, or one with --resample"};
    const Digest before{Journal{options.sweeps.front()}};
    if (options.halvings) {
        print({Value::Table{{"false_alarm_rate", {false_alarm_rate(before, *options.halvings)}},
                            {"error_rate", {error_rate}}}},
              options);
        return Exit::success;
    }
    const Comparison comparison = compare(before, Digest{Journal{options.sweeps.back()}});
    if (options.json) {
        print(report(comparison), options);
        return Exit::success;
    }
    for (const Contrast& contrast : comparison.contrasts) {
        if (contrast.measure == Yardstick::win_rate) fmt::print("{}, {} pairs\n", contrast.label, contrast.pairs);
        fmt::print("  {:<14}{}\n", contrast.is_real ? "CHANGED" : "within noise", contrast.text());
    }
    if (!comparison.same_seeds)
        fmt::print("The seeds differ, so runs are paired in order. The same seeds would tell smaller changes.\n");
    fmt::print("Were nothing different, at most {:.0f}% of comparisons would call anything changed.\n",
               100 * error_rate);
    return Exit::success;
}

} // namespace totality
