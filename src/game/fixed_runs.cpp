#include "game/fixed_runs.h"

#include "client/ui/widgets.h"
#include "game/run_setup.h"
#include "platform/host.h"
#include "runner/shared_runs.h"

namespace totality {
namespace {

FixedRunSummary summary_of(std::string heading, const RunConfig& config, const Content& content) {
    const CharacterDef& character = content.characters[config.characters.front()];
    FixedRunSummary summary{
        std::move(heading), {character.name + ". " + content.stages[config.stage].name}, character.model, config.daily};
    if (config.difficulty) summary.facts.front() += ". " + content.difficulties[config.difficulty].name;
    if (config.challenge) summary.facts.push_back("Challenge: " + content.challenges[config.challenge].name);
    for (const Id<HandicapDef> handicap : config.handicaps)
        summary.facts.push_back("Handicap: " + content.handicaps[handicap].name);
    return summary;
}

} // namespace

std::optional<FixedRunSummary> todays_run_summary(const Content& content) {
    if (!has_daily_run(content)) return std::nullopt;
    const int day = current_day();
    return summary_of(day_text(day), daily_run(day, content), content);
}

void use_daily_run(RunSetup& setup, int day, const Content& content) {
    setup.use_fixed_run(daily_run(day, content));
}

FixedRunSummary use_rival_run(RunSetup& setup, std::string_view code, const Content& content) {
    const RivalRun run = decode_run_code(code, content);
    setup.use_fixed_run(run.config);
    FixedRunSummary summary =
        summary_of("Beat " + count_text(static_cast<double>(run.config.rival_score)), run.config, content);
    summary.facts.emplace_back("It earns nothing but the right to boast");
    summary.facts.emplace_back(run.is_exact
                                   ? worded("You play with your friend's unlocks and <upgrades>", content)
                                   : "It is from another version or other mods, so this is only a similar run");
    return summary;
}

std::string link_to_run(const std::string& code) {
    return host().page != nullptr ? host().page->address() + "?rival=" + code : code;
}

} // namespace totality
