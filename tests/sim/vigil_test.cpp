#include "support/scenario.h"
#include "world/collide.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// One level, whose lane comes from the east round a corner. Its boss follows the waves given.
std::string level(const std::string& waves, int count = 1) {
    return "[[stages.arena.goal.levels]]\nboss = 'dummy'\nboss_after = " + std::to_string(count) +
           "\nlanes = [{ waypoints = [[30, 12], [15, 12], [15, 0]] }]\nwaves = [" + waves + "]\n";
}

constexpr const char* vigil = R"(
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

struct Keeping : Scenario {
    explicit Keeping(const std::string& levels) : Scenario(vigil + levels) {
        step();
        player().position = hearth() + Vec2{-20, 20};
    }

    VigilView seen() const { return std::get<VigilView>(view().scene.goal); }
    Vec2 hearth() const { return seen().hearth; }
    const Ember& ember() const { return std::get<VigilGoal>(state.goal).ember; }

    bool until_ember(EmberIs is) {
        return run_until([&] { return ember().is == is; }, 30);
    }

    /// The tick at which each living enemy appeared, from the first.
    std::vector<int> arrivals() const {
        std::vector<Tick> born = view().enemies.born;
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
    Keeping run{level("{ entries = [{ enemy = 'dummy', count = 2 }, { enemy = 'dummy', count = 1, gap = 5 }, { enemy = "
                      "'dummy' }] }")};
    run.run_for(2.9F);
    EXPECT_EQ(run.state.enemies.alive(), 0);
    run.run_for(1.5F);
    EXPECT_THAT(run.arrivals(), ElementsAre(0, 30, 60));
    run.slay_all();
    run.run_for(5);
    EXPECT_EQ(run.count(Moment::wave_cleared), 0);
    run.slay_all();
    EXPECT_EQ(run.count(Moment::wave_cleared), 1);
    EXPECT_GT(run.seen().quiet_for, Tick{});
}

TEST(Waves, SendATableInBatchesWithinTheirArea) {
    Keeping run{level("{ enemies = [{ enemy = 'dummy' }, { enemy = 'thief', weight = 0 }], total = 5, batch = 2, "
                      "interval = 1, spacing = 0.1, area = 3 }")};
    run.run_for(9);
    EXPECT_THAT(run.arrivals(), ElementsAre(0, 6, 66, 72, 132));
    EXPECT_THAT(run.view().enemies.position, testing::Each(IsNear(run.hearth() + Vec2{30, 12}, 3.5)));
}

TEST(Waves, EmptyOnesPassAndTheBossComesAfterItsStatedNumber) {
    Keeping run{level("{}, { entries = [{ enemy = 'thief', count = 0 }] }, {}", 2) + level("", 0)};
    run.run_for(9);
    EXPECT_EQ(run.count(Moment::wave_cleared), 2);
    EXPECT_EQ(run.state.enemies.alive(), 1);
    const Vec2 first_hearth = run.hearth();
    run.slay_all();
    run.run_for(9);
    EXPECT_EQ(run.seen().level, 1);
    EXPECT_NE(run.hearth(), first_hearth);
    EXPECT_THAT(run.player().position, IsNear(run.hearth(), 3));
    run.slay_all();
    EXPECT_EQ(run.state.outcome, Outcome::victory);
}

TEST(Lanes, EachEnemyKeepsItsOwnLateralOffset) {
    Keeping run{thieves(8)};
    std::vector<float> sides;
    const auto all_have_passed = [&] {
        const EnemyColumns enemies = run.view().enemies;
        for (std::size_t row = 0; row < enemies.size(); ++row)
            if (const Vec2 at = enemies.position[row] - run.hearth(); at.y < 4 && at.y - enemies.step[row].y >= 4)
                sides.push_back(at.x - 15);
        return sides.size() >= 8;
    };
    ASSERT_TRUE(run.run_until(all_have_passed, 12));
    EXPECT_THAT(sides, testing::Each(testing::FloatNear(0, 2.1F)));
    EXPECT_GT(std::ranges::max(sides) - std::ranges::min(sides), 1);
}

TEST(Objective, IsCarriedOffDownTheLaneAndTheRunIsLostWithIt) {
    Keeping run{thieves(1)};
    ASSERT_TRUE(run.until_ember(EmberIs::stolen));
    run.run_for(1);
    EXPECT_NEAR(length(run.ember().step) / tick_seconds, 0.7 * 8, 0.1);
    ASSERT_TRUE(run.until_ember(EmberIs::lost));
    EXPECT_THAT(run.ember().position, IsNear(run.hearth() + Vec2{30, 12}, 1.5));
    EXPECT_EQ(run.state.outcome, Outcome::defeat);
}

TEST(Objective, AKilledThiefDropsItAndTheNearestEnemyGoesForIt) {
    Keeping run{thieves(1)};
    ASSERT_TRUE(run.until_ember(EmberIs::stolen));
    run.run_for(1);
    const EnemyHandle near = run.spawn("thief", run.ember().position + Vec2{0, -6});
    run.spawn("thief", run.ember().position + Vec2{0, 12});
    run.damage(run.ember().thief, 999);
    run.step();
    EXPECT_EQ(run.ember().is, EmberIs::dropped);
    ASSERT_TRUE(run.until_ember(EmberIs::stolen));
    EXPECT_EQ(run.ember().thief, near);
}

TEST(Objective, CanBeRecoveredFromAThiefKilledAtTheMapEdgeOrOverAnObstacle) {
    for (const bool hovers : {false, true}) {
        Keeping run{thieves(1) + (hovers ? "[enemies.thief.movement]\ngait = 'hovers'" : "")};
        const Tile exit = tile_at(run.hearth() + Vec2{30, 12});
        ASSERT_TRUE(run.until_ember(EmberIs::stolen));
        if (hovers) run.wall(exit + Tile{-5, -2}, exit + Tile{1, 2}, 0.5F);
        ASSERT_TRUE(run.run_until([&] { return distance(run.ember().position, exit.offset()) < 1.6F; }, 20));
        run.slay_all();
        ASSERT_EQ(run.ember().is, EmberIs::dropped);
        EXPECT_TRUE(fits(run.state.terrain, run.ember().position, 0.3F));
        EXPECT_TRUE(run.state.terrain.reachable(tile_at(run.ember().position)));
        run.stand_at(run.ember().position);
        EXPECT_EQ(run.ember().is, EmberIs::borne);
        run.stand_at(run.hearth());
        EXPECT_EQ(run.ember().is, EmberIs::home);
    }
}

TEST(Objective, ACarrierWhoIsHitDropsIt) {
    Keeping run{thieves(1)};
    ASSERT_TRUE(run.until_ember(EmberIs::stolen));
    run.run_for(1);
    run.slay_all();
    run.stand_at(run.ember().position);
    run.harm(1);
    run.step();
    EXPECT_EQ(run.ember().is, EmberIs::dropped);
}

TEST(Potions, AreBrewedFromEnemyDropsAndApplyTheirStatusWhereTheyLand) {
    Keeping run{level("{ lead_in = 600, entries = [{ enemy = 'dummy' }] }")};
    for (int i = 0; i < 3; ++i) run.spawn("dummy", run.player().position + Vec2{0.8F, 0});
    run.slay_all();
    run.step(2);
    const Gift herb = run.content.pickups.find("herb");
    ASSERT_EQ(run.player().satchel.level_of(herb), 3);
    const Vec2 bottle = run.view().scene.fixtures.front().position;
    run.stand_at(bottle);
    run.run_for(2);
    EXPECT_EQ(run.player().satchel.level_of(herb), 1);
    ASSERT_EQ(run.player().belt.size(), 1);

    const EnemyHandle splashed = run.spawn("dummy", bottle + Vec2{10, 2});
    const EnemyHandle spared = run.spawn("dummy", bottle + Vec2{4, 0});
    run.command.aim = lift(bottle + Vec2{10, 0}, 0);
    run.command.potion = true;
    run.run_for(1);
    EXPECT_TRUE(run.player().belt.empty());
    EXPECT_EQ(run.state.enemies.plight(*run.state.enemies.find(splashed)).speed, 0.5F);
    EXPECT_EQ(run.health(spared), 100);
}

TEST(Potions, AThousandOfEveryKindThrownIntoADenseCrowdAllLand) {
    Content content = shipped_content();
    const Id<StageDef> hearth = content.stages.find("hearth");
    auto& def = std::get<stage_kind::Vigil>(content.stages.defs[hearth.index].goal);
    def.quiet = 600;
    const std::vector<PotionDef> potions = def.potions;
    content.rule_sets.defs.front().fixtures.throw_interval = 0;
    Scenario run{std::move(content), {hearth, {shipped_content().rules().character}, 1, Mortality::invulnerable}};
    for (std::size_t i = 0; i < 1000; ++i) run.player().belt.push_back(potions[i % potions.size()].weapon);
    Random random{1};
    run.command.potion = true;
    const Vec2 middle = run.player().position;
    while (run.state.now < ticks(20)) {
        while (run.state.enemies.population() < 600)
            order_spawn(run.state.enemies, {run.content.enemies.find("imp"),
                                            nearest_footing(run.state.terrain, middle + random.in_ring(0, 6)),
                                            {.health = 20, .xp = 0}});
        run.command.aim = lift(middle + random.in_ring(0, 6), 0);
        run.command.choice = Choice{};
        run.step();
    }
    EXPECT_TRUE(run.player().belt.empty());
    EXPECT_GT(run.state.progress.kills, 1000);
    for (const PotionDef& potion : potions) EXPECT_GT(run.player().damage_by(potion.weapon), 0);
}

TEST(DefenseMode, AnUnplayableLevelIsRejected) {
    const auto problem = [](const std::string& levels) { return problems_in(vigil + levels); };
    EXPECT_THAT(problem(level("{ lanes = [2] }")), ElementsAre(HasSubstr("names lane 2, and the level has 1")));
    EXPECT_THAT(problem(level("{}", 2)), ElementsAre(HasSubstr("the level has only 1 waves")));
    EXPECT_THAT(problem(level("{ total = 3 }")), ElementsAre(HasSubstr("needs both `enemies` and a `total`")));
    EXPECT_THAT(problem(level("{}") + "cauldron = [40, 0]"), ElementsAre(HasSubstr("outside this setting")));
}

} // namespace
} // namespace totality
