/// Tests what makes one run differ from another: pools, sets, abilities, handicaps, challenges and rarities.
#include "content/rules/coin_payout.h"
#include "content/text/card_text.h"
#include "sim/loot/pickups.h"
#include "sim/progression/cards.h"
#include "sim/weapons/firing.h"
#include "support/scenario.h"

#include <set>

namespace totality {
namespace {

RunConfig arena_config(std::uint64_t seed = 1) {
    return {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}, seed};
}

TEST(Pools, ASeedDrawsOneEventOfEachPoolAndOneBoss) {
    const Content content = test_content(R"(
[enemies.red]
extends = "dummy"
[enemies.blue]
extends = "dummy"
[enemies.king]
extends = "dummy"
rank = "boss"
[enemies.queen]
extends = "king"
[stages.arena]
goal = { kind = "eclipse", totality = 10, boss = "king", boss_pool = [{ enemy = "king" }, { enemy = "queen" }] }
director.events = [
    { at = 0, enemy = "dummy" },
    { at = 1, enemy = "red", pool = "colour" },
    { at = 2, enemy = "blue", pool = "colour" },
]
)");
    std::set<std::multiset<std::string>> casts;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        Scenario run{content, arena_config(seed)};
        run.run_for(14);
        std::multiset<std::string> cast;
        for (const EnemyHandle enemy : run.living_enemies())
            cast.insert(content.enemies.id_of(run.state.enemies.slots[enemy.slot].kind));
        casts.insert(cast);
    }
    EXPECT_EQ(casts, (std::set<std::multiset<std::string>>{{"dummy", "red", "king"},
                                                           {"dummy", "red", "queen"},
                                                           {"dummy", "blue", "king"},
                                                           {"dummy", "blue", "queen"}}));
}

TEST(Sets, DifferentCardsWithTheTagRaiseTheBonusAndLevelsDoNot) {
    Scenario run{R"(
[items.a]
name = "A"
tags = ["fire"]
levels = [{}, {}, {}]
[items.b]
extends = "a"
[weapons.c]
name = "C"
tags = ["fire"]
levels = [{}]
[traits.blaze]
name = "Blaze"
set = { tag = "fire", at = [2, 3] }
modifiers = [{ stat = "skips", add = 5 }]
)"};
    const auto skips_with = [&](std::string_view card, int levels) {
        run.give(card, levels);
        run.step();
        return run.player().stats.skips;
    };
    EXPECT_EQ(skips_with("a", 3), 0);
    EXPECT_THAT(offered_card(run.content, run.player().build, run.grantable("b")).changes,
                testing::Contains(testing::Field(&CardValueChange::after, "2 of 2: gained")));
    EXPECT_EQ(skips_with("b", 1), 5);
    EXPECT_EQ(skips_with("c", 1), 10);
}

TEST(Abilities, AChosenOneReplacesOnlyItsOwnCharactersAbility) {
    const Content content = test_content(R"(
[characters.other]
extends = "hero"
[abilities.mend]
name = "Mend"
character = "hero"
cooldown = 5
effects = [{ kind = "heal", amount = 20 }]
)");
    RunConfig config = arena_config();
    config.characters = {content.characters.find("hero"), content.characters.find("other")};
    config.meta_upgrades.set(content.abilities.find("mend"), 1);
    Scenario run{content, config};
    const std::array began{run.state.players[0].position, run.state.players[1].position};
    for (Player& player : run.state.players) player.health = 10;
    for (Command& command : run.commands) command.ability = true;
    run.run_for(0.5F);
    EXPECT_NEAR(run.state.players[0].health, 30, 1);
    EXPECT_NEAR(run.state.players[1].health, 10, 1);
    EXPECT_THAT(run.state.players[0].position, IsNear(began[0], 0.5));
    EXPECT_GT(distance(run.state.players[1].position, began[1]), 3);
}

constexpr const char* handicaps_toml = R"(
[difficulties.hard]
name = "Hard"
reward = 2
[handicaps.frail]
name = "Frail"
reward = 0.25
modifiers = [{ stat = "health", multiply = 0.5 }]
[handicaps.narrow]
name = "Narrow"
reward = 0.5
when = "run.level == 2"
modifiers = [{ stat = "choices", multiply = 0.1 }]
[items.a]
name = "A"
levels = [{}, {}, {}]
[items.b]
name = "B"
[items.c]
name = "C"
[keepsakes.charm]
name = "Charm"
prices = [1]
modifiers = [{ stat = "health", add = 500 }]
[challenges.trial]
name = "Trial"
stage = "arena"
character = "hero"
with = ["items/a", "items/a"]
ban = ["items/b"]
handicaps = ["frail"]
modifiers = [{ stat = "skips", add = 3 }]
)";

