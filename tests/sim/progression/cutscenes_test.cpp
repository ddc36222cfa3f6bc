#include "bot/bot.h"
#include "support/scenario.h"

namespace totality {
namespace {

const std::string with_cutscene = "[cutscenes.dusk]\nlength = 5\n[stages.arena.goal]\ntotality = 1\nboss = 'boss'\n"
                                  "cutscene = 'dusk'\n[enemies.boss]\nextends = 'dummy'\nrank = 'boss'\n"
                                  "[enemies.biter]\nextends = 'dummy'\nspeed = 3\ntouch_damage = 1\n";

TEST(Cutscene, NobodyMovesOrIsHurtAndTheBossComesAtItsEnd) {
    Scenario run{with_cutscene};
    const EnemyHandle far = run.spawn("biter", {20, 0});
    run.spawn("biter", {0.5F, 0});
    run.run_for(1.1F);
    ASSERT_TRUE(run.view().cutscene.playing);
    const float health = run.player().health;
    const Vec2 player = run.player().position;
    const Vec2 enemy = run.position(far);
    run.command.move = {0, 1};
    run.damage_player(30);
    run.run_for(4.8F);
    EXPECT_EQ(run.player().health, health);
    EXPECT_EQ(run.player().position, player);
    EXPECT_THAT(run.position(far), IsNear(enemy, 0.1F));
    EXPECT_THAT(run.seen<event::BossSpawned>(), testing::IsEmpty());

    run.run_for(0.3F);
    EXPECT_FALSE(run.view().cutscene.playing);
    EXPECT_EQ(run.seen<event::BossSpawned>().size(), 1);
    run.damage_player(30);
    run.step();
    EXPECT_EQ(run.player().health, health) << "while the camera returns";
    run.run_for(1);
    run.damage_player(30);
    run.step();
    EXPECT_LT(run.player().health, health);
}

TEST(Cutscene, EndsOnceEveryLivingPlayerHasSkippedIt) {
    Scenario run{with_cutscene, 3};
    run.state.players[2].health = 0;
    run.run_for(1.1F);
    run.commands[0].ability = run.commands[1].ability = true;
    run.step(10);
    EXPECT_TRUE(run.view().cutscene.playing) << "those presses were meant for the fight";
    run.commands[1].ability = false;
    run.run_for(1.5F);
    run.commands[0].ability = false;
    run.step(10);
    EXPECT_TRUE(run.view().cutscene.playing);
    run.commands[1].ability = true;
    run.step();
    EXPECT_FALSE(run.view().cutscene.playing);
    EXPECT_EQ(run.seen<event::BossSpawned>().size(), 1);
}

TEST(Cutscene, SkippingItSpendsNoAbilityAndKeepsAFreezeThatWasEarned) {
    Scenario run{with_cutscene};
    run.state.enemies.frozen_until = ticks(4);
    run.run_for(2);
    run.command.ability = true;
    run.step(10);
    EXPECT_FALSE(run.view().cutscene.playing);
    EXPECT_THAT(run.seen<event::AbilityUsed>(), testing::IsEmpty());
    EXPECT_EQ(run.state.enemies.frozen_until, ticks(4));
}

TEST(Cutscene, ABotSkipsOnlyAfterSomebodyElseHas) {
    Scenario run{with_cutscene, 2};
    run.run_for(2);
    Bot bot{Skill::skilled, {}, PlayerId::at(1), run.content, {}};
    EXPECT_FALSE(bot.decide(run.view(), run.state.terrain, PlayerId::at(0)).ability);
    run.command.ability = true;
    run.step();
    EXPECT_TRUE(bot.decide(run.view(), run.state.terrain, PlayerId::at(0)).ability);
}

TEST(Cutscene, ALevelWaitsForItsEnd) {
    Scenario run{with_cutscene};
    run.run_for(1.1F);
    run.add_xp(1000);
    run.run_for(4);
    EXPECT_FALSE(is_any_open(run.state.offers));
    run.run_for(2);
    EXPECT_TRUE(is_any_open(run.state.offers));
}

} // namespace
} // namespace totality
