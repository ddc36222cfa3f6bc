#include "lab/career/career_plan.h"

#include "runner/shared_runs.h"

namespace totality {
namespace {

/// The most achievements that one run works toward.
constexpr std::size_t max_goals = 3;

/// The constraints that a set of goals puts on a run's config. An unset member is unconstrained.
struct RunNeeds {
    const MetaProgress* progress;
    const Content* content;
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    Id<ChallengeDef> challenge;
    Id<AbilityDef> ability;
    std::vector<Id<HandicapDef>> handicaps;
    std::vector<GrantableId> cards;
    bool daily = false;
    bool endless = false;

    bool is_unlocked(UnlockId id) const { return !locking_achievement(id, *progress, *content); }
    std::int64_t total(TrackedStat stat, StatSubject subject) const {
        return counter_total({.count = stat, .of = subject}, progress->counters, *content);
    }

    /// The unlocked definitions of a kind, those least often counted first.
    template <class Def> std::vector<Id<Def>> least_counted(TrackedStat stat) const {
        std::vector<Id<Def>> ids = ids_in_display_order(catalog_of<Def>(*content));
        std::erase_if(ids, [&](Id<Def> id) { return !is_unlocked(id); });
        std::ranges::stable_sort(ids, {}, [&](Id<Def> id) { return total(stat, id); });
        return ids;
    }

    template <class T> static bool agree(T& have, T wanted) {
        if (!have) have = wanted;
        return !wanted || have == wanted;
    }

    void want_set(const CardSet& set) {
        const auto want_tagged = [&]<class Def>(const Catalog<Def>& catalog) {
            for (std::size_t i = 0; i < catalog.size(); ++i)
                if (std::ranges::count(catalog.defs[i].tags, set.tag) > 0) cards.emplace_back(Id<Def>::at(i));
        };
        want_tagged(content->weapons);
        want_tagged(content->items);
    }

    bool want_recipe(const EvolutionDef& recipe) {
        for (const Ingredient& part : recipe.ingredients) cards.push_back(grantable_in(part));
        const std::vector<CharacterDef>& characters = content->characters.defs;
        const auto owner = std::ranges::find(characters, recipe.ingredients.front().weapon, &CharacterDef::primary);
        return agree(character,
                     owner != characters.end() ? Id<CharacterDef>::at(owner - characters.begin()) : recipe.character);
    }

    bool add_subject(const AchievementCondition& goal) {
        if (const auto card = convert_id<GrantableId>(goal.of); is_card_kind(card)) cards.push_back(card);
        if (const auto trait = goal.of.as<TraitDef>())
            if (const std::optional<CardSet>& set = content->traits[trait].set) want_set(*set);
        if (const auto recipe = goal.of.as<EvolutionDef>()) return want_recipe(content->evolutions[recipe]);
        if (const auto other = goal.of.as<AbilityDef>())
            return agree(ability, other) && agree(character, content->abilities[other].character);
        if (goal.count == TrackedStat::challenges) {
            const std::vector<Id<ChallengeDef>> open = least_counted<ChallengeDef>(TrackedStat::challenges);
            return !open.empty() && agree(challenge, goal.of ? goal.of.as<ChallengeDef>() : open.front());
        }
        if (goal.count == TrackedStat::handicaps) {
            std::vector<Id<HandicapDef>> open =
                goal.of ? std::vector{goal.of.as<HandicapDef>()} : least_counted<HandicapDef>(TrackedStat::handicaps);
            const auto wanted = static_cast<std::size_t>(goal.over == AchievementScope::one_run ? goal.min_value() : 1);
            if (open.size() < wanted || !handicaps.empty()) return false;
            handicaps.assign(open.begin(), open.begin() + static_cast<std::ptrdiff_t>(wanted));
        }
        return true;
    }

