/// Tests every pair of things that end or interrupt a run, happening in the same tick. `sim/tick.h` gives the order.
#include "runner/snapshot.h"
#include "sim/hot_reload.h"
#include "support/scenario.h"

#include <functional>

namespace totality {
namespace {

constexpr const char* same_tick_content = R"(
[stages.arena.shrines]
count = 0
[decrees.law]
name = "Law"
boon = {}
price = {}
[upgrades.charm]
name = "Charm"
[pickups.chest]
name = "Chest"
effects = ["chest", { kind = "coins", amount = 15 }]
precious = true
[items.egg]
name = "Egg"
weight = 0
triggers = [{ on = "fall", uses = 1, do = [{ kind = "revive", share = 0.5 }] }]
[items.purse]
name = "Purse"
weight = 0
triggers = [{ on = "level", do = [{ kind = "coins", amount = 100 }] }]
)";

constexpr const char* short_survival = "[stages.arena.goal]\ntotality = 1\nendless = { lap = 2 }\n";

std::string short_dungeon(int floors) {
    std::string map = "map = [";
    for (int row = 0; row < 15; ++row) map += "'...............', ";
    std::string toml = "[props.block]\n[rooms.hall]\nname = 'H'\n" + map +
                       "]\n[rooms.lair]\nname = 'L'\ntype = 'boss'\n" + map +
                       "]\n[stages.arena.goal]\nkind = 'descent'\nfloors = [";
    for (int floor = 0; floor < floors; ++floor)
        toml += "{ boss = 'dummy', wall = 'block', door = 'block', pillar = 'block', cover = 'block', pit = 'block', "
                "ornament = 'block', path = [{ room = 'hall' }, { room = 'lair' }] }, ";
    return toml + "]\n";
}

std::string short_defense(int levels) {
    std::string toml = "[stages.arena.goal]\nkind = 'vigil'\nquiet = 1\n";
    for (int level = 0; level < levels; ++level)
        toml += "[[stages.arena.goal.levels]]\nboss = 'dummy'\nboss_after = 0\nwaves = []\n"
                "lanes = [{ waypoints = [[30, 12], [15, 0]] }]\n";
    return toml;
}

enum class Cause : std::uint8_t {
    boss_dies,
    all_fall,
    host_falls,
    egg_revives,
    friend_revives,
    level,
    chest,
    shrine,
    boss_due,
    objective_lost,
    stairs
};
constexpr std::array cause_names{
    "the boss dies", "all fall", "the host falls",  "an item revives",       "a friend revives", "a level",
    "a chest",       "a shrine", "the boss is due", "the objective is lost", "the stairs"};

Interactable& stairs_in(Scenario& run) {
    return std::get<DungeonMode>(run.state.mode).room_states[1].interactables.back();
}

void await_boss(Scenario& run) {
    if (const auto* dungeon_mode = std::get_if<DungeonMode>(&run.state.mode))
        run.player().position = dungeon_mode->rooms[1].entry;
    ASSERT_TRUE(run.run_until([&] { return run.state.enemies.alive_count() == 1; }, 9));
}

void await_endless_boss(Scenario& run) {
    await_boss(run);
    run.kill_all();
    run.command.continue_run = true;
    await_boss(run);
    run.command.continue_run = false;
}

void wait_at_the_stairs(Scenario& run) {
    await_boss(run);
    run.kill_all();
    run.player().position = stairs_in(run).position;
    stairs_in(run).latched = true;
}

/// A point in a stage at which several outcomes are possible.
struct CriticalMoment {
    std::string name;
    std::string toml;
    std::function<void(Scenario&)> reach;
    std::vector<Cause> causes; ///< in addition to those common to all stages
    bool boss_wins = false;
    bool endless = false;
};

std::vector<CriticalMoment> critical_moments() {
    return {{"Survival", short_survival, await_boss, {Cause::boss_dies, Cause::boss_due}, true},
            {"Endless", short_survival, await_endless_boss, {Cause::boss_dies, Cause::boss_due}, false, true},
            {"FirstFloor", short_dungeon(2), await_boss, {Cause::boss_dies}},
            {"Stairs", short_dungeon(2), wait_at_the_stairs, {Cause::stairs}},
            {"LastFloor", short_dungeon(1), await_boss, {Cause::boss_dies}, true},
            {"FirstDefenseLevel", short_defense(2), await_boss, {Cause::boss_dies, Cause::objective_lost}},
            {"LastDefenseLevel", short_defense(1), await_boss, {Cause::boss_dies, Cause::objective_lost}, true}};
}

void steal_objective_to_the_edge(Scenario& run) {
    Objective& objective = std::get<DefenseMode>(run.state.mode).objective;
    objective.state = ObjectiveState::stolen;
    objective.escape_route = Id<Waypoints>::at(0);
    objective.waypoint = 0;
    objective.thief = run.spawn("dummy", run.state.terrain.routes.front().points.front());
}

/// Sets up the cause to happen in the next tick.
void arrange(Scenario& run, Cause cause, EnemyHandle boss) {
    State& state = run.state;
    switch (cause) {
        case Cause::boss_dies: return run.damage(boss, 1e9F);
        case Cause::all_fall:
            for (std::size_t player_index = 0; player_index < state.players.size(); ++player_index)
                run.scratch.queues.player_damage.push_back({PlayerId::at(player_index), 999});
            return;
        case Cause::egg_revives: run.give("egg"); [[fallthrough]];
        case Cause::host_falls: return run.damage_player(999);
        case Cause::friend_revives:
            state.players[1].health = 0;
            state.players[1].revive_progress = 0.9999F;
            return;
        case Cause::level:
            state.gems.dropped = state.gems.collected = level_cost(run.content.rules().levels, 1);
            return;
        case Cause::chest: return state.pickups.push_back({run.content.pickups.find("chest"), run.player().position});
        case Cause::shrine:
            return state.shrines.all.push_back({run.player().position, run.content.stages.defs[0].shrines.hold});
        case Cause::boss_due: std::get<SurvivalMode>(state.mode).next_boss_at = state.now; return;
        case Cause::objective_lost: return steal_objective_to_the_edge(run);
        case Cause::stairs: stairs_in(run).latched = false; stairs_in(run).progress = 0.9999F;
    }
}

struct CausePair {
    Cause first;
    Cause second;

