#include "sim/progression/pacts.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::Contains;
using testing::Not;
using testing::SizeIs;

/// Pacts `a` to `f` with no effects, a party buff, and one shrine that can be captured repeatedly.
std::string shrine_content(const std::string& more = {}) {
    std::string toml = "[stages.arena.shrines]\ncount = 1\nhold = 2\nrekindle = 1\n[blessings.grace]\nname = "
                       "'G'\nmodifiers = [{ stat = 'magnet', add = 1 }]\n";
    for (const char id : {'a', 'b', 'c', 'd', 'e', 'f'})
        toml += std::string{"[decrees."} + id + "]\nname = 'D'\nboon = {}\nprice = {}\n";
    return toml + more;
}

void capture(Scenario& run) {
    run.player().position = run.state.shrines.all.front().position;
    for (const int before = run.state.shrines.captures;
         run.state.shrines.captures == before && !run.state.offers[0].player;)
        run.step();
}

bool take_pact(Scenario& run, const char* id, const char* outgoing = nullptr) {
    return grant_pact(run.state.players, run.content.pacts.find(id),
                      outgoing != nullptr ? run.grantable(outgoing) : GrantableId{}, run.content, run.scratch.events,
                      run.scratch.offer_scratch.trial_build);
}

TEST(Shrines, ArePlacedFarApartOnReachableGround) {
    const Content& content = shipped_content();
    const ShrinesDef& def = content.stages[content.rules().stage].shrines;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const State state = new_run(content, {content.rules().stage, {content.rules().character}, seed});
        const std::vector<Shrine>& all = state.shrines.all;
        ASSERT_THAT(all, SizeIs(def.count));
        for (std::size_t i = 0; i < all.size(); ++i) {
            EXPECT_TRUE(state.terrain.reachable(tile_at(all[i].position)));
            for (std::size_t j = 0; j < i; ++j) EXPECT_GE(distance(all[i].position, all[j].position), def.spacing);
        }
    }
}

TEST(Shrines, AreCapturedByStayingNearAndLoseProgressWhenLeft) {
    Scenario run{shrine_content()};
    const Vec2 shrine = run.state.shrines.all.front().position;
    for (const auto& [position, seconds] :
         {std::pair{shrine, 1.5F}, std::pair{Vec2{}, 2.0F}, std::pair{shrine, 1.4F}}) {
        run.player().position = position;
        run.run_for(seconds);
    }
    EXPECT_EQ(run.state.shrines.captures, 0);
    run.run_for(0.2F);
    EXPECT_EQ(run.state.shrines.captures, 1);
}

TEST(Shrines, TheFirstAndEveryThirdCaptureOfferTwoOptionalPactsAndTheRestGiveBuffs) {
    Scenario run{shrine_content()};
    for (int captures = 1; captures <= 13; ++captures) {
        capture(run);
        EXPECT_THAT(run.state.offers[0].cards, SizeIs(captures % 3 == 1 ? 2 : 0));
        if (run.state.offers[0].player) run.answer(0, OfferAction::skip);
    }
    EXPECT_EQ(run.player().build.count<PactDef>(), 0);
    EXPECT_EQ(run.player().build.level_of(run.grantable("grace")), 8);
}

TEST(Pacts, AFifthReplacesOneOrIsDeclinedForAPartyBuff) {
    Scenario run{shrine_content("[rules.test.decrees]\nevery = 1")};
    for (const char* id : {"a", "b", "c", "d"}) ASSERT_TRUE(take_pact(run, id));
    EXPECT_FALSE(take_pact(run, "e"));
    capture(run);
    ASSERT_THAT(run.state.offers[0].cards, SizeIs(3));
    run.answer(2);
    EXPECT_TRUE(run.player().build.has(run.grantable("grace")));

    capture(run);
    const GrantableId incoming = run.state.offers[0].cards.front();
    run.answer(0);
    ASSERT_EQ(run.state.offers[0].kind, OfferKind::replace);
    run.answer(1);
    EXPECT_TRUE(run.player().build.has(incoming));
    EXPECT_FALSE(run.player().build.has(run.grantable("b")));
    EXPECT_EQ(run.player().build.count<PactDef>(), 4);
}

TEST(Pacts, ActiveIncompatibleAndUnheldWeaponPactsAreNeitherOfferedNorGranted) {
    const std::string toml = shrine_content(
        "[weapons.club]\nname = 'C'\nlevels = [{}]\n[rules.test.decrees]\noffered = 4\n"
        "[decrees.sun]\nextends = 'a'\ngroups = ['sky']\n[decrees.moon]\nextends = 'sun'\n"
        "[decrees.clubs]\nextends = 'a'\nboon.weapon_modifiers = [{ weapon = 'club', figure = 'damage', add = 1 }]");
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scenario run{toml, 1, seed};
        ASSERT_TRUE(take_pact(run, "sun"));
        capture(run);
        for (const char* id : {"sun", "moon", "clubs"}) {
            EXPECT_THAT(run.state.offers[0].cards, Not(Contains(run.grantable(id))));
            EXPECT_FALSE(take_pact(run, id));
        }
        run.give("club");
        EXPECT_TRUE(take_pact(run, "clubs"));
    }
}

