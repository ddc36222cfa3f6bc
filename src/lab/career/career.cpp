#include "lab/career/career.h"

#include "lab/career/career_plan.h"
#include "lab/headless_run.h"
#include "runner/run_stats.h"
#include "store/profile.h"

namespace totality {
namespace {

constexpr float career_run_limit = 2400; ///< seconds
/// Daily runs are dated from here, so that a career does not depend on when it is played.
constexpr int first_career_day = 20000;

std::vector<std::string> locked_paths(const MetaProgress& progress, const Content& content) {
    std::vector<std::string> paths;
    for (const UnlockId unlock : all_unlocks(content))
        if (locking_achievement(unlock, progress, content)) paths.push_back(id_path_of(content, unlock));
    return paths;
}

CareerRun play_career_run(const CareerPlan& plan, Skill skill, Profile& profile, const Content& content) {
    Run run{content, apply_meta_progress(plan.config, profile.meta_progress(content), content), {.threads = 1}};
    BotPartyState bot_state = new_bot_party_state(skill, 1, plan.config.seed);
    bot_state.endless = plan.endless;
    BotParty bots{bot_state, content, plan.bot_config};
    run_headless(run, bots, ticks(career_run_limit));
    CareerRun played{make_run_record(run),
                     plan.config.challenge ? content.challenges.id_of(plan.config.challenge) : ""};
    if (played.record.outcome == RunStatus::running) played.record.outcome = RunStatus::abandoned;
    played.achievements =
        profile.finalize_run(played.record, run_stat_counters(run), content, content, {}, profile_variable_changes(run))
            .achievements;
    for (const Id<AchievementDef> goal : plan.goals) played.goals.push_back(content.achievements.id_of(goal));
    return played;
}

} // namespace

int Career::unlocks_by(std::size_t run_count) const {
    std::size_t count = 0;
    for (const CareerRun& run : std::span{runs}.first(std::min(run_count, runs.size()))) count += run.unlocks.size();
    return static_cast<int>(count);
}

int Career::longest_drought() const {
    int longest = 0;
    int current = 0;
    for (std::size_t i = 0; i < runs.size() && unlocks_by(i) < unlocks_total; ++i) {
        current = runs[i].unlocks.empty() ? current + 1 : 0;
        longest = std::max(longest, current);
    }
    return longest;
}

int Career::opening_streak() const {
    return static_cast<int>(std::ranges::find_if(runs, [](const CareerRun& run) { return run.unlocks.empty(); }) -
                            runs.begin());
}

Career play_career(const CareerSpec& spec, const Content& content,
                   const std::function<void(const Career&)>& after_run) {
    Profile profile;
    Career career{.spec = spec, .still_locked = locked_paths({}, content)};
    career.unlocks_total = static_cast<int>(career.still_locked.size());
    Random random = random_stream(spec.seed, "career");
    GoalAttempts attempts;
    for (int number = 0; number < spec.runs; ++number) {
        const MetaProgress before = profile.meta_progress(content);
        const CareerPlan plan =
            plan_career_run(before, attempts, first_career_day + random.below(10000), random, content);
        if (!plan.goals.empty()) ++attempts[plan.goals.front().index];
        CareerRun run = play_career_run(plan, spec.skill, profile, content);

        MetaProgress progress = profile.meta_progress(content);
        run.earned = (career.runs.empty() ? 0 : career.runs.back().earned) + progress.coins - before.coins;
        const std::vector<std::string> was_locked = std::exchange(career.still_locked, locked_paths(progress, content));
        std::ranges::copy_if(was_locked, std::back_inserter(run.unlocks), [&](const std::string& path) {
            return std::ranges::count(career.still_locked, path) == 0;
        });
        for (Id<MetaUpgradeDef> wanted; (wanted = next_purchase(progress, content)) && profile.buy(wanted, content);
             progress = profile.meta_progress(content))
            run.bought.push_back(content.meta_upgrades.id_of(wanted));
        run.purse = progress.coins;
        career.runs.push_back(std::move(run));
        if (after_run) after_run(career);
    }
    return career;
}

} // namespace totality