TEST(Handicaps, ApplyTogetherAndTheirRewardsAddUp) {
    const Content content = test_content(handicaps_toml);
    RunConfig config = arena_config();
    config.handicaps = {content.handicaps.find("frail"), content.handicaps.find("narrow")};
    EXPECT_FLOAT_EQ(reward_factor(content.difficulties.find("hard"), config.handicaps, content), 3.5F);
    Scenario run{content, config};
    EXPECT_EQ(run.player().stats.health, 50);
    run.add_xp(50);
    EXPECT_EQ(run.first_offer().cards.size(), 1) << "a level's own offer sees that level";
    run.answer(0);
    run.add_xp(75);
    EXPECT_GT(run.first_offer().cards.size(), 1);
}

TEST(Challenges, SetTheBuildAndTheRulesWhateverThePlayerBrings) {
    const Content content = test_content(handicaps_toml);
    RunConfig config = arena_config();
    config.meta_upgrades.set(content.meta_upgrades.find("charm"), 1);
    Scenario run{content, with_challenge(config, content.challenges.find("trial"), content)};
    EXPECT_EQ(run.player().stats.health, 50);
    EXPECT_EQ(run.player().stats.skips, 3);
    EXPECT_EQ(run.player().build.level_of(run.grantable("a")), 2);
    run.add_xp(50);
    EXPECT_THAT(run.first_offer().cards, testing::UnorderedElementsAre(run.grantable("a"), run.grantable("c")));
}

TEST(Offers, LuckAddsACardAndRarityWeighsOnlyNewCards) {
    Scenario run{R"(
[rules.test.levels]
offer = "level"
[offers.level]
name = "Level"
cards = 1
extra_card = "stat.luck - 1"
[rarities.never]
name = "Never"
card_weight = 0
[items.plain]
name = "Plain"
levels = [{}, {}, {}]
[items.rare]
name = "Rare"
levels = [{}, {}, {}]
rarity = "never"
[items.unseen]
extends = "rare"
[items.clover]
name = "Clover"
weight = 0
modifiers = [{ stat = "luck", add = 1 }]
)"};
    run.add_xp(50);
    EXPECT_THAT(run.first_offer().cards, testing::ElementsAre(run.grantable("plain")));
    run.answer(0);
    run.give("rare");
    run.give("clover");
    run.add_xp(75);
    EXPECT_THAT(run.first_offer().cards, testing::UnorderedElementsAre(run.grantable("plain"), run.grantable("rare")));
}

TEST(Pickups, TheCapSparesOneThatStays) {
    const Content content = test_content(R"(
[rules.test.loot]
pickup_cap = 2
[pickups.altar]
name = "Altar"
stays = true
effects = [{ kind = "heal", amount = 1 }]
[pickups.berry]
name = "Berry"
effects = [{ kind = "heal", amount = 1 }]
)");
    std::vector<Pickup> pickups;
    for (const char* id : {"altar", "berry", "berry", "berry"})
        place_pickup(pickups, {content.pickups.find(id), {}}, content);
    ASSERT_EQ(pickups.size(), 2);
    EXPECT_EQ(pickups.front().kind, content.pickups.find("altar"));
}

TEST(CardText, ADecreesBoonAndPriceEachHaveTheirOwnText) {
    const Content content = test_content(R"(
[decrees.law]
name = "Law"
text = "Gain {2 + 3}."
price_text = "Lose {stat.health}."
boon.modifiers = [{ stat = "armor", add = 5 }]
price.modifiers = [{ stat = "speed", add = -1 }]
)");
    const CardText card = offered_card(content, starting_build(content, Id<CharacterDef>::at(0)), Id<PactDef>::at(0));
    EXPECT_EQ(card.rules, "Gain 5.");
    EXPECT_EQ(card.price, "Lose 100.");
}

TEST(Offers, AShopWithALockedCardStillRollsForItsExtraOne) {
    const Scenario run{R"(
[offers.shop]
name = "Shop"
cards = 2
extra_card = 1
[items.a]
name = "A"
[items.b]
extends = "a"
[items.c]
extends = "a"
)"};
    Offer offer{.cards = {run.grantable("a")}, .def = run.content.offers.find("shop"), .terms = {{}}};
    OfferScratch scratch;
    Random random = run.state.random.offers;
    deal_cards(offer, run.state.players.front(), run.content, random, scratch);
    EXPECT_THAT(offer.cards, testing::SizeIs(3));
}

TEST(Cutscenes, DoNotRechargeAWeapon) {
    Scenario run{"[weapons.slow]\nname = 'Slow'\nmotion = 'aura'\nlevels = [{ cooldown = 20 }]"};
    run.give("slow");
    run.player().weapons.back().cooldown_left = 15;
    hold_fire(run.player());
    EXPECT_EQ(run.player().weapons.back().cooldown_left, 15);
}

} // namespace
} // namespace totality