TEST(Pacts, NoneLeavesAPlayerWithMoreWeaponsThanSlots) {
    Scenario run{
        shrine_content("[weapons.club]\nname = 'C'\nlevels = [{}]\n[decrees.bare]\nextends = 'a'\nprice.modifiers = "
                       "[{ stat = 'weapon_slots', add = -6 }]")};
    run.give("club");
    EXPECT_FALSE(take_pact(run, "bare"));
}

TEST(Pacts, AffectEveryPlayerLivingEnemiesAndTheDirectorImmediately) {
    Scenario run{
        shrine_content(
            "[rules.test.party]\nnumbers = 0\nhealth = 0\n[decrees.giants]\nextends = 'a'\nboon.modifiers = [{ stat "
            "= 'speed', add = 1 }]\n"
            "price.modifiers = [{ stat = 'enemy_health', multiply = 2 }, { stat = 'spawn_rate', multiply = 2 }]\n"
            "[stages.arena.director]\nphases = [{ at = 0, rate = 50, target = 10 }]\ntiers = [{ at = 0, enemies = "
            "[{ enemy = 'dummy' }] }]"),
        2};
    const EnemyHandle dummy = run.spawn("dummy", {5, 0});
    run.damage(dummy, 40);
    run.run_for(3);
    EXPECT_EQ(run.state.enemies.alive_count(), 10);
    ASSERT_TRUE(take_pact(run, "giants"));
    run.step();
    EXPECT_FLOAT_EQ(run.health(dummy), 120);
    EXPECT_EQ(run.view().players.back().speed, 7);
    run.run_for(3);
    EXPECT_EQ(run.state.enemies.alive_count(), 20);
    EXPECT_EQ(run.state.enemies.slots.back().health, 200);
}

constexpr const char* restless = R"(
[decrees.restless]
extends = "a"
price.triggers = [{ on = "timer", when = { still_for = 1 }, cooldown = 0.1, do = [{ kind = "hazard", harm = 10, delay = 1 }] }]
[rules.test.combat]
hazards = 3
)";

TEST(RestlessEarth, HitsAPlayerBlockedByAWallButNotOneWhoKeepsMoving) {
    for (const bool walled : {true, false}) {
        Scenario run{shrine_content(restless)};
        if (walled) run.wall({1, -9}, {1, 9});
        ASSERT_TRUE(take_pact(run, "restless"));
        run.command.move = {1, 0};
        run.run_for(1.9F);
        EXPECT_THAT(run.view().telegraphs, SizeIs(walled ? 3 : 0));
        run.run_for(0.15F);
        EXPECT_EQ(run.player().health, walled ? 90 : 100);
        EXPECT_EQ(run.player().last_cause, walled ? run.grantable("restless") : GrantableId{});
    }
}

TEST(RestlessEarth, WaitsWhilePausedAndLeavesNoHazardOnceReplaced) {
    Scenario run{shrine_content(restless)};
    ASSERT_TRUE(take_pact(run, "restless"));
    run.run_for(1.5F);
    run.add_xp(50);
    run.run_for(9);
    run.answer(0);
    ASSERT_THAT(run.view().telegraphs, SizeIs(3));
    ASSERT_TRUE(take_pact(run, "a", "restless"));
    run.run_for(3);
    EXPECT_EQ(run.player().health, 100);
    EXPECT_THAT(run.view().telegraphs, SizeIs(0));
}

TEST(Barrels, BreakAtAShotOrATouchDropLootAndAreRestockedOutOfView) {
    Scenario run{"[pickups.mint]\nname = 'M'\neffects = [{ kind = 'coins', amount = 5 "
                 "}]\n[stages.arena.barrels]\ncount = 2\ninterval = 5\nloot = [{ pickup = 'mint' }]"};
    run.state.barrels.positions = {{9, 0}, {0, 4}};
    run.fire_at({9, 0});
    run.step();
    EXPECT_THAT(run.state.pickups, SizeIs(1));
    run.command = {.move = {0, 1}};
    run.run_for(0.8F);
    EXPECT_EQ(run.player().coins, 5);
    run.command = {};
    run.run_for(30);
    EXPECT_THAT(run.state.barrels.positions, SizeIs(2));
    EXPECT_THAT(run.view().barrels, SizeIs(0));
}

TEST(Pickups, APreciousOneIsVisibleAtAnyDistanceAndNeverEvictedByOthers) {
    Scenario run{"[pickups.mint]\nname = 'M'\neffects = ['coins']\n[pickups.chest]\nextends = 'mint'\nprecious = "
                 "true\n[rules.test.loot]\npickup_cap = 2\n"
                 "[enemies.dummy]\nloot = [{ pickup = 'mint' }]\n[enemies.rich]\nextends = 'dummy'\nloot = [{ pickup = "
                 "'chest' }]"};
    for (const char* kind : {"rich", "dummy", "dummy", "dummy"}) run.damage(run.spawn(kind, {40, 0}), 100);
    run.step();
    EXPECT_THAT(run.state.pickups, SizeIs(2));
    EXPECT_THAT(run.view().pickups,
                testing::ElementsAre(testing::Field(&PickupView::kind, run.content.pickups.find("chest"))));
}

} // namespace
} // namespace totality
