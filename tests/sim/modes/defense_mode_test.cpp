#include "support/scenario.h"
#include "world/collision.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// One level, whose lane comes from the east round a corner. Its boss follows the waves given.
std::string level(const std::string& waves, int count = 1) {
    return "[[stages.arena.goal.levels]]\nboss = 'dummy'\nboss_after = " + std::to_string(count) +
           "\nlanes = [{ waypoints = [[30, 12], [15, 12], [15, 0]] }]\nwaves = [" + waves + "]\n";
}

constexpr const char* defense_content = R"(
[enemies.thief]
extends = "dummy"
speed = 8
turn_rate = 10000
[pickups.herb]
name = "Herb"
effects = ["gather"]
[statuses.chill]
name = "chill"
duration = 5
speed = 0.5
[weapons.draught]
name = "Draught"
weight = 0
targeting = "aimed"
motion = "lob"
effects = ["damage", { kind = "afflict", status = "chill" }]
levels = [{ damage = 1, area = 3, range = 16, speed = 30 }]
[stages.arena]
view_radius = 70
[stages.arena.goal]
kind = "vigil"
quiet = 1
ingredients = [{ pickup = "herb" }]
potions = [{ weapon = "draught", ingredients = ["herb", "herb"] }]
)";

struct DefenseScenario : Scenario {
    explicit DefenseScenario(const std::string& levels) : Scenario(defense_content + levels) {
        step();
        player().position = base() + Vec2{-20, 20};
    }

    DefenseView status() const { return std::get<DefenseView>(view().mode.status); }
    Vec2 base() const { return status().base; }
    const Objective& objective() const { return std::get<DefenseMode>(state.mode).objective; }

    bool run_until_objective(ObjectiveState wanted) {
        return run_until([&] { return objective().state == wanted; }, 30);
    }

    /// The tick at which each living enemy appeared, from the first.
    std::vector<int> arrivals() const {
        std::vector<Tick> born = view().enemies.spawned_at;
        std::ranges::sort(born);
        std::vector<int> after(born.size());
        std::ranges::transform(born, after.begin(), [&](Tick tick) { return (tick - born.front()).count; });
        return after;
    }
};

std::string thieves(int count) {
    return level("{ entries = [{ enemy = 'thief', count = " + std::to_string(count) + " }] }");
}

TEST(Waves, SendListedEntriesAfterALeadInAndAreClearOnlyWhenNoneIsAliveOrToCome) {
    DefenseScenario run{
        level("{ entries = [{ enemy = 'dummy', count = 2 }, { enemy = 'dummy', count = 1, gap = 5 }, { enemy = "
              "'dummy' }] }")};
    run.run_for(2.9F);
    EXPECT_EQ(run.state.enemies.alive_count(), 0);
    run.run_for(1.5F);
    EXPECT_THAT(run.arrivals(), ElementsAre(0, 30, 60));
    run.kill_all();
    run.run_for(5);
    EXPECT_EQ(run.count(WorldEventKind::wave_cleared), 0);
    run.kill_all();
    EXPECT_EQ(run.count(WorldEventKind::wave_cleared), 1);
    EXPECT_GT(run.status().intermission_left, Tick{});
}

TEST(Waves, SendATableInBatchesWithinTheirArea) {
    DefenseScenario run{
        level("{ enemies = [{ enemy = 'dummy' }, { enemy = 'thief', weight = 0 }], total = 5, batch = 2, "
              "interval = 1, spacing = 0.1, area = 3 }")};
    run.run_for(9);
    EXPECT_THAT(run.arrivals(), ElementsAre(0, 6, 66, 72, 132));
    EXPECT_THAT(run.view().enemies.position, testing::Each(IsNear(run.base() + Vec2{30, 12}, 3.5)));
}

