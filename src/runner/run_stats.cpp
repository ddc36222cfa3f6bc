#include "runner/run_stats.h"

#include "content/rules/coin_payout.h"
#include <ctime>

namespace totality {
namespace {

/// A run abandoned sooner than this does not count as a run.
constexpr Tick min_counted_run_length{60 * ticks_per_second};

struct StatAccumulator {
    const Content& content;
    const RunRecord& record;
    const RunConfig& config;
    std::map<std::pair<TrackedStat, std::string>, std::int64_t> sums;

    void add(TrackedStat stat, std::int64_t value, StatSubject subject = {}) {
        if (value <= 0) return;
        sums[{stat, ""}] += value;
        if (subject) sums[{stat, id_path_of(content, subject)}] += value;
    }

    bool is_counted() const { return record.outcome != RunStatus::running || record.ticks >= min_counted_run_length; }

    void add_run_options(const Player& player) {
        for (const Id<HandicapDef> handicap : config.handicaps) add(TrackedStat::handicaps, 1, handicap);
        player.build.each<AbilityDef>([&](Id<AbilityDef> ability, int) { add(TrackedStat::abilities, 1, ability); });
        if (config.challenge && record.outcome == RunStatus::victory) add(TrackedStat::challenges, 1, config.challenge);
        if (config.daily > 0 && is_counted()) {
            add(TrackedStat::dailies, 1);
            sums[{TrackedStat::dailies, daily_subject(config.daily)}] = record.score_parts.total();
        }
    }

    /// Only the variables that an achievement names are counted.
    void add_variables(const Player& player, const AchievementCondition& condition) {
        for (const auto* parts : {&condition.all, &condition.any})
            for (const AchievementCondition& part : *parts) add_variables(player, part);
        if (!condition.count || sums.contains({*condition.count, id_path_of(content, condition.of)})) return;
        const Loadout loadout = player.loadout(content);
        if (const auto variable = condition.of.as<VariableDef>();
            variable && !is_per_object(content.variables[variable].owner))
            add(TrackedStat::variables, std::llround(std::floor(BuildScope{loadout, player.stats}.variable(variable))),
                variable);
    }

    void add_run_stats(const RunSummary& summary) {
        for (const auto& [stat, value] : std::initializer_list<std::pair<TrackedStat, std::int64_t>>{
                 {TrackedStat::runs, is_counted() ? 1 : 0},
                 {TrackedStat::victories, record.outcome == RunStatus::victory && !config.challenge ? 1 : 0},
                 {TrackedStat::seconds, summary.ticks.count / ticks_per_second},
                 {TrackedStat::level, summary.level},
                 {TrackedStat::score, summary.score},
                 {TrackedStat::coins, record.coins},
                 {TrackedStat::damage_taken, std::llround(summary.damage_taken)},
                 {TrackedStat::captures, summary.captures},
                 {TrackedStat::barrels, summary.barrels},
                 {TrackedStat::floors, summary.floor},
                 {TrackedStat::rooms, summary.rooms},
                 {TrackedStat::puzzles, summary.puzzles},
                 {TrackedStat::waves, summary.waves},
                 {TrackedStat::potions, summary.potions},
                 {TrackedStat::thefts, summary.thefts},
                 {TrackedStat::recoveries, summary.recoveries},
                 {TrackedStat::laps, summary.laps}})
            add(stat, value);
        for (const auto& [kind, count] : summary.kills_by_enemy) {
            add(TrackedStat::kills, count, kind);
            if (const EnemyRank rank = content.enemies[kind].rank; rank != EnemyRank::common)
                add(rank == EnemyRank::boss ? TrackedStat::bosses : TrackedStat::elites, count);
        }
        if (summary.killed_by) add(TrackedStat::deaths, 1, summary.killed_by);
        for (const Id<EvolutionDef> recipe : summary.evolutions) add(TrackedStat::evolutions, 1, recipe);
        for (const Id<PactDef> pact : summary.pacts) add(TrackedStat::pacts, 1, pact);
    }

