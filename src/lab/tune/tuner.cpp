#include "lab/tune/tuner.h"

#include "core/quantile.h"
#include "lab/sweep/report.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr int max_rounds = 6;
/// A measurement within this tolerance meets its target, even if its confidence interval excludes the target.
constexpr double win_rate_tolerance = 0.05;
constexpr double pacing_tolerance = 0.1; ///< a share of the target

Optimiser optimiser_for(const TuneSpec& spec) {
    SearchPoint preferred(spec.fields.size());
    std::ranges::transform(spec.fields, preferred.begin(), &TunedField::preferred_position);
    std::vector<Response> responses(spec.targets.size());
    std::ranges::transform(spec.targets, responses.begin(), [](const TuneTarget& target) {
        return Response{target.measure != nullptr ? ResponseKind::magnitude : ResponseKind::proportion, target.value};
    });
    return {std::move(preferred), std::move(responses)};
}

std::string round_folder(int round) {
    return fmt::format("round-{}", round + 1);
}

std::optional<double> value_in_run(const TuneTarget& target, const RunSample& run) {
    if (target.measure == nullptr) return run.won() ? 1 : 0;
    return run.pacing.*target.measure->member;
}

/// The win rate, or a pacing measure's median with a 95% confidence interval from its order statistics.
std::optional<Estimate> measure_target(const TuneTarget& target, const Aggregate& check) {
    if (target.measure == nullptr) return win_rate(check);
    std::vector<float> values;
    for (const std::vector<RunSample>& arm : check.arms)
        for (const RunSample& run : arm)
            if (const std::optional<float> value = run.pacing.*target.measure->member) values.push_back(*value);
    if (values.empty()) return std::nullopt;
    const float margin = std::min(0.98F / std::sqrt(static_cast<float>(values.size())), 0.5F);
    return Estimate{quantile(values, 0.5F), quantile(values, 0.5F - margin), quantile(values, 0.5F + margin)};
}

} // namespace

struct Tuner::Round {
    std::vector<SearchPoint> points;
    std::size_t planned = 0; ///< how many points have had their arms appended to `sweep`
    Sweep sweep;
    std::optional<Journal> journal;
    std::optional<SweepRunner> runner;
};

Tuner::Tuner(TuneSpec spec, PackSource source, std::filesystem::path folder, bool afresh, SweepOptions options)
    : spec_(std::move(spec)), source_(std::move(source)), folder_(std::move(folder)), afresh_(afresh),
      options_(std::move(options)), optimiser_(optimiser_for(spec_)) {}

Tuner::~Tuner() = default;

std::vector<std::string> tune_sweep_folders() {
    std::vector<std::string> folders{tune_check_folder};
    for (int round = 0; round < max_rounds; ++round) folders.push_back(round_folder(round));
    return folders;
}

Sweep Tuner::plan_at(const SearchPoint& point) const {
    SweepSpec spec = spec_.sweep;
    for (std::size_t i = 0; i < point.size(); ++i)
        spec.overrides.push_back(spec_.fields[i].field + "=" + spec_.fields[i].value_at(point[i]));
    Diagnostics diagnostics;
    std::optional<Sweep> sweep = plan_sweep(spec, source_, diagnostics);
    if (!sweep)
        throw UnloadableContent{fmt::format("the content does not load with {}:\n{}",
                                            fmt::join(spec.overrides, " and "), fmt::join(diagnostics.lines(), "\n"))};
    return std::move(*sweep);
}

/// Checks that the content loads at both bounds, and divides the runs: two thirds to search and a third to check.
void Tuner::begin() {
    plan_at(SearchPoint(spec_.fields.size(), 0));
    const auto arms = static_cast<int>(plan_at(SearchPoint(spec_.fields.size(), 1)).arms.size());
    points_per_round_ = std::max(6, 2 * static_cast<int>(spec_.fields.size()) + 2);
    const int budget = spec_.sweep.runs / arms;
    const int least = 2 * points_per_round_ * 3 / 2;
    if (budget < least)
        throw BadCommand{fmt::format("--runs: these fields and combinations need at least {}", least * arms)};
    const int batches = budget * 2 / 3 / points_per_round_;
    round_count_ = std::clamp(batches / 2, 2, max_rounds);
    seeds_per_point_ = batches / round_count_;
    check_seeds_ = budget - round_count_ * points_per_round_ * seeds_per_point_;
    total_runs_ = budget * arms;
    // A resumed tuning may have more rounds, but not more seeds per point: that would change the later rounds' seeds.
    const std::filesystem::path first = folder_ / round_folder(0);
    if (!afresh_ && has_sweep(first) && Journal{first}.manifest().runs != seeds_per_point_)
        throw FileError{folder_.string(), "holds a tuning with another number of runs. Add --afresh to replace it"};
}

void Tuner::begin_round() {
    round_ = std::make_unique<Round>();
    round_->points =
        is_checking() ? std::vector<SearchPoint>{optimiser_.best()} : optimiser_.next_points(points_per_round_);
}

