#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;

/// An enemy 5 m east of the first player, which has just begun a wind-up of one second.
struct TelegraphScenario : Scenario {
    explicit TelegraphScenario(const std::string& weapon, int players = 1)
        : Scenario("[enemies.dummy]\nattacks = [{ action = { kind = 'shoot', weapon = 'spite' }, range = 9, "
                   "windup = 1, cooldown = 99 }]\n[weapons.spite]\nname = 'S'\n" +
                       weapon,
                   players) {
        for (Player& each : state.players) each.position = {-3, 0};
        player().position = {};
        enemy = spawn("dummy", {5, 0});
        step();
    }

    float health_after_standing_at(Vec2 spot) {
        player().position = spot;
        run_for(3);
        return player().health;
    }

    EnemyHandle enemy;
};

TEST(TelegraphedShots, DamageExactlyThePlayersInsideAndOnlyAfterTheWindUp) {
    for (const char* weapon :
         {"motion = 'hitscan'\npattern = { kind = 'fan', spread = 60 }\nlevels = [{ count = 3 }]",
          "motion = 'chain'\nlevels = [{ range = 7, area = 0.5 }]", "motion = 'aura'\nlevels = [{ area = 6 }]",
          "motion = { kind = 'aura', arc = 120 }\nlevels = [{ area = 6 }]",
          "motion = { kind = 'aura', inner = 0.6 }\nlevels = [{ area = 6 }]"}) {
        std::array<int, 2> outcomes{};
        for (int i = 0; i < 77; ++i) {
            TelegraphScenario run{weapon};
            const std::div_t cell = std::div(i, 7);
            const Vec2 spot{1.3F * static_cast<float>(cell.quot) - 3, 1.4F * static_cast<float>(cell.rem - 3)};
            if (distance(spot, run.position(run.enemy)) < 1.5F) continue;
            const bool is_telegraphed = std::ranges::any_of(run.view().telegraphs, [&](const TelegraphView& telegraph) {
                return overlaps_disc(telegraph.shape, spot, run.player().radius);
            });
            run.run_for(0.95F);
            ASSERT_EQ(run.player().health, 100) << weapon;
            ASSERT_EQ(run.health_after_standing_at(spot), is_telegraphed ? 90 : 100) << weapon << spot;
            ASSERT_TRUE(run.view().telegraphs.empty()) << weapon;
            ++outcomes.at(is_telegraphed ? 1 : 0);
        }
        EXPECT_THAT(outcomes, testing::Each(testing::Gt(3))) << weapon;
    }
}

TEST(TelegraphedShots, AnArcMissesBehindAndAHollowAuraMissesItsCentre) {
    const std::string sweep = "motion = { kind = 'aura', arc = 120 }\nlevels = [{ area = 6 }]";
    EXPECT_EQ(TelegraphScenario{sweep}.health_after_standing_at({2, 3}), 90);
    EXPECT_EQ(TelegraphScenario{sweep}.health_after_standing_at({8, 0}), 100);
    const std::string hollow = "motion = { kind = 'aura', inner = 0.6 }\nlevels = [{ area = 6 }]";
    EXPECT_EQ(TelegraphScenario{hollow}.health_after_standing_at({10, 0}), 90);
    EXPECT_EQ(TelegraphScenario{hollow}.health_after_standing_at({3, 0}), 100);
}

TEST(TelegraphedShots, ABurstHitsInSequence) {
    TelegraphScenario run{
        "motion = 'hitscan'\npattern = { kind = 'burst', gap = 0.5, spread = 0 }\nlevels = [{ count = 3 }]"};
    std::vector<std::pair<std::size_t, float>> seen;
    run.run_for(0.25F);
    for (int i = 0; i < 4; ++i) {
        run.run_for(0.5F);
        seen.emplace_back(run.view().telegraphs.size(), run.player().health);
    }
    EXPECT_THAT(seen,
                ElementsAre(std::pair{3U, 100.0F}, std::pair{2U, 90.0F}, std::pair{1U, 80.0F}, std::pair{0U, 70.0F}));
}

TEST(TelegraphedShots, AChainJumpsToNearbyPlayersUpToItsPierce) {
    for (const auto& [pierce, third] : {std::pair{"1", 100.0F}, std::pair{"9", 90.0F}}) {
        TelegraphScenario run{
            std::string{"motion = { kind = 'chain', leap = 3 }\nlevels = [{ pierce = "} + pierce + " }]", 4};
        run.state.players[1].position = {0, 2.5F};
        run.state.players[2].position = {0, 5};
        run.state.players[3].position = {0, -4};
        run.run_for(2);
        std::vector<float> healths;
        healths.reserve(run.state.players.size());
        for (const Player& player : run.state.players) healths.push_back(player.health);
        EXPECT_THAT(healths, ElementsAre(90, 90, third, 100));
        EXPECT_THAT(run.seen<event::HitscanTraced>(),
                    testing::Each(testing::Field(&event::HitscanTraced::hostile, true)));
    }
}

TEST(TelegraphedShots, AWallClipsTheLaneAndTheOwnersDeathRemovesIt) {
    Scenario run{"[enemies.dummy]\nattacks = [{ action = { kind = 'shoot', weapon = 'zap' }, range = 9 }]"};
    run.wall({-3, -2}, {-3, 2});
    const EnemyHandle enemy = run.spawn("dummy", {5, 0});
    run.step();
    ASSERT_EQ(run.view().telegraphs.size(), 1);
    const Capsule lane = run.view().telegraphs.front().shape;
    EXPECT_NEAR(lane.to.x - lane.radius, -2, 0.01);
    run.damage(enemy, 999);
    run.step(2);
    EXPECT_TRUE(run.view().telegraphs.empty());
    run.run_for(2);
    EXPECT_EQ(run.player().health, 100);
}

} // namespace
} // namespace totality
