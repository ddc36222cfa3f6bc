/// Reports a career as sentences, as JSON and as a page.
#include "lab/career/career.h"
#include "lab/sweep/charts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace totality {
namespace {

Value list_of_ids(const std::vector<std::string>& ids) {
    Value::List list;
    for (const std::string& id : ids) list.push_back({id});
    return {list};
}

int wins_by(const Career& career, std::size_t run_count) {
    return static_cast<int>(std::ranges::count(std::span{career.runs}.first(run_count), RunStatus::victory,
                                               [](const CareerRun& run) { return run.record.outcome; }));
}

/// `value_after` takes a number of runs.
template <class ValueAfter> Curve career_curve(std::string label, const Career& career, ValueAfter value_after) {
    Curve curve{std::move(label), {{0, 0}}};
    for (std::size_t count = 1; count <= career.runs.size(); ++count)
        curve.points.push_back({static_cast<float>(count), static_cast<float>(value_after(count))});
    return curve;
}

std::string career_table(const Career& career) {
    std::string html = "<table><tr><th>Run<th>Played<th>Ended<th>Unlocked<th>Bought";
    for (std::size_t i = 0; i < career.runs.size(); ++i) {
        const CareerRun& run = career.runs[i];
        const RunRecord& record = run.record;
        html +=
            fmt::format("<tr><td>{}<td>{}<td>{}<td{}>{}<td>{}\n", i + 1,
                        escape_html(run.challenge.empty()
                                        ? fmt::format("{}, {}, {}", record.stage, record.character, record.difficulty)
                                        : "challenge " + run.challenge),
                        name_of(record.outcome), run.unlocks.empty() ? R"( class="off")" : "",
                        run.unlocks.empty() ? "nothing" : escape_html(fmt::format("{}", fmt::join(run.unlocks, ", "))),
                        escape_html(fmt::format("{}", fmt::join(run.bought, ", "))));
    }
    return html + "</table>";
}

} // namespace

std::vector<std::string> findings_in(const Career& career) {
    const std::size_t count = career.runs.size();
    std::vector<std::string> found{fmt::format("The {} bot won {} of {} runs, and has {} of {} unlocks.",
                                               name_of(career.spec.skill), wins_by(career, count), count,
                                               career.unlocks_by(count), career.unlocks_total)};
    if (career.unlocks_total == 0) return found;
    found.push_back(
        fmt::format("Runs from the first that each unlocked something: {}. Most runs in a row with nothing: {}.",
                    career.opening_streak(), career.longest_drought()));
    for (std::size_t runs = 1; runs <= count; ++runs)
        if (2 * career.unlocks_by(runs) > career.unlocks_total) {
            found.push_back(fmt::format("It passed half of the unlocks in run {}.", runs));
            break;
        }
    const auto last_purchase = std::ranges::find_if(career.runs.rbegin(), career.runs.rend(),
                                                    [](const CareerRun& run) { return !run.bought.empty(); });
    if (last_purchase != career.runs.rend())
        found.push_back(fmt::format("It earned {} coins, last bought something after run {}, and has {} left.",
                                    career.runs.back().earned, career.runs.rend() - last_purchase,
                                    career.runs.back().purse));
    return found;
}

Value report(const Career& career) {
    Value::List runs;
    for (const CareerRun& run : career.runs) {
        const RunRecord& record = run.record;
        runs.push_back({Value::Table{{"stage", {record.stage}},
                                     {"character", {record.character}},
                                     {"difficulty", {record.difficulty}},
                                     {"challenge", {run.challenge}},
                                     {"seed", {record.seed}},
                                     {"outcome", {std::string{name_of(record.outcome)}}},
                                     {"seconds", {std::int64_t{record.ticks.count / ticks_per_second}}},
                                     {"coins", {record.coins}},
                                     {"purse", {run.purse}},
                                     {"goals", list_of_ids(run.goals)},
                                     {"achievements", list_of_ids(run.achievements)},
                                     {"unlocks", list_of_ids(run.unlocks)},
                                     {"bought", list_of_ids(run.bought)}}});
    }
    return {Value::Table{{"unlocks_total", {std::int64_t{career.unlocks_total}}},
                         {"opening_streak", {std::int64_t{career.opening_streak()}}},
                         {"longest_drought", {std::int64_t{career.longest_drought()}}},
                         {"still_locked", list_of_ids(career.still_locked)},
                         {"runs", {runs}}}};
}

std::string career_page(const Career& career) {
    std::string html = fmt::format(
        R"({}<h1>A bot's career</h1><p class="note">Seed {}, from a new profile. These are a bot's results, not playtests.</p><ul>)",
        page_head("a career"), career.spec.seed);
    for (const std::string& finding : findings_in(career)) html += fmt::format("<li>{}\n", escape_html(finding));
    const auto chart = [](std::initializer_list<Curve> curves) {
        return line_chart(curves, AxisScale::count, TimeUnit::runs);
    };
    Curve total = career_curve("In the game", career, [&](std::size_t) { return career.unlocks_total; });
    total.points.front().y = static_cast<float>(career.unlocks_total);
    html += R"(</ul><div class="pair">)";
    html += html_section(
        "Unlocks", "After each run.",
        chart({career_curve("Earned", career, [&](std::size_t runs) { return career.unlocks_by(runs); }), total}));
    html += html_section(
        "Coins", "It buys the cheapest rank that it can, after each run.",
        chart({career_curve("Earned in all", career, [&](std::size_t runs) { return career.runs[runs - 1].earned; }),
               career_curve("In its purse", career, [&](std::size_t runs) { return career.runs[runs - 1].purse; })}));
    html += html_section(
        "Wins", "In all.",
        chart({career_curve("Runs won", career, [&](std::size_t runs) { return wins_by(career, runs); })}));
    html += html_section("Still locked", "At the end.",
                         escape_html(fmt::format("{}", fmt::join(career.still_locked, ", "))));
    return html + "</div><h2>Run by run</h2>" + career_table(career);
}

} // namespace totality