    /// Ingredients consumed by an evolution count as held.
    void add_build(const Player& player, const RunSummary& summary) {
        Build held = player.build;
        for (const Id<EvolutionDef> recipe : summary.evolutions)
            for (const Ingredient& part : content.evolutions[recipe].ingredients) held.set(grantable_in(part), 1);
        held.each<WeaponDef>([&](Id<WeaponDef> weapon, int) { add(TrackedStat::weapons, 1, weapon); });
        held.each<ItemDef>([&](Id<ItemDef> item, int) { add(TrackedStat::items, 1, item); });
        held.each<TraitDef>([&](Id<TraitDef> trait, int level) {
            if (content.traits[trait].set) add(TrackedStat::traits, level, trait);
        });
        for (const DamageTotal& total : player.damage_dealt)
            add(TrackedStat::damage, std::llround(total.damage()),
                total.source.as<ItemDef>() ? StatSubject{total.source.as<ItemDef>()}
                                           : StatSubject{total.source.as<WeaponDef>()});
    }
};

RunRecord record_from_summary(const RunSummary& summary, const Run& run) {
    const Content& content = run.content();
    const RunConfig& config = run.state().config;
    const bool practice = is_practice(run);
    return {.run = run.id(),
            .date = std::time(nullptr),
            .stage = content.stages.id_of(config.stage),
            .character = content.characters.id_of(run.owner().character),
            .difficulty = config.difficulty ? content.difficulties.id_of(config.difficulty) : "",
            .seed = std::to_string(config.seed),
            .players = static_cast<int>(config.characters.size()),
            .assist = config.assist,
            .practice = practice,
            .outcome = has_won(run.state())                  ? RunStatus::victory
                       : summary.outcome == Outcome::running ? RunStatus::running
                                                             : RunStatus::defeat,
            .ticks = summary.ticks,
            .level = summary.level,
            .kills = summary.kills,
            .score_parts = summary.score_parts,
            .coins = practice ? 0
                              : coin_payout(summary.coins, summary.ticks, has_won(run.state()),
                                            reward_factor(config.difficulty, config.handicaps, content), content)
                                    .total(),
            .killed_by = summary.killed_by ? content.enemies.id_of(summary.killed_by) : "",
            .mods = content.mods.names};
}

} // namespace

bool is_practice(const RunConfig& config) {
    return config.mortality == Mortality::invulnerable || !config.starting_items.held.empty() || config.taken_over;
}

bool is_practice(const Run& run) {
    return is_practice(run.state().config) || run.state().config.rival_score > 0 || run.log().has_foreign_content;
}

std::vector<Id<MetaUpgradeDef>> upgrades_used_up_by(const Run& run) {
    std::vector<Id<MetaUpgradeDef>> used;
    run.owner().build.each<MetaUpgradeDef>([&](Id<MetaUpgradeDef> upgrade, int) {
        if (run.content().meta_upgrades[upgrade].one_run && !is_practice(run)) used.push_back(upgrade);
    });
    return used;
}

RunRecord make_run_record(const Run& run) {
    return record_from_summary(complete_summary(run.log(), run.state(), run.content()), run);
}

std::vector<StatCounter> run_stat_counters(const Run& run) {
    const RunSummary summary = complete_summary(run.log(), run.state(), run.content());
    const RunRecord record = record_from_summary(summary, run);
    StatAccumulator accumulator{run.content(), record, run.state().config};
    accumulator.add_run_stats(summary);
    accumulator.add_build(run.owner(), summary);
    accumulator.add_run_options(run.owner());
    for (const Id<MetaUpgradeDef> upgrade : upgrades_used_up_by(run))
        accumulator.add(TrackedStat::provisions, accumulator.is_counted() ? 1 : 0, upgrade);
    for (const AchievementDef& achievement : run.content().achievements.defs)
        accumulator.add_variables(run.owner(), achievement.goal);

    std::vector<StatCounter> counts;
    counts.reserve(accumulator.sums.size());
    for (const auto& [key, sum] : accumulator.sums)
        counts.push_back({record.stage, record.character, record.difficulty, std::string{name_of(key.first)},
                          key.second, sum, sum, record.mods});
    return counts;
}

VariableChanges profile_variable_changes(const Run& run) {
    const Catalog<VariableDef>& variables = run.content().variables;
    const std::vector<VariableValue>& brought = run.owner().brought_variables;
    VariableChanges changes;
    for (const VariableValue& now : run.owner().facts.variables) {
        if (variables[now.variable].owner != VariableOwner::profile) continue;
        const auto before = std::ranges::find(brought, now.variable, &VariableValue::variable);
        const double change = static_cast<double>(now.value) -
                              (before != brought.end() ? before->value : variables[now.variable].start.value);
        if (change != 0) changes[variables.id_of(now.variable)] = change;
    }
    return changes;
}

PlayerSetup player_setup(Id<CharacterDef> character, const MetaProgress& progress, const Content& content) {
    return {character, meta_upgrades_of(progress, content), locked_grantables(progress, content),
            profile_variables_of(progress, content)};
}

RunConfig apply_meta_progress(RunConfig config, const MetaProgress& progress, const Content& content) {
    if (config.ignores_profiles()) return config;
    std::erase_if(config.meta_upgrades.held,
                  [](const Build::LevelEntry& held) { return static_cast<bool>(held.id.as<MetaUpgradeDef>()); });
    for (const auto& [upgrade, rank] : meta_upgrades_of(progress, content).held)
        config.meta_upgrades.set(upgrade, rank);
    config.locked = locked_grantables(progress, content);
    config.profile_variables = profile_variables_of(progress, content);
    return config;
}

} // namespace totality
