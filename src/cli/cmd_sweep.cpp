/// The subcommands that run, merge, replay and compare sweeps, and that tune with them.
#include "cli/commands.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "lab/sweep/compare.h"
#include "lab/sweep/findings.h"
#include "lab/sweep/flag_warnings.h"
#include "lab/sweep/report.h"
#include "lab/sweep/run_sweep.h"
#include "lab/tune/tuned_mod.h"
#include "platform/process.h"
#include "runner/autosave.h"

#include <fmt/format.h>

namespace totality {
namespace {

PackSource pack_source(const Options& options) {
    return [&options](const std::filesystem::path& variant, Diagnostics& diagnostics) {
        std::vector<std::filesystem::path> folders = content_folders(options);
        if (!variant.empty()) folders.push_back(variant);
        return read_content_packs(folders, diagnostics);
    };
}

/// --overwrite replaces a manifest and a journal that do not belong to a sweep. It never discards a sweep.
bool starts_afresh(const Options& options) {
    const auto has_sweep_file = [](const std::filesystem::path& folder) {
        return std::ranges::any_of(
            sweep_files(), [&](const NamedOutput& file) { return is_output_of_kind(folder / file.name, file.kind); });
    };
    return options.afresh ||
           (options.overwrite == Overwrite::anything && std::ranges::none_of(sweep_folders(options), has_sweep_file));
}

SweepSpec spec_from(const Options& options) {
    SweepSpec spec = options.spec;
    spec.mods = options.mods;
    spec.starting_items = options.starting_items;
    spec.quality = options.quality;
    return spec;
}

/// On failure, prints the errors and returns nothing.
std::optional<Sweep> sweep_from(const Options& options) {
    Diagnostics diagnostics;
    std::optional<Sweep> sweep = plan_sweep(spec_from(options), pack_source(options), diagnostics);
    print_diagnostics(diagnostics);
    return sweep;
}

/// On a terminal, overwrites one line. Otherwise prints a line for every 5% of the runs.
void show_progress(int done, int total, float seconds_left) {
    const bool is_terminal = is_stderr_a_terminal();
    const auto left = static_cast<int>(std::ceil(seconds_left));
    if (is_terminal || done % (total / 20 + 1) == 0 || done == total)
        fmt::print(stderr, "{} of {} runs; {}:{:02} left  {}", done, total, left / 60, left % 60,
                   is_terminal && done < total ? "\r" : "\n");
}

void report_discarded_runs(const Journal& journal) {
    if (const std::ptrdiff_t count = journal.discarded(); count > 0)
        fmt::print(stderr, "Afresh: the {} run{} that {} held {} discarded.\n", count, count > 1 ? "s" : "",
                   journal.folder().string(), count > 1 ? "are" : "is");
}

ExitCode finish_sweep(const Journal& journal, const Options& options) {
    const Aggregate aggregate{journal};
    write_csv_tables(journal, aggregate);
    write_html_report(aggregate, journal.folder());
    if (options.json) {
        print(report(aggregate), options);
        return ExitCode::success;
    }
    for (std::size_t arm = 0; arm < aggregate.arms.size() && aggregate.arms.size() > 1; ++arm)
        if (const auto [rate, low, high] = win_rate(aggregate.arms[arm]); !aggregate.arms[arm].empty())
            fmt::print("{:4.0f}% ({:3.0f} to {:3.0f})  {}\n", 100 * rate, 100 * low, 100 * high,
                       aggregate.label_of(arm));
    fmt::print("{}\nSee {}\n", fmt::join(findings_in(aggregate), "\n"), (journal.folder() / report_page_name).string());
    return ExitCode::success;
}

} // namespace

ExitCode run_lab_sweep(const Options& options) {
    const std::optional<Sweep> sweep = sweep_from(options);
    if (!sweep) return ExitCode::bad_file;
    const Manifest manifest = manifest_of(*sweep, options.shard);
    const bool draw = sweep->spec.draw;
    for (const std::string& warning : warnings_for(*sweep, pack_source(options))) print_warning(warning);
    if (draw && options.execution.threads > 1)
        print_warning("--threads changes nothing: --draw plays one run at a time");
    if (options.shard.run_count(manifest.total()) == 0)
        print_warning(fmt::format("--shard {}/{} has no run to play: the whole sweep has only {}", options.shard.index,
                                  options.shard.count, manifest.total()));
    const SweepOptions sweep_options{draw ? 1 : options.execution.threads, options.execution.simd, show_progress,
                                     draw ? frame_timing_callback(options) : nullptr};
    Journal journal{options.out, manifest, starts_afresh(options)};
    report_discarded_runs(journal);
    if (journal.size() > 0) fmt::print(stderr, "Resuming: {} runs were played before.\n", journal.size());
    run_sweep(*sweep, journal, sweep_options);
    return finish_sweep(journal, options);
}

ExitCode run_lab_tune(const Options& options) {
    constexpr int default_runs = 600;
    TuneSpec spec = parse_tune_spec(spec_from(options), options.targets);
    if (!options.given_flags.contains("--runs")) spec.sweep.runs = default_runs;
    if (!load_game(options)) return ExitCode::bad_file;
    Diagnostics diagnostics;
    const std::vector<ContentPack> packs = pack_source(options)({}, diagnostics);
    const PackSource source = [&](const std::filesystem::path& variant, Diagnostics& found) {
        return variant.empty() ? packs : pack_source(options)(variant, found);
    };
    Tuner tuner{std::move(spec),
                source,
                options.out,
                starts_afresh(options),
                {options.execution.threads, options.execution.simd, show_progress}};
    try {
        while (tuner.step() == JobStatus::unfinished) {
        }
    } catch (const UnloadableContent& error) {
        throw BadCommand{fmt::format("--set: {}", error.what())};
    }
    const TuneResult& result = tuner.result();
    write_tuned_mod(result.values, packs, options.out / "mod");
    if (options.json) {
        print(report(result), options);
        return ExitCode::success;
    }
    for (const auto& [field, value] : result.values) fmt::print("{} = {}\n", field, value);
    fmt::print("Checked with {} runs on fresh seeds, of {} in all:\n", result.check_runs, result.runs);
    for (const TargetResult& target : result.targets) fmt::print("  {}\n", target.text());
    fmt::print("The mod is {}. See {}\n", (options.out / "mod").string(),
               (options.out / tune_check_folder / report_page_name).string());
    return ExitCode::success;
}

ExitCode run_lab_merge(const Options& options) {
    const std::unique_ptr<Journal> journal = merge_shards(options.sweeps, options.out, starts_afresh(options));
    report_discarded_runs(*journal);
    return finish_sweep(*journal, options);
}

ExitCode run_lab_replay(const Options& options) {
    const std::optional<Sweep> sweep = sweep_from(options);
    if (!sweep) return ExitCode::bad_file;
    if (sweep->arms.size() > 1) throw BadCommand{"a replay holds one run, so give each flag one value"};
    const Manifest manifest = manifest_of(*sweep, {});
    const RunPin pin = options.pinned_to.empty() ? options.pin : find_pin(Journal{options.pinned_to}, manifest);
    const auto require_pinned_run = [&](const RunPin& actual) {
        if (const std::string cause = pin_mismatch(pin, actual); !cause.empty())
            throw FileError{options.record.path.string(),
                            fmt::format("was not written: {}. Leave out {} to play what would be another run", cause,
                                        options.pinned_to.empty() ? "the --expect flags" : "--sweep")};
    };
    require_pinned_run({manifest.simulation_version, manifest.arms.front().content_hash});
    if (pin.state_hash.empty()) {
        for (const std::string& warning : warnings_for(*sweep, pack_source(options))) print_warning(warning);
        if (!pin.simulation_version || pin.content_hash.empty())
            print_warning("this plays the content and the simulation as they are now, so if either has changed since a "
                          "sweep, it is a different run. To check, give the sweep's folder with --sweep DIR");
    }

    const Arm arm = arm_for_seed(sweep->arms.front(), sweep->spec.seed, sweep->spec.planned);
    Run run{*arm.content, arm.config, options.execution};
    ReplayWriter replay{run, options.record};
    const auto record = [&](const Run&, std::span<const Command> commands, const Events& events) {
        replay.record_step(commands, events);
        return std::optional<float>{};
    };
    measure_run(run, arm, ticks(sweep->spec.until), record);
    require_pinned_run({.state_hash = run.summary().state_hash});
    replay.finish();
    print(report(run.summary(), run.content()), options);
    return ExitCode::success;
}

ExitCode run_lab_compare(const Options& options) {
    if (options.sweeps.size() != (options.splits ? 1 : 2))
        throw BadCommand{"give two sweeps to compare, or one with --resample"};
    const Aggregate before{Journal{options.sweeps.front()}};
    if (options.splits) {
        if (const std::string coverage = coverage_of(before); !coverage.empty()) print_warning(coverage);
        print({Value::Table{{"false_alarm_rate", {false_alarm_rate(before, *options.splits)}},
                            {"error_rate", {error_rate}}}},
              options);
        return ExitCode::success;
    }
    const Comparison comparison = compare(before, Aggregate{Journal{options.sweeps.back()}}, options.across);
    if (options.json) {
        print(report(comparison), options);
        return ExitCode::success;
    }
    if (!comparison.differences.empty()) fmt::print("The sweeps differ in:\n");
    for (const SweepDifference& difference : comparison.differences) fmt::print("  {}\n", difference.text());
    if (comparison.same_content) fmt::print("The runs that are compared have the same content.\n");
    for (const MetricDelta& delta : comparison.deltas) {
        if (delta.metric == Metric::win_rate) {
            fmt::print("{}, {} pair{}\n", delta.label, delta.pairs, delta.pairs == 1 ? "" : "s");
            if (delta.is_identical) fmt::print("  {}\n", delta.identical_text());
        }
        fmt::print("  {:<14}{}\n", delta.is_significant ? "CHANGED" : "within noise", delta.text());
    }
    if (!comparison.same_seeds)
        fmt::print("The seeds differ, so runs are paired in order. The same seeds would detect smaller changes.\n");
    fmt::print("With no real difference, at most {:.0f}% of comparisons would report a change.\n", 100 * error_rate);
    return ExitCode::success;
}

} // namespace totality
