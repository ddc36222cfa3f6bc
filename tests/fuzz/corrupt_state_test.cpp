/// Tests that validation rejects states that no run reaches, and that would crash or hang a tick.
#include "bot/party.h"
#include "content/loading/load_content.h"
#include "fuzz/all_features.h"
#include "schema/pack.h"
#include "schema/validate.h"
#include "sim/validate_state.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

using testing::HasSubstr;

/// Plays the arena until its state has some of everything, applies the change, and returns the validation error.
std::string validation_error_after(void (*change)(State&)) {
    static const State valid = [] {
        Run run{all_features_content(),
                full_party_config(all_features_content().stages.find("arena"), all_features_content(), 1)};
        BotParty bots{Skill::expert, run.state().players.size(), all_features_content(), 1};
        const State& state = run.state();
        while (bots.wants_to_continue(run) &&
               (state.ai_states.all.empty() || state.gems.active.empty() || state.projectiles.active.empty() ||
                state.enemies.status_sets.empty() || state.enemies.status_sets.front().count == 0))
            run.step(bots.decide(run));
        return state;
    }();
    State state = valid;
    change(state);
    return thrown_message_of([&] {
        validate_fields(unpack<State>(pack(state)), id_registry_of(all_features_content()));
        validate_state(state, all_features_content());
    });
}

TEST(StoredStates, OutOfRangeValuesAreRejected) {
    EXPECT_EQ(validation_error_after([](State&) {}), "");
    EXPECT_EQ(validation_error_after([](State& s) { s.enemies.bodies.radius.at(0) = 0; }),
              "enemies.bodies.radius[1] is out of range: 0");
    EXPECT_EQ(validation_error_after([](State& s) { s.players.at(0).stats.speed = 1e6F; }),
              "players[1].stats.speed is out of range: 1000000");
    EXPECT_EQ(validation_error_after([](State& s) { s.gems.active.at(0).speed = 1e30F; }),
              "gems.lying[1].speed is out of range: 1e+30");
    EXPECT_EQ(validation_error_after([](State& s) { s.gems.pending = max_stored_count + 1; }),
              "gems.pending is out of range: 9007199254740993 at index 0");
    EXPECT_EQ(validation_error_after([](State& s) { s.now = max_tick_count + Tick{1}; }),
              "now is out of range: 268435457 at index 0");
}

TEST(StoredStates, InconsistentStatesAreRejected) {
    EXPECT_THAT(validation_error_after([](State& s) { s.players.at(0).position.x = 1000; }),
                HasSubstr("outside the map"));
    EXPECT_THAT(validation_error_after([](State& s) { s.ai_states.all.push_back(s.ai_states.all.at(0)); }),
                HasSubstr("has two AI states"));
    EXPECT_THAT(validation_error_after([](State& s) { s.gems.active.at(0).xp = max_stored_count; }),
                HasSubstr("XP, but only"));
    EXPECT_THAT(validation_error_after([](State& s) { s.players.at(0).triggers.at(0).on = TriggerEventKind::gem; }),
                HasSubstr("no matching definition"));
    EXPECT_THAT(validation_error_after([](State& s) {
                    s.enemies.status_sets.at(0).storage[0] = {.status = Id<StatusDef>::at(0), .pending_damage = 1};
                }),
                HasSubstr("deals damage but has no owner"));
    EXPECT_THAT(validation_error_after([](State& s) {
                    s.projectiles.active.at(0) = {.weapon = all_features_content().weapons.find("tower")};
                }),
                HasSubstr("needs a player but has no owner"));
    EXPECT_THAT(validation_error_after([](State& s) {
                    s.projectiles.active.at(0) = {.weapon = all_features_content().weapons.find("wheel"),
                                                  .stats = {.range = 0}};
                }),
                HasSubstr("has orbit radius 0"));
}

} // namespace
} // namespace totality