void Tuner::start_playing() {
    SweepSpec& spec = round_->sweep.spec;
    spec.seed += result_.runs;
    spec.runs = is_checking() ? check_seeds_ : seeds_per_point_;
    const std::string name = is_checking() ? tune_check_folder : round_folder(round_number_);
    Manifest manifest = manifest_of(round_->sweep, {});
    // Each point of the search gets its own seeds. Shared seeds would reduce the noise between points, but the search
    // needs absolute values, and one lucky set of seeds would bias every point in the same direction.
    if (!is_checking()) manifest.seed_stride = seeds_per_point_;
    Journal& journal = round_->journal.emplace(folder_ / name, std::move(manifest), afresh_);
    resumed_runs_ += journal.size();
    // Later rounds depend on this one. If it is unfinished, any later rounds on disk are stale and must be discarded.
    afresh_ = afresh_ || journal.size() < journal.manifest().total();
    SweepOptions options = options_;
    options.progress = [this](int done_in_round, int, float) {
        const int done = result_.runs + done_in_round;
        const float seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - began_).count();
        if (options_.progress)
            options_.progress(done, total_runs_,
                              seconds * static_cast<float>(total_runs_ - done) /
                                  static_cast<float>(std::max(done - resumed_runs_, 1)));
    };
    round_->runner.emplace(round_->sweep, journal, std::move(options));
}

void Tuner::judge(const Aggregate& check) {
    const SearchPoint& best = optimiser_.best();
    for (std::size_t i = 0; i < best.size(); ++i)
        result_.values.push_back({spec_.fields[i].field, spec_.fields[i].value_at(best[i])});
    result_.check_runs = check.runs();
    const bool is_at_a_bound =
        std::ranges::any_of(best, [](double position) { return position < 0.02 || position > 0.98; });
    for (const TuneTarget& target : spec_.targets) {
        const std::optional<Estimate> measured = measure_target(target, check);
        const double tolerance = target.measure != nullptr ? pacing_tolerance * target.value : win_rate_tolerance;
        const bool is_met = measured && (std::abs(measured->value - target.value) <= tolerance ||
                                         (measured->low <= target.value && target.value <= measured->high));
        // A check in which every run ends alike gives the search no slope to follow.
        const bool is_flat = !measured || (target.measure == nullptr && (measured->value == 0 || measured->value == 1));
        result_.targets.push_back({target, measured,
                                   is_met                     ? TuneVerdict::met
                                   : is_at_a_bound || is_flat ? TuneVerdict::out_of_reach
                                                              : TuneVerdict::missed});
    }
}

void Tuner::end_round() {
    const std::unique_ptr<Round> round = std::move(round_);
    round->runner.reset();
    const Journal& journal = round->journal.value();
    const Aggregate results{journal};
    result_.runs += results.runs();
    if (is_checking()) {
        write_csv_tables(journal, results);
        write_html_report(results, journal.folder());
        return judge(results);
    }
    for (std::size_t arm = 0; arm < results.arms.size(); ++arm) {
        for (const RunSample& run : results.arms[arm]) {
            Observation observation{round->points[arm * round->points.size() / results.arms.size()]};
            for (const TuneTarget& target : spec_.targets) observation.values.push_back(value_in_run(target, run));
            optimiser_.add(std::move(observation));
        }
    }
    optimiser_.update();
}

JobStatus Tuner::step() {
    if (round_count_ == 0) begin();
    if (round_number_ > round_count_) return JobStatus::done;
    if (!round_) begin_round();
    if (round_->planned < round_->points.size()) {
        Sweep more = plan_at(round_->points[round_->planned++]);
        more.arms.insert(more.arms.begin(), round_->sweep.arms.begin(), round_->sweep.arms.end());
        round_->sweep = std::move(more);
    } else if (!round_->runner) {
        start_playing();
    } else if (round_->runner->step() == JobStatus::done) {
        end_round();
        ++round_number_;
    }
    return JobStatus::unfinished;
}

std::string TargetResult::text() const {
    const std::string found =
        measured ? fmt::format("{:.3g} ({:.3g} to {:.3g})", measured->value, measured->low, measured->high)
                 : "never seen";
    constexpr std::array verdicts{
        "met", "missed; more runs may reach it, unless these fields have little effect on it or the targets conflict",
        "out of reach; widen the bounds, or tune other fields"};
    return fmt::format("{} is {}, for a target of {}: {}", target.key, found, target.value,
                       verdicts[static_cast<std::size_t>(verdict)]);
}

Value report(const TuneResult& result) {
    Value::List values;
    for (const auto& [field, value] : result.values)
        values.push_back({Value::Table{{"field", {field}}, {"value", {value}}}});
    Value::List targets;
    for (const auto& [target, measured, verdict] : result.targets)
        targets.push_back({Value::Table{{"measure", {target.key}},
                                        {"target", {target.value}},
                                        {"value", measured ? Value{measured->value} : Value{}},
                                        {"low", measured ? Value{measured->low} : Value{}},
                                        {"high", measured ? Value{measured->high} : Value{}},
                                        {"verdict", {std::string{name_of(verdict)}}}}});
    const bool is_met =
        std::ranges::count(result.targets, TuneVerdict::met, &TargetResult::verdict) == std::ssize(result.targets);
    return {Value::Table{{"met", {is_met}},
                         {"runs", {std::int64_t{result.runs}}},
                         {"check_runs", {std::int64_t{result.check_runs}}},
                         {"values", {values}},
                         {"targets", {targets}}}};
}

} // namespace totality
