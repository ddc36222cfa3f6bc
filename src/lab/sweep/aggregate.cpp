#include "lab/sweep/aggregate.h"
#include "core/quantile.h"
#include "lab/sweep/card_analysis.h"
#include "lab/sweep/replay_pin.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace totality {
namespace {

void add_run(const RunResult& result, StageAggregate& stage) {
    Tick began;
    for (std::size_t i = 0; i < result.timeline.size(); ++i) {
        const Interval& interval = result.timeline[i];
        if (interval.ends - std::exchange(began, interval.ends) != ticks(Interval::seconds)) break;
        IntervalAggregate& sums = i < stage.timeline.size() ? stage.timeline[i] : stage.timeline.emplace_back();
        ++sums.runs;
        sums.arrived += interval.arrived / Interval::seconds;
        sums.dealt += interval.dealt / Interval::seconds;
    }
    if (result.outcome == Outcome::defeat) ++stage.killers[result.killed_by];
    RunCards& build = stage.builds.emplace_back();
    for (const GrantableRecord& card : result.grantables) {
        if (!card.gained_at && !card.forced) continue;
        auto id = std::ranges::find(stage.card_ids, card.id);
        if (id == stage.card_ids.end()) id = stage.card_ids.insert(id, card.id);
        build.cards.push_back({static_cast<int>(id - stage.card_ids.begin()), card.gained_at.value_or(0), card.forced});
    }
    double damage = 0;
    for (const GrantableRecord& grantable : result.grantables) damage += grantable.damage;
    for (const GrantableRecord& grantable : result.grantables) {
        GrantableAggregate& sums = stage.grantables[grantable.id];
        sums.offered += grantable.offered;
        sums.picked += grantable.picked;
        sums.held += grantable.level > 0 || grantable.damage > 0 ? 1 : 0;
        sums.damage_fraction += grantable.damage / std::max(damage, 1.0);
    }
}

Value::Table win_rate_table(std::int64_t runs, Estimate wins) {
    const auto rounded = [](double value) { return Value{std::round(value * 1e4) / 1e4}; };
    const auto [rate, low, high] = wins;
    if (runs == 0) return {{"runs", {runs}}, {"win_rate"}, {"win_rate_low"}, {"win_rate_high"}};
    return {{"runs", {runs}}, {"win_rate", {rate}}, {"win_rate_low", rounded(low)}, {"win_rate_high", rounded(high)}};
}

} // namespace

Aggregate::Aggregate(const Journal& journal) : manifest(journal.manifest()), arms(manifest.arms.size()) {
    journal.each([&](const RunResult& result) {
        const std::size_t arm = manifest.arm_of(result.run);
        const std::string& id = manifest.arms[arm].values[static_cast<std::size_t>(Axis::stage)];
        auto stage = std::ranges::find(stages, id, &StageAggregate::id);
        if (stage == stages.end()) {
            const auto pacing = std::ranges::find(manifest.pacing, id, &StagePacing::stage);
            stage = stages.insert(stage, {id, pacing != manifest.pacing.end() ? pacing->targets : PacingDef{}});
        }
        Hash hash;
        std::from_chars(result.state_hash.data(), result.state_hash.data() + result.state_hash.size(), hash.value, 16);
        stage->runs.push_back(arms[arm].emplace_back(RunSample{
            result.run, result.outcome, result.boss_alive, result.ticks.seconds(), static_cast<float>(result.kills),
            static_cast<float>(result.level), result.damage_taken, result.pacing, hash}));
        add_run(result, *stage);
    });
}

