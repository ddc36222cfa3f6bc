#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;

constexpr const char* one_xp_dummy = "[enemies.dummy]\nxp = 1\n";

constexpr const char* cards = R"(
[weapons.zap]
levels = [{}, {}]
[weapons.spare]
name = "Spare"
levels = [{}]
[weapons.other]
extends = "spare"
[upgrades.first]
name = "First"
stacks = 2
[upgrades.second]
name = "Second"
stacks = 1
requires = ["first"]
[upgrades.never]
name = "Never"
weight = 0
[characters.hero.stats]
weapon_slots = 1
)";

/// The hero starts with a weapon that has only one level. Tests append the rest of the recipe.
constexpr const char* evolution_content = R"(
[characters.hero]
starters = ["twig"]
stats = { choices = 1 }
[characters.other]
extends = "hero"
[weapons.twig]
name = "Twig"
levels = [{}]
[weapons.tree]
extends = "twig"
weight = 0
[items.moss]
name = "Moss"
weight = 1000
levels = [{}]
[items.rain]
extends = "moss"
weight = 1
[evolutions.growth]
result = "tree"
)";

void kill_at(Scenario& run, Vec2 position) {
    run.damage(run.spawn("dummy", position), 100);
}

TEST(Levels, CostFiftyAndThenTwentyFiveMoreEachWithSurplusCarried) {
    Scenario run;
    run.command.choice = OfferChoice{};
    for (const auto& [xp, level] : {std::pair{49, 1}, std::pair{11, 2}, std::pair{64, 2}, std::pair{1, 3}}) {
        run.add_xp(xp);
        run.step();
        EXPECT_EQ(run.state.progress.level, level);
    }
}

TEST(Levels, EachQueuesItsOwnChoiceAndPlayWaitsForThem) {
    Scenario run{cards};
    run.add_xp(50 + 75 + 100);
    const Tick paused_at = run.state.now;
    run.command = {.move = {1, 0}, .choice = OfferChoice{7}};
    run.step(10);
    EXPECT_EQ(run.player().pending_offers.levels, 3);

    run.command.choice = OfferChoice{};
    run.step(3);
    EXPECT_EQ(run.state.now, paused_at);
    EXPECT_EQ(run.player().position, Vec2{});
    EXPECT_FALSE(run.state.offers[0].player);
}

TEST(Levels, EachPlayerChoosesInTurn) {
    Scenario run{cards, 2};
    run.add_xp(50);
    run.command.choice = OfferChoice{};
    run.step(5);
    EXPECT_EQ(run.first_offer().player, PlayerId::at(1));
    EXPECT_EQ(run.player().build.level_of(run.grantable("zap")), 2);
    EXPECT_EQ(run.state.players[1].build.level_of(run.grantable("zap")), 1);
}

TEST(Offers, StartWithSomethingHeldAndMixTheirKinds) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scenario run{std::string{cards} + "choices = 3", 1, seed};
        run.add_xp(50);
        const std::vector<GrantableId>& offered = run.state.offers[0].cards;
        ASSERT_EQ(offered.size(), 3);
        EXPECT_EQ(offered[0], run.grantable("zap"));
        EXPECT_EQ(std::ranges::count(offered, run.grantable("first")), 1);
    }
}

TEST(Offers, StartWithAnEvolutionPartnerWhenNothingHeldCanLevelUp) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Scenario run{std::string{evolution_content} +
                         "ingredients = [{ weapon = 'twig', level = 1 }, { item = 'rain', level = 1 }]",
                     1, seed};
        run.add_xp(50);
        EXPECT_THAT(run.state.offers[0].cards, ElementsAre(run.grantable("rain")));
    }
}

TEST(Evolutions, ACharacterSpecificOneIsUnavailableToOthers) {
    for (const auto& [character, evolves] : {std::pair{"hero", true}, std::pair{"other", false}}) {
        Scenario run{std::string{evolution_content} +
                     "ingredients = [{ weapon = 'twig', level = 1 }]\nplayer_level = 2\ncharacter = '" + character +
                     "'"};
        run.state.progress.level = 2;
        run.step();
        EXPECT_EQ(run.player().build.has(run.grantable("tree")), evolves);
    }
}

