/// Property tests of builds on the shipped content, and a playthrough of each shipped evolution recipe.
#include "content/rules/inventory.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"
#include "sim/progression/pacts.h"
#include "support/scenario.h"

#include <rapidcheck/gtest.h>

namespace totality {
namespace {

/// The shipped content on an empty stage.
Scenario empty_run(Id<CharacterDef> character, std::uint64_t seed = 1) {
    Content content = shipped_content();
    content.models = {};
    content.sounds = {};
    StageDef& stage = content.stages.defs.front();
    stage = {.mode = content.stages[content.rules().stage].mode,
             .terrain = {.size = 70, .paths = 0},
             .director = {.cap = 4, .reserve = 0}};
    return {std::move(content), {Id<StageDef>::at(0), {character}, seed}};
}

template <class Def> Id<Def> any_of_kind() {
    return Id<Def>::at(
        *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, catalog_of<Def>(shipped_content()).size())));
}

int any_below(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Up to sixty random picks, ignoring slot limits.
std::vector<GrantableId> any_picks() {
    std::vector<GrantableId> picks(any_below(60));
    for (GrantableId& pick : picks) {
        const std::array<GrantableId, 4> kinds{any_of_kind<WeaponDef>(), any_of_kind<ItemDef>(),
                                               any_of_kind<UpgradeDef>(), any_of_kind<PartyBuffDef>()};
        pick = kinds[any_below(kinds.size())];
    }
    // An item with a slot of its own replaces the one before it.
    std::erase_if(
        picks, [](GrantableId pick) { return pick.as<ItemDef>() && shipped_content().items[pick.as<ItemDef>()].slot; });
    return picks;
}

/// A hash of everything derived from a build, independent of weapon order.
std::string derived_state_of(Player player) {
    std::ranges::sort(player.weapons, {}, [](const HeldWeapon& held) { return held.kind.index; });
    return hash_of(player.stats).text() + hash_of(player.weapons).text() + hash_of(player.triggers).text() +
           hash_of(player.build).text() + std::to_string(player.trigger_mask);
}

RC_GTEST_PROP(Builds, AnyOrderOfTheSamePicksGivesTheSameStats, ()) {
    std::vector<GrantableId> picks = any_picks();
    picks.insert(picks.end(), {any_of_kind<PactDef>(), any_of_kind<PactDef>()});
    const auto character = any_of_kind<CharacterDef>();
    const auto derived_state = [&] {
        Player player = new_player(shipped_content(), character, {});
        for (const GrantableId pick : picks) grant(player, pick, shipped_content());
        return derived_state_of(player);
    };
    const std::string first = derived_state();
    for (std::size_t i = picks.size(); i > 1; --i) std::swap(picks[i - 1], picks[any_below(i)]);
    RC_ASSERT(derived_state() == first);
}

RC_GTEST_PROP(Builds, ReplacingAnyPactRestoresAllThatItChanged, ()) {
    const auto character = any_of_kind<CharacterDef>();
    const auto temporary = any_of_kind<PactDef>();
    const auto permanent = any_of_kind<PactDef>();
    const std::vector<GrantableId> picks = any_picks();
    const auto play = [&](bool via_another) {
        Scenario run = empty_run(character);
        for (const GrantableId pick : picks) grant(run.player(), pick, run.content);
        run.player().health /= 2;
        const EnemyHandle enemy = run.spawn("cairn", {30, 0});
        run.state.enemies.slots[enemy.slot].health /= 4;
        const auto change = [&](GrantableId outgoing, GrantableId incoming) {
            replace_grantable(run.player(), outgoing, incoming, run.content);
            set_horde_scaling(run.state.enemies, horde_scaling_of(run.state.players, run.content.rules().party),
                              run.content.enemies);
        };
        if (via_another) change({}, temporary);
        change(via_another ? GrantableId{temporary} : GrantableId{}, permanent);
        run.player().gained.clear(); // the `gain` events that are still to come
        return state_hash(run.state).text();
    };
    RC_ASSERT(play(true) == play(false));
}

void require_valid_offer(const Scenario& run) {
    const Player& player = run.state.players.front();
    const std::vector<GrantableId>& cards = run.state.offers[0].cards;
    RC_ASSERT(!cards.empty());
    RC_ASSERT(std::ssize(cards) <= static_cast<int>(player.stats.choices) + (player.stats.luck > 1 ? 1 : 0));
    for (const GrantableId card : cards) {
        RC_ASSERT(std::ranges::count(cards, card) == 1);
        RC_ASSERT(card || cards.size() == 1);
        RC_ASSERT(std::ranges::count(player.pending_offers.banished, card) == 0);
        RC_ASSERT(player.build.level_of(card) < max_level_of(run.content, card));
        Build grown = player.build;
        add_to_build(grown, card, run.content);
        RC_ASSERT(slots_used<WeaponDef>(run.content, grown) <= static_cast<int>(player.stats.weapon_slots));
        RC_ASSERT(slots_used<ItemDef>(run.content, grown) <= static_cast<int>(player.stats.item_slots));
    }
    const auto could_rise = [&](Build::LevelEntry rank) {
        return is_card_kind(rank.id) && rank.level < max_level_of(run.content, rank.id) &&
               std::ranges::count(player.pending_offers.banished, rank.id) == 0;
    };
    const auto advances = [&](GrantableId card) {
        return player.build.has(card) || is_recipe_partner(run.content, player.build, card);
    };
    RC_ASSERT(std::ranges::none_of(player.build.held, could_rise) || std::ranges::any_of(cards, advances));
}

RC_GTEST_PROP(Offers, AreAlwaysValidUpToAFullBuildOrWithEverythingBanished, ()) {
    const auto character = any_of_kind<CharacterDef>();
    Scenario run = empty_run(character, any_below(1000));
    run.player().pending_offers.spent = {-999, -999, -999};
    run.player().pending_offers.levels = 999;
    run.step();
    const int banishing = any_below(4); // out of three: from never to always
    // A character who gives items away is never full.
    int answers_left = 600;
    for (require_valid_offer(run); run.state.offers[0].cards.front(); require_valid_offer(run)) {
        if (--answers_left == 0) return;
        const int roll = any_below(8); // shrinks to 0, which must take a card, or shrinking never ends
        const OfferAction answer = roll == 7                  ? OfferAction::reroll
                                   : roll == 6                ? OfferAction::skip
                                   : any_below(3) < banishing ? OfferAction::banish
                                                              : OfferAction::take;
        run.answer(any_below(run.state.offers[0].cards.size()), answer);
    }
    const int pending = run.player().pending_offers.levels;
    run.answer(0, OfferAction::banish);
    run.answer(0);
    RC_ASSERT(run.player().pending_offers.levels == pending - 1);
}

RC_GTEST_PROP(Evolutions, ApplyCompletelyOrNotAtAll, ()) {
    const Content& content = shipped_content();
    const EvolutionDef& recipe = content.evolutions[any_of_kind<EvolutionDef>()];
    Scenario run = empty_run(recipe.character && any_below(4) > 0 ? recipe.character : any_of_kind<CharacterDef>(),
                             any_below(1000));
    for (const Ingredient& part : recipe.ingredients)
        for (int level = part.level - any_below(4) / 3; run.player().build.level_of(grantable_in(part)) < level;)
            grant(run.player(), grantable_in(part), content);
    run.state.progress.level = std::max(recipe.player_level - any_below(4) / 3, 1);
    const Build before = run.player().build;
    const bool ready = is_recipe_ready(content, before, recipe, run.state.progress.level);
    RC_PRE(std::ranges::count_if(content.evolutions.defs, [&](const EvolutionDef& any) {
               return is_recipe_ready(content, before, any, run.state.progress.level);
           }) == (ready ? 1 : 0));

    run.content.rule_sets.defs.front().levels.jackpot_chance = 0;
    if (!recipe.is_automatic()) run.player().pending_offers.chests.push_back(1);
    run.step();
    if (run.state.offers[0].player) run.answer(0);
    const Player& after = run.player();
    RC_ASSERT(after.build.has(recipe.result) == ready);
    for (const Ingredient& part : recipe.ingredients)
        RC_ASSERT(after.build.has(grantable_in(part)) == (ready ? !part.consumed : before.has(grantable_in(part))));
    RC_ASSERT(std::ssize(after.weapons) == after.build.count<WeaponDef>());
    for (const HeldWeapon& held : after.weapons) RC_ASSERT(after.build.has(held.kind));
}

/// The character whom the recipe names or whose primary it takes, otherwise one who does not start with its weapon.
Id<CharacterDef> character_for(const EvolutionDef& recipe) {
    const Catalog<CharacterDef>& all = shipped_content().characters;
    if (const auto owner = std::ranges::find(all.defs, recipe.ingredients.front().weapon, &CharacterDef::primary);
        owner != all.defs.end())
        return Id<CharacterDef>::at(owner - all.defs.begin());
    const auto other = std::ranges::find_if(
        all.defs, [&](const CharacterDef& def) { return def.starters.front() != recipe.ingredients.front().weapon; });
    return recipe.character ? recipe.character : Id<CharacterDef>::at(other - all.defs.begin());
}

TEST(Evolutions, EveryShippedRecipeCompletesAndItsResultDealsDamage) {
    const Content& content = shipped_content();
    for (std::size_t i = 0; i < content.evolutions.size(); ++i) {
        const EvolutionDef& recipe = content.evolutions.defs[i];
        SCOPED_TRACE(content.evolutions.ids[i]);
        Scenario run = empty_run(character_for(recipe));
        for (const Ingredient& part : recipe.ingredients)
            while (run.player().build.level_of(grantable_in(part)) < part.level)
                grant(run.player(), grantable_in(part), content);
        const auto slot =
            std::ranges::find(run.player().weapons, recipe.ingredients.front().weapon, &HeldWeapon::kind) -
            run.player().weapons.begin();
        run.run_for(0.5F);
        EXPECT_FALSE(run.player().build.has(recipe.result)) << "before its level or its chest";

        run.state.progress.level = recipe.player_level;
        if (!recipe.is_automatic()) run.state.pickups.push_back({content.pickups.find("chest"), {}});
        run.step();
        if (!recipe.is_automatic()) run.answer(0);
        ASSERT_EQ(run.player().weapons[slot].kind, recipe.result);

        run.state.config.mortality = Mortality::invulnerable;
        const EnemyHandle target = run.spawn("umbra", {6, 0});
        for (int turn = 0; turn < 600; ++turn) {
            run.fire_at(run.position(target));
            run.command.move = unit_vector(static_cast<float>(turn) / 20);
            run.step();
        }
        EXPECT_GT(run.player().damage_by(recipe.result), 0);
    }
}

TEST(RestlessEarth, TheShippedPactGrantsSpeedAndDamagesAStationaryPlayer) {
    Scenario run = empty_run(shipped_content().rules().character);
    const float speed = run.player().stats.speed;
    run.give("restless_earth");
    EXPECT_GT(run.player().stats.speed, speed);
    EXPECT_TRUE(run.run_until([&] { return run.player().last_cause == run.grantable("restless_earth"); }, 10));
}

TEST(Offers, ChargesAreEarnedByLevelAndAnActionWithoutOneDoesNothing) {
    Scenario run{"[rules.test.levels]\nreroll_every = 3\n[upgrades.a]\nname = 'A'\n[upgrades.b]\nname = "
                 "'B'\n[characters.hero]\nstats = { choices = 1 }"};
    run.add_xp(50);
    const Hash before = state_hash(run.state);
    for (const OfferAction answer : {OfferAction::reroll, OfferAction::skip, OfferAction::banish})
        run.answer(0, answer);
    EXPECT_EQ(state_hash(run.state), before);

    run.answer(0);
    run.add_xp(75);
    EXPECT_EQ(run.view().players.front().charges.rerolls, 1);
    run.answer(0, OfferAction::reroll);
    EXPECT_EQ(run.view().players.front().charges.rerolls, 0);
}

TEST(Offers, ARerollShowsOtherCards) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scenario run = empty_run(shipped_content().rules().character, seed);
        run.add_xp(50);
        const std::vector<GrantableId> shown = run.state.offers[0].cards;
        run.answer(0, OfferAction::reroll);
        EXPECT_EQ(std::ranges::find_first_of(run.state.offers[0].cards, shown), run.state.offers[0].cards.end());
    }
}

} // namespace
} // namespace totality
