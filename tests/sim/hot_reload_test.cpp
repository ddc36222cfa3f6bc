#include "sim/hot_reload.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(HotReload, AnActiveStatusGetsItsNewValues) {
    const std::string weakening =
        "[weapons.zap]\neffects = [{ kind = 'afflict', status = 'ill' }]\n[statuses.ill]\nname = 'ill'\n";
    Scenario run{weakening + "damage_taken = 1.5"};
    const EnemyHandle dummy = run.spawn("dummy", {5, 0});
    run.fire_at({5, 0});
    run.step();
    const State after = remap_state(run.state, run.content, test_content(weakening + "damage_taken = 2"));
    ASSERT_TRUE(after.enemies.is_alive(dummy));
    EXPECT_EQ(after.enemies.status_modifiers(after.enemies.slots[dummy.slot]).damage_taken, 2);
}

TEST(HotReload, ADeletedPactIsRemovedFromTheOffer) {
    const std::string first = "[decrees.a]\nname = 'A'\nboon = {}\nprice = {}\n";
    Scenario run{first + "[decrees.b]\nextends = 'a'"};
    run.state.offers[0] = {PlayerId::at(0), OfferKind::pact, {run.grantable("a"), run.grantable("b")}};
    EXPECT_THAT(remap_state(run.state, run.content, test_content(first)).offers[0].cards, testing::SizeIs(1));
    EXPECT_FALSE(remap_state(run.state, run.content, test_content()).offers[0].player);
}

TEST(HotReload, AWaitingEffectFollowsItsBlockWhenThatMoves) {
    const auto item = [](const std::string& first, const std::string& second) {
        const auto after = [](const std::string& effect) {
            return "{ kind = 'after', delay = 9, do = [" + effect + "] }";
        };
        return "[items.clock]\nname = 'Clock'\ntriggers = [{ on = 'kill', do = [" + after(first) + ", " +
               after(second) + "] }]";
    };
    const std::string heal = "{ kind = 'heal', amount = 1 }";
    Scenario run{item(heal, "{ kind = 'win' }")};
    run.state.scheduled.push_back({Id<Effects>::at(0), {}, ticks(9)});
    run.state.scheduled.back().context.source.player = PlayerId::at(0);
    const auto block_after = [&](const std::string& toml) {
        return remap_state(run.state, run.content, test_content(toml)).scheduled.at(0).block.index;
    };
    EXPECT_EQ(block_after(item("{ kind = 'win' }", heal)), 1);
    EXPECT_EQ(block_after(item("{ kind = 'heal', amount = 2 }", "{ kind = 'win' }")), 0);
}

TEST(HotReload, AWaitingEffectIsNotMistakenForOneThatHashesAlike) {
    const auto block_after = [](const std::string& first, const std::string& second, const std::string& added) {
        const std::string toml = "[statuses.m]\nname = 'M'\n[statuses.n]\nname = 'N'\n[items.clock]\nname = 'Clock'\n"
                                 "triggers = [{ on = 'hit', do = [{ kind = 'after', delay = 9, do = [" +
                                 first + "] }, { kind = 'after', delay = 9, do = [" + second + "] }] }]\n";
        Scenario run{toml};
        run.state.scheduled.push_back({Id<Effects>::at(1), {}, ticks(9)});
        run.state.scheduled.back().context.source.player = PlayerId::at(0);
        return remap_state(run.state, run.content, test_content(toml + added)).scheduled.at(0).block.index;
    };
    EXPECT_EQ(block_after("{ kind = 'announce', text = 'One' }", "{ kind = 'announce', text = 'Two' }", ""), 1);
    // The new status gives `m` the index that `n` had.
    EXPECT_EQ(
        block_after("{ kind = 'buff', status = 'm' }", "{ kind = 'buff', status = 'n' }", "[statuses.a]\nname = 'A'"),
        1);
}

} // namespace
} // namespace totality
