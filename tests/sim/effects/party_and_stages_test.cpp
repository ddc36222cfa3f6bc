#include "sim/join_run.h"
#include "support/scenario.h"

namespace totality {
namespace {

float variable_of(const Player& player, const Content& content, std::string_view id) {
    const Loadout loadout = player.loadout(content);
    return BuildScope{loadout, player.stats}.stored_variable(content.variables.find(id));
}

TEST(PartyTriggers, ShareTheirCountsAndSeeEveryPlayersOwnEvents) {
    Scenario run{R"(
[variables.once]
name = "Once"
owner = "run"
[variables.falls]
extends = "once"
[stages.arena]
triggers = [
    { on = "timer", cooldown = 0.1, uses = 1, party = true, do = [{ kind = "add", variable = "once" }] },
    { on = "fall", party = true, do = [{ kind = "add", variable = "falls" }] },
]
)",
                 2};
    run.run_for(1);
    run.damage_player(1000);
    run.run_for(1);
    EXPECT_EQ(variable_of(run.state.players[1], run.content, "once"), 1);
    EXPECT_EQ(variable_of(run.state.players[1], run.content, "falls"), 1);
}

TEST(NextStage, KeepsWhatWasEarnedAtTheEndAndCanBeStartedAgainFromItsConfig) {
    Scenario run{R"(
[variables.loot]
name = "Loot"
owner = "run"
[items.ring]
name = "Ring"
[stages.arena]
next = [{ stage = "beyond" }]
triggers = [{ on = "start", do = [{ kind = "add", variable = "loot", amount = 7 }] }]
[stages.beyond]
name = "Beyond"
goal = { kind = "eclipse", totality = 1000, boss = "dummy" }
)"};
    run.give("ring");
    run.step();
    run.player().pending_offers.levels = 2;
    run.state.outcome = Outcome::victory;
    RunConfig config = run.state.config;
    carry_into_next_stage(run.state, run.content, config);
    State next = new_run(run.content, config);
    EXPECT_EQ(next.players[0].pending_offers.levels, 2);
    EXPECT_EQ(variable_of(next.players[0], run.content, "loot"), 7);
    EXPECT_EQ(state_hash(new_run(run.content, next.config)), state_hash(next)) << "as a replay starts it";
    join_run(next, PlayerId::at(0), {config.characters[0]}, {}, run.content);
    EXPECT_TRUE(next.players[0].build.has(run.grantable("ring"))) << "a person who takes a bot's seat";
}

TEST(Variables, AModifierThatFillsOneCostsNothingThatWasStored) {
    Scenario run{R"(
[variables.kept]
name = "Kept"
owner = "profile"
start = 50
max = 50
[variables.held]
extends = "kept"
owner = "player"
[items.boost]
name = "Boost"
modifiers = [{ variable = "kept", add = 30 }, { variable = "held", add = 30 }]
[[items.boost.triggers]]
on = "ability"
do = [{ kind = "add", variable = "held" }, { kind = "add", variable = "kept" }, { kind = "add", variable = "kept", amount = -2 }]
)"};
    run.give("boost");
    run.command.ability = true;
    run.step();
    EXPECT_EQ(variable_of(run.player(), run.content, "held"), 50);
    EXPECT_EQ(variable_of(run.player(), run.content, "kept"), 48);
}

TEST(Timers, OfPickupsEnemiesAndFadingStatusesFollowTheirFormulas) {
    Scenario run{R"(
[variables.wait]
name = "Wait"
start = 2
[variables.fired]
name = "Fired"
[statuses.rot]
name = "rot"
duration = "var.wait"
max_stacks = 5
fades = true
[pickups.clock]
name = "Clock"
effects = [{ kind = "heal", amount = 1 }]
triggers = [{ on = "timer", cooldown = "var.wait", do = [{ kind = "add", variable = "fired" }] }]
[enemies.dummy]
triggers = [
    { on = "timer", cooldown = "var.wait", do = [{ kind = "add", variable = "fired", amount = 10 }] },
    { on = "becomes", do = [{ kind = "afflict", status = "rot", stacks = 5 }, { kind = "drop", pickup = "clock" }] },
]
)"};
    run.state.enemies.pending_spawns.push_back({run.content.enemies.find("dummy"), {9, 0}});
    run.run_for(5);
    EXPECT_EQ(variable_of(run.player(), run.content, "fired"), 22);
    EXPECT_EQ(run.state.enemies.status_sets.at(0).instances().front().stacks, 3);
}

TEST(Prices, InManaAreCheckedAfterEachPurchase) {
    Scenario run{"[pickups.box]\nname = 'Box'\nprice = 70\ncurrency = { built_in = 'mana' }\neffects = ['coins']"};
    run.state.pickups.assign(3, {run.content.pickups.find("box"), run.player().position});
    run.step();
    EXPECT_EQ(run.state.pickups.size(), 2);
}

TEST(Rarities, GiveNoMoreCopiesThanThereAreSlots) {
    Scenario run{R"(
[weapons.knife]
name = "Knife"
copies = 12
levels = [{}]
[rarities.heap]
name = "Heap"
levels = 12
[offers.any]
cards = 1
when = "card.knife"
rarities = ["heap"]
)"};
    run.player().pending_offers.offers = {run.content.offers.find("any")};
    run.step();
    run.answer(0);
    EXPECT_EQ(run.player().build.level_of(run.grantable("knife")), run.player().stats.weapon_slots);
}

} // namespace
} // namespace totality
