#include "game/replay_viewer.h"
#include "game/run_session.h"
#include "runner/replay_playback.h"
#include "runner/snapshot.h"
#include "runner/verify_replay.h"
#include "sim/hot_reload.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

/// The same run after hot-reloading `toml`.
Scenario reloaded_as(const Scenario& before, const std::string& toml) {
    Content content = test_content(toml);
    State state = remap_state(before.state, before.content, content);
    Scenario after{std::move(content), state.config};
    after.state = std::move(state);
    return after;
}

TEST(Reloading, LivingEntitiesGetNewStatsWhenEveryIndexChanges) {
    Scenario before;
    const EnemyHandle dummy = before.spawn("dummy", {3, 0});
    before.damage(dummy, 40);
    before.step();
    Scenario after = reloaded_as(
        before, "[enemies.aardvark]\nname = 'A'\n[enemies.dummy]\nhealth = 200\nattacks = [{ action = { kind = "
                "'blast', damage = 7, radius = 9 }, range = 9 }]\n[weapons.zap]\nlevels = [{ damage = 25 }]");
    EXPECT_FLOAT_EQ(after.health(dummy), 120);
    EXPECT_EQ(after.player().weapons.front().stats.damage, 25);
    const float health = after.player().health;
    EXPECT_TRUE(after.run_until([&] { return after.player().health == health - 7; }, 10));
}

TEST(Reloading, RemovedAttacksEndAndRemovedItemsAreDropped) {
    Scenario before{"[enemies.dummy]\nattacks = [{ action = 'laser', range = 9 }]\n[items.ring]\nname = "
                    "'Ring'\nmodifiers = [{ stat = 'speed', add = 3 }]"};
    before.spawn("dummy", {3, 0});
    ASSERT_TRUE(before.run_until([&] { return !before.view().beams.empty(); }, 10));
    EXPECT_TRUE(reloaded_as(before, "[items.ring]\nname = 'Ring'").view().beams.empty());
    before.give("ring");
    EXPECT_EQ(reloaded_as(before, "").player().stats.speed, before.player().stats.speed - 3);
}

TEST(Reloading, RemovingAnEvolutionKeepsTheTimesOfTheOthers) {
    const auto recipe = [](const std::string& id) {
        return "[items." + id + "]\nname = 'Item'\n[weapons." + id + "_before]\nextends = 'zap'\n[weapons." + id +
               "_after]\nextends = 'zap'\nweight = 0\n[evolutions." + id + "]\nresult = '" + id +
               "_after'\ningredients = [{ weapon = '" + id + "_before', level = 1 }, { item = '" + id + "' }]\n";
    };
    const Scenario before{recipe("early") + recipe("late")};
    const RunSummary log{
        .evolutions = {before.content.evolutions.find("early"), before.content.evolutions.find("late")},
        .evolution_ticks = {Tick{10}, Tick{20}}};
    const SuspendedRun after = reload_run(totality::Run{before.content, {}, before.state, log},
                                          std::make_shared<const Content>(test_content(recipe("late"))));
    EXPECT_THAT(after.snapshot.log.evolution_ticks, testing::ElementsAre(Tick{20}));
}

TEST(Reloading, AChangedMapIsRebuiltAndTheClockContinues) {
    Scenario before;
    before.step(30);
    Scenario after = reloaded_as(before, "[stages.arena]\nterrain.size = 300");
    after.step();
    EXPECT_EQ(after.state.terrain.half_size, 150);
    EXPECT_EQ(after.state.now, Tick{31});
}

TEST(Reloading, TheSameContentChangesNothingOnAnyShippedStage) {
    const Content& content = shipped_content();
    for (std::size_t stage = 0; stage < content.stages.size(); ++stage) {
        RunSession session{{std::shared_ptr<void>{}, &content},
                           {Id<StageDef>::at(stage), {content.rules().character}},
                           Skill::skilled,
                           {}};
        session.fast_forward(ticks(40), {}, 1);
        EXPECT_EQ(state_hash(remap_state(session.run().state(), content, content)), state_hash(session.run().state()))
            << content.stages.ids[stage];
    }
}

TEST(Reloading, AReplayVerifiesUpToAReloadAndPlaysBackPastIt) {
    const TestFolder folder;
    const auto content = [](const std::string& toml) { return std::make_shared<const Content>(test_content(toml)); };
    ProfileWriter writer{Profile{folder.path}};
    std::vector<Cue> cues;
    const auto play = [&](RunSession& session) {
        for (int i = 0; i < 120; ++i) session.step_once({}, cues);
    };
    RunSession first{content(""), {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}, std::nullopt, {}};
    first.enable_saving(writer, {});
    play(first);
    RunSession second{first, content("[characters.abbess]\nextends = 'hero'\n[characters.hero]\nname = 'Second'"), {}};
    RunSession third{second, content("[characters.hero]\nname = 'Third'\n[stages.arena]\nterrain.size = 300"), {}};
    play(third);
    third.saver()->finalize(content(""));
    std::filesystem::path file;
    writer.run_now([&](Profile& profile) { file = profile.history().at(0).replay; });

    const VerifyResult verified = verify_replay(Archive{replay_format, file});
    EXPECT_EQ(std::pair(verified.ticks, verified.reloaded), std::pair(Tick{120}, true));
    ReplayViewer viewer{std::make_shared<Playback>(Archive{replay_format, file})};
    const auto hero = [&] {
        const RenderScene shown = viewer.render_scene({});
        return shown.content->characters[shown.frame.view.players.front().character].name;
    };
    while (!viewer.bar().paused) viewer.advance(0.1F, cues);
    EXPECT_EQ(std::pair(hero(), viewer.render_scene({}).terrain.half_size), std::pair(std::string{"Third"}, 150));
    viewer.seek(Tick{60});
    EXPECT_NE(hero(), "Third");
}

} // namespace

} // namespace totality
