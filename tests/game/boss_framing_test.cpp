#include "game/bench_framing.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(BossFraming, KeepsADistantBossInViewFromBothCameras) {
    const Content content =
        test_content("[stages.arena]\nwin_when = 'time > 40'\n[stages.arena.goal]\ntotality = 1\nboss = 'boss'\n"
                     "[rules.test.bosses]\nlands_at = 15\n[enemies.boss]\nextends = 'dummy'\nrank = 'boss'\nhealth = "
                     "1e9\nheight = 5");
    const LaunchOptions launch{.run_config = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}, .bot = Skill::idle};
    for (const Size window : {Size{1280, 720}, Size{390, 844}}) {
        const Value report = bench_framing(content, launch, window);
        const Value& fight = report.find("fights")->as<Value::List>()->at(0);
        EXPECT_GT(*fight.find("overhead")->as<double>(), 0.9) << window.width;
        EXPECT_GT(*fight.find("shoulder")->as<double>(), 0.9) << window.width;
    }
}

} // namespace
} // namespace totality