    bool has(Cause cause) const { return first == cause || second == cause; }
    bool host_stands() const { return has(Cause::egg_revives) || (!has(Cause::all_fall) && !has(Cause::host_falls)); }
    bool guest_stands() const { return has(Cause::friend_revives) || !has(Cause::all_fall); }
};

using Offered = std::vector<std::pair<int, OfferKind>>;

Offered take_every_offer(Scenario& run) {
    Offered offered;
    while (run.first_offer().player && offered.size() < 9) {
        offered.emplace_back(run.first_offer().player.index, run.first_offer().kind);
        run.answer(0);
    }
    return offered;
}

Offered expected_offers(CausePair pair, int player_index) {
    Offered expected;
    if (pair.has(Cause::level)) expected.emplace_back(player_index, OfferKind::level);
    if (player_index == 0 && pair.has(Cause::chest)) expected.emplace_back(player_index, OfferKind::chest);
    if (player_index == 0 && pair.has(Cause::shrine)) expected.emplace_back(player_index, OfferKind::pact);
    return expected;
}

/// Returns whether the run continues after the tick.
bool check_outcome(Scenario& run, const CriticalMoment& situation, CausePair pair) {
    const bool anyone_stands = pair.host_stands() || (run.state.players.size() > 1 && pair.guest_stands());
    const bool wins = situation.boss_wins && pair.has(Cause::boss_dies);
    const bool ends = wins || !anyone_stands || pair.has(Cause::objective_lost);
    EXPECT_EQ(run.state.outcome, !ends                       ? Outcome::running
                                 : wins || situation.endless ? Outcome::victory
                                                             : Outcome::defeat);
    EXPECT_EQ(run.player().alive(), pair.host_stands());
    if (!ends) return true;

    EXPECT_FALSE(is_any_open(run.state.offers)) << "no card is shown over the end of a run";
    const bool can_continue = wins && anyone_stands && std::holds_alternative<SurvivalMode>(run.state.mode);
    EXPECT_EQ(run.view().mode.can_continue, can_continue);
    const Tick ended = run.state.now;
    run.command.continue_run = true;
    run.step();
    run.command.continue_run = false;
    EXPECT_EQ(run.state.now > ended, can_continue);
    return can_continue;
}

void check_gains(Scenario& run, const CriticalMoment& situation, CausePair pair) {
    EXPECT_EQ(run.state.progress.level, pair.has(Cause::level) ? 2 : 1);
    EXPECT_EQ(run.state.shrines.captures, pair.has(Cause::shrine) ? 1 : 0);
    EXPECT_EQ(run.player().coins,
              (pair.has(Cause::chest) ? 15 : 0) + (pair.has(Cause::level) && pair.host_stands() ? 100 : 0));
    const auto happened = [&](WorldEventKind kind) {
        return std::ranges::any_of(run.scratch.events, [kind](const Event& event) {
            return std::holds_alternative<event::World>(event) && std::get<event::World>(event).kind == kind;
        });
    };
    const bool anyone_stands = std::ranges::any_of(run.state.players, &Player::alive);
    EXPECT_EQ(happened(WorldEventKind::descended), pair.has(Cause::stairs) && anyone_stands);
    EXPECT_EQ(happened(WorldEventKind::wave_cleared),
              pair.has(Cause::boss_dies) && std::holds_alternative<DefenseMode>(run.state.mode));
    EXPECT_EQ(std::ranges::any_of(run.scratch.events,
                                  [](const Event& event) { return std::holds_alternative<event::BossSpawned>(event); }),
              situation.endless && pair.has(Cause::boss_dies) && pair.has(Cause::boss_due));
}

void check_offers(Scenario& run, CausePair pair) {
    Offered now;
    Offered once_revived;
    for (int player_index = 0; player_index < std::ssize(run.state.players); ++player_index)
        std::ranges::copy(
            expected_offers(pair, player_index),
            std::back_inserter((player_index == 0 ? pair.host_stands() : pair.guest_stands()) ? now : once_revived));
    // A pact waits until everyone else's offers are closed.
    std::ranges::stable_partition(now, [](const auto& offered) { return offered.second != OfferKind::pact; });
    std::ranges::stable_partition(once_revived, [](const auto& offered) { return offered.second != OfferKind::pact; });
    EXPECT_EQ(take_every_offer(run), now);
    for (Player& player : run.state.players) player.revive_progress = player.alive() ? 0 : 0.9999F;
    run.step();
    EXPECT_EQ(take_every_offer(run), once_revived);
}

void check_quit_and_reload(const Scenario& run, const std::string& serialized) {
    const auto content = std::shared_ptr<const Content>{std::shared_ptr<void>{}, &run.content};
    const std::string file = serialize_snapshot({.state = run.state}, serialized);
    EXPECT_EQ(state_hash(read_state(Archive{suspended_format, "run", file}, *content)), state_hash(run.state));
    const State reloaded_state = remap_state(run.state, *content, *content);
    EXPECT_EQ(reloaded_state.outcome, run.state.outcome);
    EXPECT_EQ(reloaded_state.offers[0].cards, run.state.offers[0].cards);
}

using SameTick = testing::TestWithParam<std::tuple<std::size_t, int>>;

TEST_P(SameTick, EveryPairHasItsOutcomeAndLosesNoReward) {
    const CriticalMoment situation = critical_moments()[std::get<0>(GetParam())];
    const int players = std::get<1>(GetParam());
    Scenario run{same_tick_content + situation.toml, players};
    situation.reach(run);
    run.give("purse");
    for (Player& player : run.state.players) player.position = run.player().position;
    const State before = run.state;
    const std::string serialized = serialize_content(run.content);
    const EnemyHandle boss = run.living_enemies().empty() ? EnemyHandle{} : run.living_enemies().front();

    std::vector causes{Cause::all_fall, Cause::egg_revives, Cause::level, Cause::chest, Cause::shrine};
    if (players > 1) causes.insert(causes.end(), {Cause::host_falls, Cause::friend_revives});
    causes.insert(causes.end(), situation.causes.begin(), situation.causes.end());
    for (std::size_t i = 0; i < causes.size(); ++i) {
        for (std::size_t j = i; j < causes.size(); ++j) {
            const CausePair pair{causes[i], causes[j]};
            SCOPED_TRACE(std::string{cause_names[static_cast<std::size_t>(pair.first)]} + " and " +
                         cause_names[static_cast<std::size_t>(pair.second)]);
            run.state = before;
            arrange(run, pair.first, boss);
            if (j != i) arrange(run, pair.second, boss);
            run.step();
            check_gains(run, situation, pair);
            check_quit_and_reload(run, serialized);
            if (check_outcome(run, situation, pair)) check_offers(run, pair);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Stages, SameTick,
                         testing::Combine(testing::Range(std::size_t{0}, critical_moments().size()),
                                          testing::Values(1, 2)),
                         [](const testing::TestParamInfo<SameTick::ParamType>& row) {
                             return critical_moments()[std::get<0>(row.param)].name +
                                    (std::get<1>(row.param) == 1 ? "Alone" : "Together");
                         });

TEST(Victory, TheLastBossesChestAndExperienceAreNotLeftBehind) {
    for (const std::string& stage : {std::string{short_survival}, short_dungeon(1), short_defense(1)}) {
        Scenario run{same_tick_content + stage +
                     "[enemies.dummy]\nxp = 500\ndrop_gem = false\nloot = [{ pickup = 'chest' }]"};
        await_boss(run);
        run.kill_all();
        ASSERT_EQ(run.state.outcome, Outcome::victory);
        EXPECT_EQ(run.player().coins, 15);
        EXPECT_THAT(run.state.pickups, testing::IsEmpty()) << "or endless play would pay it again";
        EXPECT_GT(run.state.progress.level, 1);
        EXPECT_LT(run.view().level_progress, 1);
    }
}

TEST(Victory, ADeathInEndlessPlayCollectsNoChest) {
    Scenario run{std::string{same_tick_content} + short_survival};
    await_endless_boss(run);
    run.state.pickups.push_back({run.content.pickups.find("chest"), run.player().position + Vec2{20, 0}});
    run.damage_player(999);
    run.step();
    ASSERT_EQ(run.state.outcome, Outcome::victory);
    EXPECT_EQ(run.player().coins, 0);
}

} // namespace
} // namespace totality
