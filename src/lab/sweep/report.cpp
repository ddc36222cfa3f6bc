#include "lab/sweep/report.h"
#include "lab/sweep/card_analysis.h"
#include "lab/sweep/charts.h"
#include "lab/sweep/findings.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <numeric>

namespace totality {
namespace {

constexpr std::size_t max_bars = 14;

/// Shows the first rows, and puts the rest in a collapsed section.
std::string collapsed_bar_chart(std::span<const BarRow> rows, BarStyle style) {
    const std::size_t shown = std::min(rows.size(), max_bars);
    std::string html = bar_chart(rows.first(shown), style);
    if (shown < rows.size())
        html += fmt::format("<details><summary>{} more</summary>{}</details>", rows.size() - shown,
                            bar_chart(rows.subspan(shown), style));
    return html;
}

/// Sorts by the interval's lower bound, so that rarely seen rows do not lead, and scales to the longest bar.
std::string ranked_bars(std::vector<BarRow> rows) {
    std::ranges::stable_sort(rows, std::greater{}, [](const BarRow& row) { return row.length.low; });
    double maximum = 1e-9;
    for (const BarRow& row : rows) maximum = std::max(maximum, row.length.value);
    for (BarRow& row : rows) row.length.value /= maximum;
    return collapsed_bar_chart(rows, BarStyle::plain);
}

std::string win_rates_html(const Aggregate& aggregate) {
    std::vector<BarRow> rows;
    for (std::size_t arm = 0; arm < aggregate.arms.size(); ++arm)
        if (const Estimate rate = win_rate(aggregate.arms[arm]); !aggregate.arms[arm].empty())
            rows.push_back(
                {aggregate.label_of(arm), rate,
                 fmt::format("{:.0f}% ({:.0f} to {:.0f})", 100 * rate.value, 100 * rate.low, 100 * rate.high)});
    return bar_chart(rows, BarStyle::with_intervals);
}

std::string survival_html(const StageAggregate& stage, const Aggregate& aggregate) {
    const float maximum = std::ranges::max(stage.runs, {}, &RunSample::seconds).seconds;
    std::vector<Curve> curves;
    for (std::size_t arm = 0; arm < aggregate.arms.size(); ++arm) {
        if (aggregate.manifest.arms[arm].values[static_cast<std::size_t>(Axis::stage)] != stage.id ||
            aggregate.arms[arm].empty())
            continue;
        Curve& curve = curves.emplace_back(Curve{aggregate.label_of(arm)});
        for (int step = 0; step <= 120; ++step) {
            const float time = maximum * static_cast<float>(step) / 120;
            const auto defeated = std::ranges::count_if(aggregate.arms[arm], [&](const RunSample& run) {
                return run.outcome == Outcome::defeat && run.seconds <= time;
            });
            curve.points.push_back(
                {time, 1 - static_cast<float>(defeated) / static_cast<float>(aggregate.arms[arm].size())});
        }
    }
    return line_chart(curves, AxisScale::fraction);
}

std::string pressure_and_power_html(const StageAggregate& stage) {
    std::array curves{Curve{"Pressure: enemy health arriving"}, Curve{"Power: damage dealt"}};
    for (std::size_t i = 0; i < stage.timeline.size() && 10 * stage.timeline[i].runs >= std::ssize(stage.runs); ++i) {
        const auto [runs, arrived, dealt] = stage.timeline[i];
        const float time = (static_cast<float>(i) + 0.5F) * Interval::seconds;
        curves[0].points.push_back({time, static_cast<float>(arrived / runs)});
        curves[1].points.push_back({time, static_cast<float>(dealt / runs)});
    }
    return line_chart(curves, AxisScale::logarithmic);
}

std::string defeats_html(const StageAggregate& stage, const Aggregate& aggregate) {
    const std::vector<int> counts = defeats_by_minute(stage.runs);
    const double total = std::accumulate(counts.begin(), counts.end(), 0);
    const auto count_label = [&](int count) { return fmt::format("{} ({:.0f}%)", count, 100 * count / total); };
    std::vector<BarRow> minutes;
    for (std::size_t i = 0; i < counts.size() && total > 0; ++i)
        minutes.push_back({i + 1 < counts.size() ? fmt::format("From {}:00", i) : "With a boss alive",
                           {static_cast<double>(counts[i]) / std::ranges::max(counts)},
                           count_label(counts[i])});
    std::vector<BarRow> causes;
    causes.reserve(stage.killers.size());
    for (const auto& [id, count] : stage.killers)
        causes.push_back({id.empty() ? "The goal was lost" : aggregate.name_of(id),
                          {count / total, count / total},
                          count_label(count)});
    return html_section("When runs are lost", "No minute should hold over a quarter.", bar_chart(minutes)) +
           html_section("Causes of death", "The source of the last hit.", ranked_bars(causes));
}

std::string builds_html(const StageAggregate& stage, const Aggregate& aggregate) {
    std::vector<BarRow> picks;
    std::vector<BarRow> damage_rows;
    for (const auto& [id, grantable] : stage.grantables) {
        if (const Estimate rate = wilson_interval(grantable.picked, grantable.offered, grantable.offered);
            grantable.offered > 0)
            picks.push_back({aggregate.name_of(id),
                             {rate.value, rate.low},
                             fmt::format("{:.0f}% of {}", 100 * rate.value, grantable.offered)});
        if (grantable.damage_fraction > 0)
            damage_rows.push_back(
                {aggregate.name_of(id),
                 {grantable.damage_fraction / grantable.held, grantable.damage_fraction / (grantable.held + 3)},
                 fmt::format("{:.0f}% in {} run{}", 100 * grantable.damage_fraction / grantable.held, grantable.held,
                             grantable.held > 1 ? "s" : "")});
    }
    return html_section("Pick rates", "As a percentage of offers. This shows what the bots prefer, not what is strong.",
                        ranked_bars(picks)) +
           html_section("Damage shares",
                        "In the runs that had it. Late picks are overrated; measure them with --force.",
                        ranked_bars(damage_rows));
}

std::string card_effects_html(const StageAggregate& stage, const Aggregate& aggregate) {
    const CardAnalysis analysis = analyse_cards(stage, aggregate);
    std::vector<BarRow> cards;
    cards.reserve(analysis.cards.size());
    for (const CardEffect& card : analysis.cards)
        cards.push_back({aggregate.name_of(card.id), card.win_rate,
                         fmt::format("{:+.0f} in {} runs", 100 * card.gain(), card.runs)});
    std::string pairs;
    for (const PairEffect& pair : analysis.pairs)
        pairs += fmt::format("<div>{} with {}: {:.0f}% of {} runs, where their own results predict {:.0f}%. "
                             "{}<code>--force {}</code></div>",
                             escape_html(aggregate.name_of(pair.first)), escape_html(aggregate.name_of(pair.second)),
                             100 * pair.win_rate, pair.runs, 100 * pair.expected,
                             pair.is_significant ? "" : "It may be chance.",
                             escape_html(fmt::format("none,{0},{1},{0}+{1}", pair.first, pair.second)));
    const std::string bars = collapsed_bar_chart(cards, BarStyle::with_intervals);
    return html_section(
               "What each card is worth",
               fmt::format(
                   "Win rates with it {}, and the points above others of its kind and rarity. The weakest is first.",
                   analysis.cutoff ? fmt::format("by {:.0f} s", *analysis.cutoff) : "forced"),
               bars) +
           html_section("Stronger than their parts", "Each flag tests one pair.",
                        pairs.empty() ? R"(<p class="note">None found.</p>)" : pairs);
}

std::string pacing_table(const StageAggregate& stage) {
    std::string html = "<table>";
    for (const PacingMeasure& measure : pacing_measures) {
        const std::optional<PacingRange>& target = stage.targets.*measure.target;
        if (const std::optional<float> median = median_of(stage.runs, measure.member))
            html += fmt::format(R"(<tr><th>{}<td class="{}">{:.3g}{}<td class="note">{})", escape_html(measure.label),
                                misses_target(*median, target) ? "off" : "", *median, measure.unit,
                                target ? target_text(*target) : "");
    }
    return html + "</table>";
}

std::string outliers_html(const StageAggregate& stage, const Aggregate& aggregate) {
    std::string html;
    for (const auto& [run, reason] : outlier_runs(stage))
        html +=
            fmt::format("<div>{}<code>{}</code></div>", escape_html(reason), escape_html(aggregate.command_for(run)));
    return html;
}

} // namespace

void write_html_report(const Aggregate& aggregate, const std::filesystem::path& folder) {
    const Manifest& manifest = aggregate.manifest;
    std::string fixed;
    for (std::size_t axis = 0; axis < manifest.axes.size(); ++axis)
        if (const std::string& value = manifest.arms.front().values[axis]; !manifest.varies(axis) && value != "none")
            fixed += fmt::format("{} {}; ", manifest.axes[axis], value);
    std::string html = fmt::format(
        R"({}<h1>What the bots found</h1><p class="note">{} {} to {}; {}{}. These are bots' results, not playtests.</p><ul>)",
        page_head("a sweep"), aggregate.runs() < manifest.total() ? "Some of the runs of seeds" : "Seeds",
        manifest.seed, manifest.seed_of(manifest.total() - 1), escape_html(fixed), escape_html(manifest.conditions));
    for (const std::string& finding : findings_in(aggregate)) html += fmt::format("<li>{}\n", escape_html(finding));
    html += R"(</ul><h2>Win rates</h2><p class="note">From 0 to 100%, each within its 95% interval.</p>)" +
            win_rates_html(aggregate);
    for (const StageAggregate& stage : aggregate.stages) {
        html += fmt::format(R"(<h2>{}</h2><div class="pair">)", escape_html(aggregate.name_of("stages/" + stage.id)));
        html += html_section("Survival", "The share of runs not yet lost.", survival_html(stage, aggregate));
        html += html_section("Pressure against power",
                             "Per second, in the runs still going. Where pressure leads, the horde grows.",
                             pressure_and_power_html(stage));
        html += defeats_html(stage, aggregate);
        html += builds_html(stage, aggregate);
        html += card_effects_html(stage, aggregate);
        html += html_section("Pacing", "The median run, and any range that the stage's <i>pacing</i> aims for.",
                             pacing_table(stage));
        html += html_section("Outliers", "Each command replays one run and shows it.", outliers_html(stage, aggregate));
        html += "</div>\n";
    }
    write_atomic(folder / report_page_name, html);
}

} // namespace totality
