#include "bot/party.h"
#include "content/rules/meta_progress.h"
#include "content/text/card_text.h"
#include "lab/headless_run.h"
#include "lab/run_scenario.h"
#include "net/test_party.h"
#include "runner/snapshot.h"
#include "support/allocation_counter.h"
#include "support/scenario.h"

#include <fstream>
#include <sstream>

namespace totality {
namespace {

using testing::HasSubstr;

std::vector<ScenarioResult> all_scenarios_of(const Content& content) {
    std::vector<Id<ScenarioDef>> ids(content.scenarios.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = Id<ScenarioDef>::at(i);
    return run_scenarios(content, ids);
}

/// Holds every weapon and item that the cookbook offers.
RunConfig with_every_recipe(const std::string& stage, std::size_t players) {
    const Content& content = cookbook_content();
    RunConfig config{content.stages.find(stage), std::vector(players, content.rules().character), 3,
                     Mortality::invulnerable};
    const auto add = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (catalog.defs[i].weight.can_be_positive() && !catalog_of<Def>(shipped_content()).find(catalog.ids[i]))
                config.starting_items.set(Id<Def>::at(i), 1);
    };
    add(content.weapons);
    add(content.items);
    return config;
}

TEST(Cookbook, EveryRecipePassesItsScenarioAndIsInTheIndex) {
    std::ostringstream index;
    index << std::ifstream{shipped_folder().parent_path() / "docs" / "cookbook.md"}.rdbuf();
    const std::vector<ScenarioResult> results = all_scenarios_of(cookbook_content());
    EXPECT_GT(results.size(), 40);
    for (const ScenarioResult& result : results) {
        EXPECT_THAT(result.problems, testing::IsEmpty()) << result.id << ", step " << result.step;
        EXPECT_TRUE(result.id == "base" || index.str().find("`" + result.id + "` |\n") != std::string::npos)
            << result.id;
    }
}

TEST(Cookbook, AFailingScenarioSaysWhatItReadAndWhatStoppedEachTrigger) {
    const std::vector<ScenarioResult> results = all_scenarios_of(test_content(R"(
[items.fussy]
name = "Fussy"
triggers = [{ on = "hit", when = "target.boss", do = ["damage"], damage = 5 }]
[scenarios.wrong]
with = ["items/fussy"]
steps = [{ wait = 1 }, { spawn = [{ enemy = "dummy" }], fire = true, expect = ["target.health == 85 or count(items) > 1"] }]
)"));
    EXPECT_EQ(results.at(0).step, 2);
    EXPECT_THAT(results.at(0).problems,
                testing::ElementsAre(testing::EndsWith("but target.health = 90, count(items) = 1")));
    EXPECT_THAT(results.at(0).triggers,
                testing::ElementsAre("items/fussy, on hit: fired 0 times; stopped 1 time by `when`"));
}

TEST(Cookbook, CardsShowLiveValues) {
    const Content& content = cookbook_content();
    Build build = starting_build(content, content.characters.find("tester"));
    const GrantableId plate = content.items.find("spiked_plate");
    EXPECT_THAT(offered_card(content, build, plate).rules, HasSubstr("now +20%"));
    EXPECT_THAT(offered_card(content, build, content.items.find("chisel")).rules,
                HasSubstr("(damage taken +10% a stack, up to 10)"));
    for (const auto& [card, level] : with_every_recipe("yard", 1).starting_items.held) {
        const CardText text = offered_card(content, build, card);
        EXPECT_FALSE(text.rules.empty() && text.changes.empty()) << id_path_of(content, card);
    }
}

TEST(Cookbook, AResumedRunGoesOnAsItsOriginalDoesFromAnyTick) {
    const Content& content = cookbook_content();
    const std::shared_ptr<const Content> known{std::shared_ptr<void>{}, &content};
    const std::string content_section = serialize_content(content);
    int in_shops = 0;
    for (const char* stage : {"market_day", "menagerie"}) {
        totality::Run run{content, with_every_recipe(stage, 2), {.threads = 1}};
        BotParty bots{Skill::skilled, 2, content, 1};
        std::optional<totality::Run> twin;

        // The twin is replaced by a loaded copy of itself at every answer to a shop, and at many other steps.
        for (int step = 0; run.now() < ticks(50) && run.outcome() == Outcome::running; ++step) {
            const bool is_shopping = run.state().offers.front().player && is_shop(run.state().offers.front().kind);
            in_shops += is_shopping ? 1 : 0;
            if (is_shopping || step % sample_size("TOTALITY_SUSPEND_STRIDE", 59) == 0) {
                const Archive archive{suspended_format, "test",
                                      serialize_snapshot(snapshot_of(twin ? *twin : run, {}), content_section)};
                Snapshot snapshot = read_suspended(archive, known).snapshot;
                twin.emplace(content, run.id(), std::move(snapshot.state), snapshot.log,
                             ExecutionOptions{.threads = 1});
            }
            const std::span<const Command> commands = bots.decide(run);
            run.step(commands);
            if (!twin) continue;
            twin->step(commands);
            ASSERT_EQ(state_hash(twin->state()), state_hash(run.state())) << stage << " at step " << step;
        }
    }
    EXPECT_GT(in_shops, 4);
}

TEST(Cookbook, PlaysOnlineThroughItsShopsWithOneHash) {
    TestParty party{std::make_shared<const Content>(cookbook_content()), 1};
    for (const double delay : {0.01, 0.03}) party.add({delay}).bots.emplace(Skill::skilled);
    party.start(with_every_recipe("market_day", 1), ticks(50));
    party.expect_one_ending();
    EXPECT_EQ(party.host().state().flow.number, 3);
}

TEST(Cookbook, AWarmTickAllocatesNothing) {
    const Content& content = cookbook_content();
    for (const char* stage : {"market_day", "menagerie"}) {
        totality::Run run{content, with_every_recipe(stage, 1), {.threads = 1}};
        BotParty bots{Skill::skilled, 1, content, 1};
        while (run.outcome() == Outcome::running && run.now() < ticks(120)) {
            const std::span<const Command> commands = bots.decide(run);
            const std::size_t before = allocations_so_far();
            run.step(commands);
            ASSERT_TRUE(run.now() <= Tick{1} || allocations_so_far() == before)
                << stage << " at tick " << run.now().count;
        }
    }
}

} // namespace
} // namespace totality
