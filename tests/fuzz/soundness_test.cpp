/// Tests that validation rejects states that no run reaches, and that would crash or hang a tick.
#include "bot/party.h"
#include "content/load.h"
#include "fuzz/menagerie.h"
#include "schema/pack.h"
#include "schema/vet.h"
#include "sim/soundness.h"
#include "support/folder.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

using testing::HasSubstr;

/// Plays the arena until its state has some of everything, applies the change, and returns the validation error.
std::string refusal_after(void (*change)(State&)) {
    static const State sound = [] {
        Run run{menagerie(), whole_party_on(menagerie().stages.find("arena"), menagerie(), 1)};
        BotParty bots{Skill::expert, run.state().players.size(), menagerie(), 1};
        const State& state = run.state();
        while (bots.play_on(run) &&
               (state.minds.all.empty() || state.gems.lying.empty() || state.projectiles.flying.empty() ||
                state.enemies.ailing.empty() || state.enemies.ailing.front().count == 0))
            run.step(bots.decide(run));
        return state;
    }();
    State state = sound;
    change(state);
    return refusal_of([&] {
        vet(unpack<State>(pack(state)), directory_of(menagerie()));
        check_state(state, menagerie());
    });
}

TEST(StoredStates, OutOfRangeValuesAreRejected) {
    EXPECT_EQ(refusal_after([](State&) {}), "");
    EXPECT_EQ(refusal_after([](State& s) { s.enemies.bodies.radius.at(0) = 0; }),
              "enemies.bodies.radius[1] is out of range: 0");
    EXPECT_EQ(refusal_after([](State& s) { s.players.at(0).stats.speed = 1e6F; }),
              "players[1].stats.speed is out of range: 1000000");
    EXPECT_EQ(refusal_after([](State& s) { s.gems.lying.at(0).speed = 1e30F; }),
              "gems.lying[1].speed is out of range: 1e+30");
    EXPECT_EQ(refusal_after([](State& s) { s.gems.pending = greatest_count + 1; }),
              "gems.pending is out of range: 9007199254740993 at index 0");
    EXPECT_EQ(refusal_after([](State& s) { s.now = longest_time + Tick{1}; }),
              "now is out of range: 268435457 at index 0");
}

TEST(StoredStates, InconsistentStatesAreRejected) {
    EXPECT_THAT(refusal_after([](State& s) { s.players.at(0).position.x = 1000; }), HasSubstr("off its map"));
    EXPECT_THAT(refusal_after([](State& s) { s.minds.all.push_back(s.minds.all.at(0)); }), HasSubstr("two minds"));
    EXPECT_THAT(refusal_after([](State& s) { s.gems.lying.at(0).worth = greatest_count; }), HasSubstr("worth more"));
    EXPECT_THAT(refusal_after([](State& s) { s.players.at(0).triggers.at(0).on = Occasion::gem; }),
                HasSubstr("a trigger"));
    EXPECT_THAT(
        refusal_after([](State& s) { s.enemies.ailing.at(0).room[0] = {.status = Id<StatusDef>::at(0), .owed = 1}; }),
        HasSubstr("a dose that hurts"));
    EXPECT_THAT(
        refusal_after([](State& s) { s.projectiles.flying.at(0) = {.weapon = menagerie().weapons.find("tower")}; }),
        HasSubstr("nobody's hand"));
    EXPECT_THAT(refusal_after([](State& s) {
                    s.projectiles.flying.at(0) = {.weapon = menagerie().weapons.find("wheel"), .figures = {.range = 0}};
                }),
                HasSubstr("no circle"));
}

} // namespace
} // namespace totality