TEST(Upgrades, TheShippedOnesCoverEveryStatOfABuild) {
    std::vector<std::string_view> raised;
    for (const UpgradeDef& def : shipped_content().upgrades.defs)
        for (const Modifier& modifier : def.perk.modifiers)
            raised.push_back(names_of(Stat{})[static_cast<std::size_t>(modifier.stat.value_or(Stat{}))]);
    for (const std::string_view stat : {"damage", "health", "speed", "mana", "mana_recovery", "cooldown", "area",
                                        "count", "critical_chance", "armor", "magnet", "luck"})
        EXPECT_THAT(raised, testing::Contains(stat));
}

TEST(Offers, RespectLimitsNeverRepeatAndFallBackToARestCard) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scenario run{cards, 1, seed};
        run.damage_player(50);
        run.add_xp(50 + 75 + 100 + 125 + 150 + 175);
        for (int choice = 0; choice < 5; ++choice) {
            const std::vector<GrantableId> offered = run.state.offers[0].cards;
            ASSERT_TRUE(offered.size() == 1 || (offered.size() == 2 && offered[0] != offered[1]));
            ASSERT_TRUE(run.player().build.has(run.grantable("first")) ||
                        std::ranges::count(offered, run.grantable("second")) == 0);
            run.answer(static_cast<int>((seed + choice) % offered.size()));
        }
        for (const auto& [upgrade, stacks] : {std::pair{"first", 2}, std::pair{"second", 1}, std::pair{"never", 0}})
            EXPECT_EQ(run.player().build.level_of(run.grantable(upgrade)), stacks);
        EXPECT_EQ(run.player().weapons.size(), 2);
        EXPECT_THAT(run.state.offers[0].cards, ElementsAre(GrantableId{}));
        run.command.choice = OfferChoice{};
        run.step();
        EXPECT_EQ(run.player().health, 80);
    }
}

TEST(Offers, ABanishedCardNeverReturnsAndASkipHealsAndBothAreEarnedByLevel) {
    Scenario run{"[rules.test.levels]\nskip_every = 2\nbanish_every = 2\n[upgrades.a]\nname = 'A'\n"
                 "[upgrades.b]\nname = 'B'\n[characters.hero]\nstats = { choices = 1 }"};
    run.damage_player(50);
    run.add_xp(50);
    const GrantableId other = run.grantable(run.state.offers[0].cards.at(0) == run.grantable("a") ? "b" : "a");
    run.answer(0, OfferAction::banish);
    EXPECT_THAT(run.state.offers[0].cards, ElementsAre(other));
    run.answer(0, OfferAction::skip);
    EXPECT_FLOAT_EQ(run.player().health, 65);
    EXPECT_EQ(run.player().build.count<UpgradeDef>(), 0);
    run.add_xp(75);
    for (const OfferAction spent : {OfferAction::banish, OfferAction::skip}) run.answer(0, spent);
    EXPECT_THAT(run.state.offers[0].cards, ElementsAre(other));
}

TEST(Gems, NoXpIsLostToTheCapTheBudgetOrExpiry) {
    Scenario run{
        "[enemies.dummy]\nxp = 2.5\n[rules.test.loot]\ngem_cap = 12\ngems_per_tick = 3\ngem_life = 1\ndrift = { "
        "above = 2, beyond = 0, delay = 0.1 }"};
    Random random{5};
    const Gems& gems = run.state.gems;
    std::int64_t max_pending = 0;
    run.command.choice = OfferChoice{};
    for (int i = 0; i < 600; ++i) {
        for (int deaths = run.state.offers[0].player ? 0 : random.below(8); deaths > 0; --deaths)
            kill_at(run, random.in_ring(0, 40));
        const std::size_t before = gems.active.size();
        run.command.move = unit_vector(static_cast<float>(i) / 50);
        run.step();
        ASSERT_EQ(gems.dropped, gems.collected + gems.on_ground() + gems.pending);
        ASSERT_LE(gems.active.size(), std::min<std::size_t>(12, before + 3));
        max_pending = std::max(max_pending, gems.pending);
    }
    EXPECT_EQ(gems.dropped, run.state.progress.kills * 5 / 2);
    EXPECT_GT(max_pending, 0);
    EXPECT_GT(gems.collected, 0);
}

