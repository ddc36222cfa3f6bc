/// The `lab career` subcommand.
#include "cli/commands.h"
#include "cli/outputs.h"
#include "lab/career/career.h"
#include "platform/files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace totality {

ExitCode run_lab_career(const Options& options) {
    constexpr int default_enemy_cap = 5000;
    std::optional<Content> content = load_game(options);
    if (!content) return ExitCode::bad_file;
    if (!options.out.empty()) make_folder(options.out);
    cap_enemy_counts(*content, options.enemies.value_or(default_enemy_cap));
    const CareerSpec spec{options.spec.runs, options.bot.value_or(Skill::skilled), options.seed.value_or(1)};
    const Career career = play_career(spec, *content, [&](const Career& so_far) {
        const CareerRun& run = so_far.runs.back();
        fmt::print(stderr, "Run {} of {}: {}, {}, {}. Unlocked {}\n", so_far.runs.size(), spec.runs,
                   run.challenge.empty() ? run.record.stage : run.challenge, run.record.character,
                   name_of(run.record.outcome),
                   run.unlocks.empty() ? "nothing" : fmt::format("{}", fmt::join(run.unlocks, ", ")));
    });
    if (!options.out.empty()) write_atomic(career_output(options), career_page(career));
    if (options.json) {
        print(report(career), options);
        return ExitCode::success;
    }
    fmt::print("{}\n", fmt::join(findings_in(career), "\n"));
    if (!options.out.empty()) fmt::print("See {}\n", career_output(options).path.string());
    return ExitCode::success;
}

} // namespace totality
