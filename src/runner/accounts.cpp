#include "runner/accounts.h"

#include <ctime>

namespace totality {
namespace {

/// A run abandoned sooner than this does not count as a run.
constexpr Tick shortest_run{60 * ticks_per_second};

std::int64_t coins_earned(const Summary& summary, const State& state, const Content& content) {
    const Setup& setup = state.setup;
    const RewardRules& rules = content.rules().rewards;
    const double plain = static_cast<double>(summary.coins) + rules.coins_per_minute * summary.ticks.seconds() / 60 +
                         (has_won(state) ? rules.victory_coins : 0);
    return std::llround(plain * (setup.difficulty ? content.difficulties[setup.difficulty].reward : 1));
}

struct Counter {
    const Content& content;
    const RunRecord& record;
    std::map<std::pair<Measure, std::string>, std::int64_t> sums;

    void add(Measure measure, std::int64_t figure, Subject subject = {}) {
        if (figure <= 0) return;
        sums[{measure, ""}] += figure;
        if (subject) sums[{measure, path_of(content, subject)}] += figure;
    }

    void add_deeds(const Summary& summary) {
        for (const auto& [measure, figure] : std::initializer_list<std::pair<Measure, std::int64_t>>{
                 {Measure::runs, record.outcome != Ending::running || summary.ticks >= shortest_run ? 1 : 0},
                 {Measure::victories, record.outcome == Ending::victory ? 1 : 0},
                 {Measure::seconds, summary.ticks.count / ticks_per_second},
                 {Measure::level, summary.level},
                 {Measure::score, summary.score},
                 {Measure::coins, record.coins},
                 {Measure::damage_taken, std::llround(summary.damage_taken)},
                 {Measure::captures, summary.captures},
                 {Measure::barrels, summary.barrels},
                 {Measure::floors, summary.floor},
                 {Measure::rooms, summary.rooms},
                 {Measure::puzzles, summary.puzzles},
                 {Measure::waves, summary.waves},
                 {Measure::potions, summary.potions},
                 {Measure::thefts, summary.thefts},
                 {Measure::recoveries, summary.recoveries},
                 {Measure::laps, summary.laps}})
            add(measure, figure);
        for (const auto& [kind, count] : summary.slain) {
            add(Measure::kills, count, kind);
            if (const Rank rank = content.enemies[kind].rank; rank != Rank::common)
                add(rank == Rank::boss ? Measure::bosses : Measure::elites, count);
        }
        if (summary.killed_by) add(Measure::deaths, 1, summary.killed_by);
        for (const Id<EvolutionDef> recipe : summary.evolutions) add(Measure::evolutions, 1, recipe);
        for (const Id<DecreeDef> decree : summary.decrees) add(Measure::decrees, 1, decree);
    }

    /// Ingredients consumed by an evolution count as held.
    void add_build(const Player& player, const Summary& summary) {
        Build held = player.build;
        for (const Id<EvolutionDef> recipe : summary.evolutions)
            for (const Ingredient& part : content.evolutions[recipe].ingredients) held.set(gift_in(part), 1);
        held.each<WeaponDef>([&](Id<WeaponDef> weapon, int) { add(Measure::weapons, 1, weapon); });
        held.each<ItemDef>([&](Id<ItemDef> item, int) { add(Measure::items, 1, item); });
        for (const Tab& tab : player.dealt)
            add(Measure::damage, std::llround(tab.damage()),
                tab.source.as<ItemDef>() ? Subject{tab.source.as<ItemDef>()} : Subject{tab.source.as<WeaponDef>()});
    }
};

RunRecord record_from(const Summary& summary, const Run& run) {
    const Content& content = run.content();
    const Setup& setup = run.state().setup;
    const bool practice = is_practice(setup);
    return {.run = run.id(),
            .date = std::time(nullptr),
            .stage = content.stages.id_of(setup.stage),
            .character = content.characters.id_of(setup.characters.front()),
            .difficulty = setup.difficulty ? content.difficulties.id_of(setup.difficulty) : "",
            .seed = std::to_string(setup.seed),
            .players = static_cast<int>(setup.characters.size()),
            .assist = setup.assist,
            .practice = practice,
            .outcome = has_won(run.state())                  ? Ending::victory
                       : summary.outcome == Outcome::running ? Ending::running
                                                             : Ending::defeat,
            .ticks = summary.ticks,
            .level = summary.level,
            .kills = summary.kills,
            .score_parts = summary.score_parts,
            .coins = practice ? 0 : coins_earned(summary, run.state(), content),
            .killed_by = summary.killed_by ? content.enemies.id_of(summary.killed_by) : "",
            .mods = content.mods.names};
}

} // namespace

bool is_practice(const Setup& setup) {
    return setup.mortality == Mortality::invulnerable || !setup.gifts.held.empty();
}

RunRecord record_of(const Run& run) {
    return record_from(completed(run.log(), run.state(), run.content()), run);
}

std::vector<Count> counts_of(const Run& run) {
    const Summary summary = completed(run.log(), run.state(), run.content());
    const RunRecord record = record_from(summary, run);
    Counter counter{run.content(), record};
    counter.add_deeds(summary);
    counter.add_build(run.state().players.front(), summary);

    std::vector<Count> counts;
    counts.reserve(counter.sums.size());
    for (const auto& [key, sum] : counter.sums)
        counts.push_back({record.stage, record.character, record.difficulty, std::string{name_of(key.first)},
                          key.second, sum, sum, record.mods});
    return counts;
}

Setup equipped(Setup setup, const Career& career, const Content& content) {
    setup.keepsakes = keepsakes_of(career, content);
    setup.withheld = withheld_from(career, content);
    return setup;
}

} // namespace totality