TEST(Gems, OverTheCapXpMergesIntoANearbyGemOrTheNextOne) {
    Scenario run{std::string{one_xp_dummy} + "[rules.test.loot]\ngem_cap = 1"};
    const Gems& gems = run.state.gems;
    for (const float x : {20.0F, 22.0F, -20.0F}) kill_at(run, {x, 0});
    run.step();
    EXPECT_EQ(gems.on_ground(), 2);
    EXPECT_EQ(gems.pending, 1);
    run.player().position = {20, 0};
    run.step();
    kill_at(run, {0, 0});
    run.step();
    EXPECT_EQ(gems.collected, 2);
    EXPECT_EQ(gems.on_ground(), 2);
    EXPECT_EQ(gems.pending, 0);
}

TEST(Gems, MayBeSkippedSoThatXpIsGrantedAtOnce) {
    for (const char* where : {"[rules.test.loot]\ndrop_gems = false", "drop_gem = false"}) {
        Scenario run{std::string{"[enemies.dummy]\nxp = 1\n"} + where};
        kill_at(run, {20, 0});
        run.step();
        EXPECT_EQ(run.state.gems.collected, 1);
        EXPECT_TRUE(run.state.gems.active.empty());
    }
}

TEST(Gems, AttractedOnesCatchAPlayerWhoOutrunsTheMagnet) {
    Scenario run{std::string{one_xp_dummy} + "[characters.hero]\nstats = { speed = 20, magnet = 3 }"};
    kill_at(run, {-2.9F, 0});
    kill_at(run, {-3.1F, 0});
    run.step(2);
    run.command.move = {1, 0};
    run.run_for(2);
    EXPECT_EQ(run.state.gems.collected, 1);
    EXPECT_EQ(run.state.gems.on_ground(), 1);
}

TEST(Gems, AVacuumAttractsAllOfThem) {
    Scenario run{std::string{one_xp_dummy} + "[characters.hero.ability]\neffects = ['vacuum']"};
    for (const float x : {-40.0F, 10.0F, 30.0F}) kill_at(run, {x, 0});
    run.command.ability = true;
    run.run_for(1.9F);
    EXPECT_EQ(run.state.gems.collected, 3);
}

TEST(Gems, ThoseLeftBehindDriftToTheViewsEdgeInBatchesAndAwardNothing) {
    Scenario run{std::string{one_xp_dummy} +
                 "[rules.test.loot]\ndrift = { above = 3, beyond = 35, delay = 1, batch = 2 }"};
    const auto xs = [&] {
        std::vector<long> found;
        found.reserve(run.state.gems.active.size());
        for (const Gem& gem : run.state.gems.active) found.push_back(std::lround(gem.position.x));
        return found;
    };
    for (const float x : {40.0F, 41.0F, 42.0F}) kill_at(run, {x, 0});
    run.run_for(2);
    EXPECT_THAT(xs(), ElementsAre(40, 41, 42));

    kill_at(run, {30, 0});
    kill_at(run, {43, 0});
    run.step();
    EXPECT_THAT(xs(), ElementsAre(26, 26, 42, 30, 43));
    run.run_for(0.9F);
    EXPECT_THAT(xs(), ElementsAre(26, 26, 26, 30, 43));
    run.run_for(0.2F);
    EXPECT_THAT(xs(), ElementsAre(26, 26, 26, 30, 26));
    EXPECT_EQ(run.state.gems.collected, 0);
}

TEST(Gems, MayDriftToThePlayersVicinityInstead) {
    Scenario run{std::string{one_xp_dummy} + "[rules.test.loot]\ndrift = { above = 0, delay = 0.1, to = 10 }"};
    kill_at(run, {44, 0});
    run.run_for(0.5F);
    EXPECT_THAT(run.state.gems.active.at(0).position, IsNear(Vec2{10, 0}, 0.5));
}

