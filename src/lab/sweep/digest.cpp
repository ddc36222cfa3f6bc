#include "lab/sweep/digest.h"
#include "core/quantile.h"
#include "lab/sweep/pin.h"
#include <charconv>
#include <fmt/format.h>
#include <set>

namespace totality {
namespace {

void add_run(const RunResult& result, StageDigest& stage) {
    Tick began;
    for (std::size_t i = 0; i < result.timeline.size(); ++i) {
        const Interval& interval = result.timeline[i];
        if (interval.ends - std::exchange(began, interval.ends) != ticks(Interval::seconds)) break;
        IntervalDigest& sums = i < stage.timeline.size() ? stage.timeline[i] : stage.timeline.emplace_back();
        ++sums.runs;
        sums.arrived += interval.arrived / Interval::seconds;
        sums.dealt += interval.dealt / Interval::seconds;
    }
    if (result.outcome == Outcome::defeat) ++stage.killers[result.killed_by];
    double damage = 0;
    for (const GiftRecord& gift : result.gifts) damage += gift.damage;
    for (const GiftRecord& gift : result.gifts) {
        GiftDigest& sums = stage.gifts[gift.id];
        sums.offered += gift.offered;
        sums.picked += gift.picked;
        sums.held += gift.level > 0 || gift.damage > 0 ? 1 : 0;
        sums.share += gift.damage / std::max(damage, 1.0);
    }
}

Value::Table figures_of(std::int64_t runs, Estimate wins) {
    const auto rounded = [](double figure) { return Value{std::round(figure * 1e4) / 1e4}; };
    const auto [rate, low, high] = wins;
    if (runs == 0) return {{"runs", {runs}}, {"win_rate"}, {"win_rate_low"}, {"win_rate_high"}};
    return {{"runs", {runs}}, {"win_rate", {rate}}, {"win_rate_low", rounded(low)}, {"win_rate_high", rounded(high)}};
}

} // namespace

Digest::Digest(const Journal& journal) : manifest(journal.manifest()), arms(manifest.arms.size()) {
    journal.each([&](const RunResult& result) {
        const std::size_t arm = manifest.arm_of(result.run);
        const std::string& id = manifest.arms[arm].values[static_cast<std::size_t>(Axis::stage)];
        auto stage = std::ranges::find(stages, id, &StageDigest::id);
        if (stage == stages.end()) stage = stages.insert(stage, {id});
        Hash hash;
        std::from_chars(result.state_hash.data(), result.state_hash.data() + result.state_hash.size(), hash.value, 16);
        stage->runs.push_back(arms[arm].emplace_back(RunBrief{
            result.run, result.outcome, result.boss_abroad, result.ticks.seconds(), static_cast<float>(result.kills),
            static_cast<float>(result.level), result.damage_taken, result.pacing, hash}));
        add_run(result, *stage);
    });
}

std::string Digest::label_of(std::size_t arm) const {
    std::vector<std::string> parts;
    for (std::size_t axis = 0; axis < manifest.axes.size(); ++axis)
        if (manifest.varies(axis)) parts.push_back(term_for(arm, axis));
    return parts.empty() ? "all runs" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string Digest::term_for(std::size_t arm, std::size_t axis) const {
    const std::string& value = manifest.arms[arm].values[axis];
    return axis <= static_cast<std::size_t>(Axis::bot) ? value : manifest.axes[axis] + " " + name_of(value);
}

std::string Digest::list_of(std::span<const std::size_t> some_arms) const {
    constexpr std::size_t max_listed = 8;
    std::vector<std::string> labels;
    for (const std::size_t arm : some_arms.first(std::min(some_arms.size(), max_listed)))
        labels.push_back(label_of(arm));
    if (some_arms.size() > max_listed) labels.push_back(fmt::format("and {} more", some_arms.size() - max_listed));
    return labels.empty() ? "none" : fmt::format("{}", fmt::join(labels, "; "));
}

std::string Digest::name_of(const std::string& id) const {
    const auto found = std::ranges::find(manifest.names, id, &Naming::id);
    return found != manifest.names.end() ? found->name : id;
}

std::string Digest::command_for(int run) const {
    const std::size_t arm = manifest.arm_of(run);
    const RunPin pin{manifest.simulation_version, manifest.arms[arm].content_hash,
                     std::ranges::find(arms[arm], run, &RunBrief::run)->state_hash.text()};
    return fmt::format(
        "totality lab replay{0}{1} --seed {2} --record run-{3}.replay && totality replay watch run-{3}.replay",
        manifest.arms[arm].flags, pin_flags(pin), manifest.seed_of(run), run);
}

int Digest::runs() const {
    std::size_t count = 0;
    for (const std::vector<RunBrief>& arm : arms) count += arm.size();
    return static_cast<int>(count);
}

Estimate win_rate(std::span<const RunBrief> runs) {
    const auto count = static_cast<int>(runs.size());
    return share_of_runs(static_cast<int>(std::ranges::count_if(runs, &RunBrief::won)), count, count);
}

Estimate win_rate(const Digest& digest) {
    int wins = 0;
    std::set<std::int64_t> seeds;
    for (const std::vector<RunBrief>& arm : digest.arms) {
        wins += static_cast<int>(std::ranges::count_if(arm, &RunBrief::won));
        for (const RunBrief& run : arm) seeds.insert(digest.manifest.seed_of(run.run));
    }
    return share_of_runs(wins, digest.runs(), static_cast<int>(seeds.size()));
}

std::optional<float> median_of(std::span<const RunBrief> runs, std::optional<float> Pacing::*figure) {
    std::vector<float> figures;
    for (const RunBrief& run : runs)
        if (const std::optional<float> one = run.pacing.*figure) figures.push_back(*one);
    return figures.empty() ? std::nullopt : std::optional{quantile(figures, 0.5F)};
}

std::vector<int> defeats_by_minute(std::span<const RunBrief> runs) {
    std::vector<int> counts;
    int to_bosses = 0;
    for (const RunBrief& run : runs) {
        if (run.outcome != Outcome::defeat) continue;
        const auto minute = static_cast<std::size_t>(std::clamp(run.seconds / 60, 0.0F, 6000.0F));
        if (!run.boss_abroad) counts.resize(std::max(counts.size(), minute + 1));
        ++(run.boss_abroad ? to_bosses : counts[minute]);
    }
    counts.push_back(to_bosses);
    return counts;
}

Value report(const Digest& digest) {
    Value::List arms;
    for (std::size_t arm = 0; arm < digest.arms.size(); ++arm) {
        const std::vector<RunBrief>& runs = digest.arms[arm];
        Value::Table row = figures_of(std::ssize(runs), win_rate(runs));
        row.insert(row.begin(), {"label", {digest.label_of(arm)}});
        for (const Pace& pace : paces) {
            const std::optional<float> median = median_of(runs, pace.figure);
            row.push_back({std::string{pace.key}, median ? Value{std::round(*median * 10.0) / 10} : Value{}});
        }
        arms.push_back({row});
    }
    Value::Table whole = figures_of(digest.runs(), win_rate(digest));
    whole.push_back({"runs_in_sweep", {std::int64_t{digest.manifest.total()}}});
    whole.push_back({"arms", {arms}});
    return {whole};
}

} // namespace totality