    /// Returns false, and may be left half changed, if the goal conflicts with those before it.
    bool add(const AchievementCondition& goal) {
        if (!goal.any.empty()) {
            const auto way = std::ranges::find_if(
                goal.any, [&](const AchievementCondition& part) { return can_attempt(part, *progress, *content); });
            return way != goal.any.end() && add(*way);
        }
        for (const AchievementCondition& part : goal.all) {
            const bool is_cumulative = part.count && part.over == AchievementScope::all_runs;
            if (is_cumulative && is_achieved(part, {}, progress->counters, *content)) continue;
            if (!add(part)) return false;
            if (is_cumulative) break;
        }
        daily = daily || (goal.count == TrackedStat::dailies && has_daily_run(*content));
        endless = endless || goal.count == TrackedStat::laps;
        if (!goal.count) return true;
        if (!agree(stage, goal.stage) || !agree(character, goal.character) || !agree(difficulty, goal.difficulty) ||
            !add_subject(goal))
            return false;
        const bool is_chosen = stage || character || difficulty || !handicaps.empty();
        return (challenge ? 1 : 0) + (daily ? 1 : 0) + (is_chosen ? 1 : 0) <= 1 &&
               (!character || is_unlocked(character));
    }
};

/// The unlocked one that has been played least, with ties drawn at random.
template <class Def, class Filter> Id<Def> least_played(const RunNeeds& needs, Random& random, Filter with) {
    Id<Def> chosen;
    float fewest = std::numeric_limits<float>::max();
    for (const Id<Def> id : ids_in_display_order(catalog_of<Def>(*needs.content))) {
        const float plays =
            static_cast<float>(counter_total(with(id), needs.progress->counters, *needs.content)) + random.unit();
        if (!needs.is_unlocked(id) || plays >= fewest) continue;
        fewest = plays;
        chosen = id;
    }
    return chosen;
}

RunConfig config_for(const RunNeeds& needs, int day, Random& random) {
    const Content& content = *needs.content;
    if (needs.daily) return daily_run(day, content);
    RunConfig config{.stage = needs.stage,
                     .characters = {needs.character},
                     .seed = random.bits() >> 32U,
                     .difficulty = needs.difficulty ? needs.difficulty : content.rules().difficulty,
                     .handicaps = needs.handicaps};
    if (needs.challenge) return with_challenge(config, needs.challenge, content);
    if (!needs.stage)
        config.stage = least_played<StageDef>(needs, random, [](Id<StageDef> id) {
            return AchievementCondition{.count = TrackedStat::runs, .stage = id};
        });
    if (!needs.character)
        config.characters = {least_played<CharacterDef>(needs, random, [](Id<CharacterDef> id) {
            return AchievementCondition{.count = TrackedStat::runs, .character = id};
        })};
    if (needs.ability) config.meta_upgrades.set(needs.ability, 1);
    return config;
}

} // namespace

CareerPlan plan_career_run(const MetaProgress& progress, const GoalAttempts& attempts, int day, Random& random,
                           const Content& content) {
    std::vector<Id<AchievementDef>> candidates = next_unlocks(progress, content);
    std::ranges::stable_sort(
        candidates, {}, [&](Id<AchievementDef> id) { return attempts.contains(id.index) ? attempts.at(id.index) : 0; });
    RunNeeds needs{&progress, &content};
    CareerPlan plan;
    for (const Id<AchievementDef> id : candidates) {
        RunNeeds more = needs;
        if (plan.goals.size() == max_goals || !more.add(content.achievements[id].goal)) continue;
        needs = std::move(more);
        plan.goals.push_back(id);
    }
    plan.config = config_for(needs, day, random);
    plan.bot_config.card_priority = needs.cards;
    plan.endless = needs.endless;
    return plan;
}

Id<MetaUpgradeDef> next_purchase(const MetaProgress& progress, const Content& content) {
    Id<MetaUpgradeDef> chosen;
    std::pair<bool, int> best{true, std::numeric_limits<int>::max()};
    for (const Id<MetaUpgradeDef> id : ids_in_display_order(content.meta_upgrades)) {
        const MetaUpgradeDef& def = content.meta_upgrades[id];
        const int rank = meta_upgrade_rank(id, progress, content);
        if (rank == std::ssize(def.prices) || locking_achievement(id, progress, content) ||
            std::pair{def.one_run, def.prices[rank]} >= best)
            continue;
        best = {def.one_run, def.prices[rank]};
        chosen = id;
    }
    return best.second <= progress.coins ? chosen : Id<MetaUpgradeDef>{};
}

} // namespace totality
