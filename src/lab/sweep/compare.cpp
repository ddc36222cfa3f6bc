#include "lab/sweep/compare.h"
#include <fmt/format.h>
#include <numeric>

namespace totality {
namespace {

constexpr std::array all_measures{Yardstick::win_rate, Yardstick::seconds, Yardstick::kills, Yardstick::level,
                                  Yardstick::damage_taken};

using Pairs = std::vector<std::pair<const RunBrief*, const RunBrief*>>;

double figure_of(const RunBrief& run, Yardstick measure) {
    return std::array{run.won() ? 1.0F : 0.0F, run.seconds, run.kills, run.level,
                      run.damage_taken}[static_cast<std::size_t>(measure)];
}

void add_contrasts(const std::string& label, const Pairs& pairs, std::span<const Yardstick> measures,
                   Comparison& into) {
    for (const Yardstick measure : pairs.empty() ? std::span<const Yardstick>{} : measures) {
        Contrast contrast{label, measure, static_cast<int>(pairs.size())};
        std::vector<double> changes;
        for (const auto& [before, after] : pairs) {
            changes.push_back(figure_of(*after, measure) - figure_of(*before, measure));
            contrast.before += figure_of(*before, measure) / contrast.pairs;
            contrast.after += figure_of(*after, measure) / contrast.pairs;
        }
        contrast.change = paired_difference(changes);
        into.contrasts.push_back(contrast);
    }
}

Comparison judged(Comparison comparison) {
    std::vector<double> ps(comparison.contrasts.size());
    std::ranges::transform(comparison.contrasts, ps.begin(),
                           [](const Contrast& contrast) { return contrast.change.p; });
    const std::vector<bool> stands = beyond_noise(ps);
    for (std::size_t i = 0; i < ps.size(); ++i) comparison.contrasts[i].is_real = stands[i];
    return comparison;
}

Pairs by_seed(const Digest& before, std::size_t one, const Digest& after, std::size_t other) {
    Pairs pairs;
    const auto seed_of = [&](const RunBrief& run) { return after.manifest.seed_of(run.run); };
    for (const RunBrief& run : before.arms[one]) {
        const std::int64_t seed = before.manifest.seed_of(run.run);
        const auto twin = std::ranges::lower_bound(after.arms[other], seed, {}, seed_of);
        if (twin != after.arms[other].end() && seed_of(*twin) == seed) pairs.emplace_back(&run, &*twin);
    }
    return pairs;
}

bool are_alike(const Manifest& before, std::size_t one, const Manifest& after, std::size_t other) {
    for (std::size_t axis = 0; axis < before.axes.size(); ++axis) {
        const std::size_t twin = std::ranges::find(after.axes, before.axes[axis]) - after.axes.begin();
        if (twin < after.axes.size() && before.varies(axis) && after.varies(twin) &&
            before.arms[one].values[axis] != after.arms[other].values[twin])
            return false;
    }
    return true;
}

} // namespace

std::string Contrast::text() const {
    const auto [mean, low, high] = change.mean;
    if (measure == Yardstick::win_rate)
        return fmt::format("win rate {:.0f}% to {:.0f}% ({:+.0f} points; between {:+.0f} and {:+.0f})", 100 * before,
                           100 * after, 100 * mean, std::max(100 * low, -100.0), std::min(100 * high, 100.0));
    std::string words{measure == Yardstick::seconds ? "seconds played" : name_of(measure)};
    std::ranges::replace(words, '_', ' ');
    return fmt::format("{0} {1:.{6}f} to {2:.{6}f} ({3:+.{6}f}; between {4:+.{6}f} and {5:+.{6}f})", words, before,
                       after, mean, low, high, before < 100 ? 1 : 0);
}

Comparison compare(const Digest& before, const Digest& after) {
    Comparison comparison;
    for (std::size_t one = 0; one < before.arms.size(); ++one) {
        for (std::size_t other = 0; other < after.arms.size(); ++other) {
            if (!are_alike(before.manifest, one, after.manifest, other)) continue;
            Pairs pairs = by_seed(before, one, after, other);
            if (pairs.empty()) {
                for (std::size_t i = 0; i < std::min(before.arms[one].size(), after.arms[other].size()); ++i)
                    pairs.emplace_back(&before.arms[one][i], &after.arms[other][i]);
                comparison.same_seeds = comparison.same_seeds && pairs.empty();
            }
            std::string label = after.label_of(other);
            if (const std::string earlier = before.label_of(one); earlier != label && before.arms.size() > 1)
                label.insert(0, earlier + " against ");
            add_contrasts(label, pairs, all_measures, comparison);
        }
    }
    if (comparison.contrasts.empty()) throw BadCommand{"the two sweeps have no runs with the same settings"};
    return judged(comparison);
}

Comparison compare_within(const Digest& digest) {
    const std::vector<ArmRecord>& arms = digest.manifest.arms;
    Comparison comparison;
    for (std::size_t arm = 1; arm < arms.size(); ++arm) {
        const auto is_neighbour = [&](const ArmRecord& other) {
            return std::inner_product(other.values.begin(), other.values.end(), arms[arm].values.begin(), 0,
                                      std::plus{}, std::not_equal_to{}) == 1;
        };
        if (const std::size_t base = std::ranges::find_if(arms, is_neighbour) - arms.begin(); base < arm)
            add_contrasts(fmt::format("From {} to {}", digest.label_of(base), digest.label_of(arm)),
                          by_seed(digest, base, digest, arm), std::span{all_measures}.first(1), comparison);
    }
    return judged(comparison);
}

double false_alarm_rate(const Digest& digest, int halvings) {
    Random random;
    std::vector<std::vector<RunBrief>> arms = digest.arms;
    int alarms = 0;
    for (int halving = 0; halving < halvings; ++halving) {
        Comparison comparison;
        for (std::vector<RunBrief>& runs : arms) {
            for (int left = static_cast<int>(runs.size()); left > 1; --left)
                std::swap(runs[left - 1], runs[random.below(left)]);
            Pairs pairs;
            for (std::size_t i = 1; i < runs.size(); i += 2) pairs.emplace_back(&runs[i - 1], &runs[i]);
            add_contrasts("", pairs, all_measures, comparison);
        }
        alarms += std::ranges::any_of(judged(comparison).contrasts, &Contrast::is_real) ? 1 : 0;
    }
    return static_cast<double>(alarms) / halvings;
}

Value report(const Comparison& comparison) {
    Value::List rows;
    for (const Contrast& contrast : comparison.contrasts)
        rows.push_back({Value::Table{{"label", {contrast.label}},
                                     {"measure", {std::string{name_of(contrast.measure)}}},
                                     {"pairs", {std::int64_t{contrast.pairs}}},
                                     {"before", {contrast.before}},
                                     {"after", {contrast.after}},
                                     {"change", {contrast.change.mean.value}},
                                     {"change_low", {contrast.change.mean.low}},
                                     {"change_high", {contrast.change.mean.high}},
                                     {"p", {contrast.change.p}},
                                     {"changed", {contrast.is_real}}}});
    return {Value::Table{{"changed", {std::ranges::any_of(comparison.contrasts, &Contrast::is_real)}},
                         {"same_seeds", {comparison.same_seeds}},
                         {"error_rate", {error_rate}},
                         {"measures", {rows}}}};
}

} // namespace totality
