/// Writes a sweep's CSV tables, which report.h declares.
#include "content/authoring/csv.h"
#include "lab/sweep/report.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// What the player held of one kind at the end of the run, such as `axe:3 books:5`.
std::string held_cell(const RunResult& result, std::string_view kind) {
    std::vector<std::string> held;
    for (const GrantableRecord& grantable : result.grantables)
        if (grantable.level > 0 && grantable.id.starts_with(kind))
            held.push_back(fmt::format("{}:{}", grantable.id.substr(kind.size()), grantable.level));
    return csv_text_cell(fmt::format("{}", fmt::join(held, " ")));
}

std::string run_row(const RunResult& result, const Aggregate& aggregate) {
    std::string row = fmt::format("{},{}", result.run, aggregate.manifest.seed_of(result.run));
    for (const std::string& value : aggregate.manifest.arms[aggregate.manifest.arm_of(result.run)].values)
        row += "," + csv_text_cell(value);
    row += fmt::format(",{},{},{},{},{},{},{},{:.1f},{},{}", name_of(result.outcome), result.ticks.count, result.kills,
                       result.score, result.level, result.peak_enemies, result.captures, result.damage_taken,
                       csv_text_cell(result.killed_by.substr(result.killed_by.find('/') + 1)),
                       csv_text_cell(aggregate.name_of(result.killed_by)));
    for (const PacingMeasure& measure : pacing_measures) {
        const std::optional<float> seconds_or_hits = result.pacing.*measure.member;
        row += seconds_or_hits ? fmt::format(",{:.2f}", *seconds_or_hits) : ",";
    }
    return row + fmt::format(",{},{},{},{}\n", held_cell(result, "weapons/"), held_cell(result, "items/"),
                             held_cell(result, "decrees/"), csv_text_cell(result.state_hash));
}

std::string timeline_rows(const RunResult& result) {
    std::string rows;
    for (const Interval& at : result.timeline)
        rows += fmt::format(
            "{},{:.2f},{},{:.0f},{:.0f},{:.1f},{:.1f},{},{},{:.4f},{:.4f},{}\n", result.run, at.ends.seconds(),
            at.enemies, at.arrived, at.dealt, at.taken, at.health, at.xp, at.level, at.tick_median_ms, at.tick_p99_ms,
            at.frame_median_ms > 0 ? fmt::format("{:.2f},{:.2f}", at.frame_median_ms, at.frame_p99_ms) : ",");
    return rows;
}

} // namespace

void write_csv_tables(const Journal& journal, const Aggregate& aggregate) {
    std::string header = "run,seed";
    for (const std::string& axis : aggregate.manifest.axes) header += "," + csv_text_cell(axis);
    header += ",outcome,ticks,kills,score,level,peak_enemies,captures,damage_taken,killed_by,killed_by_name";
    for (const PacingMeasure& measure : pacing_measures) header += fmt::format(",{}", measure.key);
    AtomicFile runs{journal.folder() / runs_table_name};
    AtomicFile timeline{journal.folder() / timeline_table_name};
    runs.append(header + ",weapons,items,decrees,state_hash\n");
    timeline.append(
        "run,seconds,enemies,health_arrived,damage_dealt,damage_taken,health,xp,level,tick_median_ms,tick_p99_"
        "ms,frame_median_ms,frame_p99_ms\n");
    journal.each([&](const RunResult& result) {
        runs.append(run_row(result, aggregate));
        timeline.append(timeline_rows(result));
    });
    runs.commit();
    timeline.commit();
}

} // namespace totality