std::string Aggregate::label_of(std::size_t arm) const {
    std::vector<std::string> parts;
    for (std::size_t axis = 0; axis < manifest.axes.size(); ++axis)
        if (manifest.varies(axis)) parts.push_back(axis_label(arm, axis));
    return parts.empty() ? "all runs" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string Aggregate::axis_label(std::size_t arm, std::size_t axis) const {
    const std::string& value = manifest.arms[arm].values[axis];
    return axis <= static_cast<std::size_t>(Axis::bot) ? value : manifest.axes[axis] + " " + name_of(value);
}

std::string Aggregate::list_of(std::span<const std::size_t> some_arms) const {
    constexpr std::size_t max_listed = 8;
    std::vector<std::string> labels;
    for (const std::size_t arm : some_arms.first(std::min(some_arms.size(), max_listed)))
        labels.push_back(label_of(arm));
    if (some_arms.size() > max_listed) labels.push_back(fmt::format("and {} more", some_arms.size() - max_listed));
    return labels.empty() ? "none" : fmt::format("{}", fmt::join(labels, "; "));
}

std::string Aggregate::name_of(const std::string& id) const {
    const auto found = std::ranges::find(manifest.names, id, &IdAndName::id);
    return found != manifest.names.end() ? found->name : id;
}

std::string Aggregate::command_for(int run) const {
    const std::size_t arm = manifest.arm_of(run);
    const RunPin pin{manifest.simulation_version, manifest.arms[arm].content_hash,
                     std::ranges::find(arms[arm], run, &RunSample::run)->state_hash.text()};
    return fmt::format(
        "totality lab replay{0}{1} --seed {2} --record run-{3}.replay && totality replay watch run-{3}.replay",
        manifest.arms[arm].flags, pin_flags(pin), manifest.seed_of(run), run);
}

int Aggregate::runs() const {
    std::size_t count = 0;
    for (const std::vector<RunSample>& arm : arms) count += arm.size();
    return static_cast<int>(count);
}

Estimate win_rate(std::span<const RunSample> runs) {
    const auto count = static_cast<int>(runs.size());
    return wilson_interval(static_cast<int>(std::ranges::count_if(runs, &RunSample::won)), count, count);
}

Estimate win_rate(const Aggregate& aggregate) {
    int wins = 0;
    std::set<std::int64_t> seeds;
    for (const std::vector<RunSample>& arm : aggregate.arms) {
        wins += static_cast<int>(std::ranges::count_if(arm, &RunSample::won));
        for (const RunSample& run : arm) seeds.insert(aggregate.manifest.seed_of(run.run));
    }
    return wilson_interval(wins, aggregate.runs(), static_cast<int>(seeds.size()));
}

std::optional<float> median_of(std::span<const RunSample> runs, std::optional<float> Pacing::*member) {
    std::vector<float> values;
    for (const RunSample& run : runs)
        if (const std::optional<float> one = run.pacing.*member) values.push_back(*one);
    return values.empty() ? std::nullopt : std::optional{quantile(values, 0.5F)};
}

std::string target_text(PacingRange range) {
    return range.at_least == 0                      ? fmt::format("at most {}", range.at_most)
           : range.at_most == PacingRange{}.at_most ? fmt::format("at least {}", range.at_least)
                                                    : fmt::format("{} to {}", range.at_least, range.at_most);
}

std::vector<int> defeats_by_minute(std::span<const RunSample> runs) {
    std::vector<int> counts;
    int to_bosses = 0;
    for (const RunSample& run : runs) {
        if (run.outcome != Outcome::defeat) continue;
        const auto minute = static_cast<std::size_t>(std::clamp(run.seconds / 60, 0.0F, 6000.0F));
        if (!run.boss_alive) counts.resize(std::max(counts.size(), minute + 1));
        ++(run.boss_alive ? to_bosses : counts[minute]);
    }
    counts.push_back(to_bosses);
    return counts;
}

Value report(const Aggregate& aggregate) {
    Value::List arms;
    for (std::size_t arm = 0; arm < aggregate.arms.size(); ++arm) {
        const std::vector<RunSample>& runs = aggregate.arms[arm];
        Value::Table row = win_rate_table(std::ssize(runs), win_rate(runs));
        row.insert(row.begin(), {"label", {aggregate.label_of(arm)}});
        for (const PacingMeasure& measure : pacing_measures) {
            const std::optional<float> median = median_of(runs, measure.member);
            row.push_back({std::string{measure.key}, median ? Value{std::round(*median * 10.0) / 10} : Value{}});
        }
        arms.push_back({row});
    }
    Value::Table overall = win_rate_table(aggregate.runs(), win_rate(aggregate));
    overall.push_back({"runs_in_sweep", {std::int64_t{aggregate.manifest.total()}}});
    overall.push_back({"arms", {arms}});
    Value::List cards;
    for (const StageAggregate& stage : aggregate.stages)
        for (const CardEffect& card : analyse_cards(stage, aggregate).cards)
            cards.push_back({Value::Table{{"stage", {stage.id}},
                                          {"id", {card.id}},
                                          {"group", {card.group}},
                                          {"runs", {std::int64_t{card.runs}}},
                                          {"win_rate", {card.win_rate.value}},
                                          {"group_win_rate", {card.group_win_rate}},
                                          {"share_of_wins", {card.share_of_wins}}}});
    overall.push_back({"cards", {cards}});
    return {overall};
}

} // namespace totality