TEST(Gems, AttractedOnesDoNotDrift) {
    Scenario run{std::string{one_xp_dummy} + "[rules.test.loot]\ndrift = { above = 0, beyond = 0, delay = 0.1 }"};
    kill_at(run, {44, 0});
    run.step();
    run.player().vacuuming = true;
    run.run_for(0.5F);
    EXPECT_GT(run.state.gems.active.at(0).position.x, 35);
}

TEST(Chests, LevelUpHeldItemsAndAJackpotAddsTwo) {
    for (const auto& [chance, rewards] : {std::pair{"0", 3}, std::pair{"1", 5}}) {
        Scenario run{std::string{"[upgrades.held]\nname = 'H'\nstacks = 9\n[upgrades.unheld]\nname = 'U'\n"
                                 "[pickups.box]\nname = 'B'\neffects = [{ kind = 'chest', gifts = 3 }]\n"
                                 "[rules.test.levels]\njackpot_chance = "} +
                     chance};
        run.give("held");
        run.state.pickups.push_back({run.content.pickups.find("box"), {}});
        run.step();
        ASSERT_EQ(run.state.offers[0].kind, OfferKind::chest);
        run.answer(0);
        EXPECT_EQ(run.player().build.level_of(run.grantable("held")), 1 + rewards);
        EXPECT_FALSE(run.player().build.has(run.grantable("unheld")));
    }
}

TEST(Chests, EveryShippedEliteAndBossDropsOne) {
    const Content& content = shipped_content();
    const auto opens = [](const Effect& effect) { return std::holds_alternative<effect::Chest>(effect); };
    const auto is_chest = [&](const LootEntry& entry) {
        return entry.pickup && std::ranges::any_of(content.pickups[entry.pickup].effects, opens);
    };
    for (const EnemyDef& def : content.enemies.defs) {
        if (def.rank == EnemyRank::common) continue;
        EXPECT_TRUE(!def.loot.empty() && std::ranges::all_of(def.loot, is_chest)) << def.name;
    }
}

template <class Variant> bool barrels_can_yield(const Content& content) {
    return std::ranges::any_of(content.stages[content.rules().stage].barrels.loot, [&](const LootEntry& entry) {
        return entry.pickup && entry.weight > 0 &&
               std::ranges::any_of(content.pickups[entry.pickup].effects,
                                   [](const Effect& one) { return std::holds_alternative<Variant>(one); });
    });
}

TEST(Barrels, TheShippedOnesYieldHealingManaCoinsAVacuumAFreezeAndABomb) {
    EXPECT_TRUE(barrels_can_yield<effect::Heal>(shipped_content()));
    EXPECT_TRUE(barrels_can_yield<effect::Mana>(shipped_content()));
    EXPECT_TRUE(barrels_can_yield<effect::Coins>(shipped_content()));
    EXPECT_TRUE(barrels_can_yield<effect::Vacuum>(shipped_content()));
    EXPECT_TRUE(barrels_can_yield<effect::FreezeAll>(shipped_content()));
    EXPECT_TRUE(barrels_can_yield<effect::Blast>(shipped_content()));
}

TEST(Pickups, CanRestoreManaOrExplode) {
    Scenario run{"[pickups.flask]\nname = 'F'\neffects = [{ kind = 'mana', amount = 30 }]\n"
                 "[pickups.bomb]\nname = 'B'\ndamage = 40\neffects = [{ kind = 'blast', radius = 5, share = 1 }]\n"
                 "[characters.hero]\nstats = { mana_recovery = 0 }"};
    const EnemyHandle near = run.spawn("dummy", {4, 0});
    const EnemyHandle far = run.spawn("dummy", {6, 0});
    run.player().mana = 10;
    for (const char* kind : {"flask", "bomb"}) run.state.pickups.push_back({run.content.pickups.find(kind), {}});
    run.step();
    EXPECT_EQ(run.player().mana, 40);
    EXPECT_EQ(run.health(near), 60);
    EXPECT_EQ(run.health(far), 100);
}

} // namespace
} // namespace totality