TEST(Waves, EmptyOnesPassAndTheBossComesAfterItsStatedNumber) {
    DefenseScenario run{level("{}, { entries = [{ enemy = 'thief', count = 0 }] }, {}", 2) + level("", 0)};
    run.run_for(9);
    EXPECT_EQ(run.count(WorldEventKind::wave_cleared), 2);
    EXPECT_EQ(run.state.enemies.alive_count(), 1);
    const Vec2 first_base = run.base();
    run.kill_all();
    run.run_for(9);
    EXPECT_EQ(run.status().level, 1);
    EXPECT_NE(run.base(), first_base);
    EXPECT_THAT(run.player().position, IsNear(run.base(), 3));
    run.kill_all();
    EXPECT_EQ(run.state.outcome, Outcome::victory);
}

TEST(Lanes, EachEnemyKeepsItsOwnLateralOffset) {
    DefenseScenario run{thieves(8)};
    std::vector<float> sides;
    const auto all_have_passed = [&] {
        const EnemyColumns enemies = run.view().enemies;
        for (std::size_t row = 0; row < enemies.size(); ++row)
            if (const Vec2 at = enemies.position[row] - run.base(); at.y < 4 && at.y - enemies.step[row].y >= 4)
                sides.push_back(at.x - 15);
        return sides.size() >= 8;
    };
    ASSERT_TRUE(run.run_until(all_have_passed, 12));
    EXPECT_THAT(sides, testing::Each(testing::FloatNear(0, 2.1F)));
    EXPECT_GT(std::ranges::max(sides) - std::ranges::min(sides), 1);
}

TEST(ObjectiveHud, IsCarriedOffDownTheLaneAndTheRunIsLostWithIt) {
    DefenseScenario run{thieves(1)};
    ASSERT_TRUE(run.run_until_objective(ObjectiveState::stolen));
    run.run_for(1);
    EXPECT_NEAR(length(run.objective().step) / tick_seconds, 0.7 * 8, 0.1);
    ASSERT_TRUE(run.run_until_objective(ObjectiveState::lost));
    EXPECT_THAT(run.objective().position, IsNear(run.base() + Vec2{30, 12}, 1.5));
    EXPECT_EQ(run.state.outcome, Outcome::defeat);
}

TEST(ObjectiveHud, AKilledThiefDropsItAndTheNearestEnemyGoesForIt) {
    DefenseScenario run{thieves(1)};
    ASSERT_TRUE(run.run_until_objective(ObjectiveState::stolen));
    run.run_for(1);
    const EnemyHandle near = run.spawn("thief", run.objective().position + Vec2{0, -6});
    run.spawn("thief", run.objective().position + Vec2{0, 12});
    run.damage(run.objective().thief, 999);
    run.step();
    EXPECT_EQ(run.objective().state, ObjectiveState::dropped);
    ASSERT_TRUE(run.run_until_objective(ObjectiveState::stolen));
    EXPECT_EQ(run.objective().thief, near);
}

TEST(ObjectiveHud, CanBeRecoveredFromAThiefKilledAtTheMapEdgeOrOverAnObstacle) {
    for (const bool hovers : {false, true}) {
        DefenseScenario run{thieves(1) + (hovers ? "[enemies.thief.movement]\ngait = 'hovers'" : "")};
        const Tile exit = tile_at(run.base() + Vec2{30, 12});
        ASSERT_TRUE(run.run_until_objective(ObjectiveState::stolen));
        if (hovers) run.wall(exit + Tile{-5, -2}, exit + Tile{1, 2}, 0.5F);
        ASSERT_TRUE(run.run_until([&] { return distance(run.objective().position, exit.offset()) < 1.6F; }, 20));
        run.kill_all();
        ASSERT_EQ(run.objective().state, ObjectiveState::dropped);
        EXPECT_TRUE(fits(run.state.terrain, run.objective().position, 0.3F));
        EXPECT_TRUE(run.state.terrain.reachable(tile_at(run.objective().position)));
        run.stand_at(run.objective().position);
        EXPECT_EQ(run.objective().state, ObjectiveState::carried);
        run.stand_at(run.base());
        EXPECT_EQ(run.objective().state, ObjectiveState::home);
    }
}

