#include "game/fixed_runs.h"

#include "client/ui/widgets.h"
#include "content/text/amount_text.h"
#include "game/run_setup.h"
#include "platform/host.h"
#include "runner/shared_runs.h"

#include <chrono>

namespace totality {
namespace {

FixedRunSummary summary_of(std::string heading, const RunConfig& config, const Content& content) {
    const Translator& tr = content.tr;
    const CharacterDef& character = content.characters[config.characters.front()];
    std::string choices = tr.sentences(sentence(tr, character.name), content.stages[config.stage].name);
    if (config.difficulty) choices = tr.sentences(sentence(tr, choices), content.difficulties[config.difficulty].name);
    FixedRunSummary summary{std::move(heading), {choices}, character.model, config.daily};
    if (config.challenge)
        summary.facts.push_back(tr("Challenge: {name}", {{"name", content.challenges[config.challenge].name}}));
    for (const Id<HandicapDef> handicap : config.handicaps)
        summary.facts.push_back(tr("Handicap: {name}", {{"name", content.handicaps[handicap].name}}));
    return summary;
}

} // namespace

std::optional<FixedRunSummary> todays_run_summary(const Content& content) {
    if (!has_daily_run(content)) return std::nullopt;
    const int day = current_day();
    return summary_of(daily_date_text(day, content.tr), daily_run(day, content), content);
}

void use_daily_run(RunSetup& setup, int day, const Content& content) {
    setup.use_fixed_run(daily_run(day, content));
}

FixedRunSummary use_rival_run(RunSetup& setup, std::string_view code, const Content& content, const Content& shown) {
    const Translator& tr = shown.tr;
    const RivalRun run = decode_run_code(code, content);
    setup.use_fixed_run(run.config);
    const std::string score = tr.whole_number(static_cast<double>(run.config.rival_score));
    FixedRunSummary summary = summary_of(tr("Beat {score}", {{"score", score}}), run.config, shown);
    summary.facts.emplace_back(tr("It earns nothing but the right to boast"));
    summary.facts.emplace_back(run.is_exact
                                   ? tr_nouns("You play with your friend's unlocks and <upgrades>", shown)
                                   : tr("It is from another version or other mods, so this is only a similar run"));
    return summary;
}

std::string link_to_run(const std::string& code) {
    return host().page != nullptr ? host().page->address() + "?rival=" + code : code;
}

std::string daily_date_text(int day, const Translator& tr) {
    const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
    return tr.date(int{date.year()}, static_cast<int>(unsigned{date.month()}), static_cast<int>(unsigned{date.day()}));
}

} // namespace totality