TEST(ObjectiveHud, ACarrierWhoIsHitDropsIt) {
    DefenseScenario run{thieves(1)};
    ASSERT_TRUE(run.run_until_objective(ObjectiveState::stolen));
    run.run_for(1);
    run.kill_all();
    run.stand_at(run.objective().position);
    run.damage_player(1);
    run.step();
    EXPECT_EQ(run.objective().state, ObjectiveState::dropped);
}

TEST(Potions, AreBrewedFromEnemyDropsAndApplyTheirStatusWhereTheyLand) {
    DefenseScenario run{level("{ lead_in = 600, entries = [{ enemy = 'dummy' }] }")};
    for (int i = 0; i < 3; ++i) run.spawn("dummy", run.player().position + Vec2{0.8F, 0});
    run.kill_all();
    run.step(2);
    const GrantableId herb = run.content.pickups.find("herb");
    ASSERT_EQ(run.player().ingredients.level_of(herb), 3);
    const Vec2 bottle = run.view().mode.interactables.front().position;
    run.stand_at(bottle);
    run.run_for(2);
    EXPECT_EQ(run.player().ingredients.level_of(herb), 1);
    ASSERT_EQ(run.player().potions.size(), 1);

    const EnemyHandle splashed = run.spawn("dummy", bottle + Vec2{10, 2});
    const EnemyHandle spared = run.spawn("dummy", bottle + Vec2{4, 0});
    run.command.aim = with_height(bottle + Vec2{10, 0}, 0);
    run.command.potion = true;
    run.run_for(1);
    EXPECT_TRUE(run.player().potions.empty());
    EXPECT_EQ(run.state.enemies.status_modifiers(*run.state.enemies.find(splashed)).speed, 0.5F);
    EXPECT_EQ(run.health(spared), 100);
}

TEST(Potions, AThousandOfEveryKindThrownIntoADenseCrowdAllLand) {
    Content content = shipped_content();
    const Id<StageDef> base = content.stages.find("hearth");
    auto& def = std::get<DefenseDef>(content.stages.defs[base.index].mode);
    def.wave_delay = 600;
    const std::vector<PotionDef> potions = def.potions;
    content.rule_sets.defs.front().interactables.throw_interval = 0;
    Scenario run{std::move(content), {base, {shipped_content().rules().character}, 1, Mortality::invulnerable}};
    for (std::size_t i = 0; i < 1000; ++i) run.player().potions.push_back(potions[i % potions.size()].weapon);
    Random random{1};
    run.command.potion = true;
    const Vec2 middle = run.player().position;
    while (run.state.now < ticks(20)) {
        while (run.state.enemies.population() < 600)
            queue_spawn(run.state.enemies, {run.content.enemies.find("imp"),
                                            nearest_reachable_point(run.state.terrain, middle + random.in_ring(0, 6)),
                                            {.health = 20, .xp = 0}});
        run.command.aim = with_height(middle + random.in_ring(0, 6), 0);
        run.command.choice = OfferChoice{};
        run.step();
    }
    EXPECT_TRUE(run.player().potions.empty());
    EXPECT_GT(run.state.progress.kills, 1000);
    for (const PotionDef& potion : potions) EXPECT_GT(run.player().damage_by(potion.weapon), 0);
}

TEST(DefenseMode, AnUnplayableLevelIsRejected) {
    const auto errors_for = [](const std::string& levels) { return errors_in(defense_content + levels); };
    EXPECT_THAT(errors_for(level("{ lanes = [2] }")), ElementsAre(HasSubstr("names lane 2, and the level has 1")));
    EXPECT_THAT(errors_for(level("{}", 2)), ElementsAre(HasSubstr("the level has only 1 waves")));
    EXPECT_THAT(errors_for(level("{ total = 3 }")), ElementsAre(HasSubstr("needs both `enemies` and a `total`")));
    EXPECT_THAT(errors_for(level("{}") + "cauldron = [40, 0]"), ElementsAre(HasSubstr("outside this level's terrain")));
}

} // namespace
} // namespace totality
