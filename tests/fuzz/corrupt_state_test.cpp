/// Tests that validation rejects states that no run reaches, and that would crash or hang a tick.
#include "bot/party.h"
#include "fuzz/all_features.h"
#include "runner/snapshot.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

using testing::HasSubstr;

/// The arena, played until its state has some of everything.
const State& busy_state() {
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
    return valid;
}

/// Applies the change, stores the state, and returns the error from loading it.
std::string validation_error_after(void (*change)(State&)) {
    State state = busy_state();
    change(state);
    return thrown_message_of([&] { unpack_state(pack(state), all_features_content()); });
}

TEST(StoredStates, OutOfRangeValuesAreRejected) {
    EXPECT_EQ(validation_error_after([](State&) {}), "");
    EXPECT_THAT(validation_error_after([](State& s) {
                    s.enemies.bodies.set_position(s.ai_states.all.at(0).enemy, {9000, 0});
                }),
                HasSubstr("is at (9000, 0), outside the map"));
    EXPECT_EQ(validation_error_after([](State& s) { s.players.at(0).dash_step.x = 1e6F; }),
              "players[1].dash_step[1] is out of range: 1000000");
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
    EXPECT_THAT(validation_error_after([](State& s) { s.players.at(0).triggers.at(0).slot = 99; }),
                HasSubstr("no matching definition"));
    EXPECT_THAT(validation_error_after([](State& s) { s.players[0].triggers.push_back(s.players[0].triggers.at(0)); }),
                HasSubstr("repeated or out of order"));
    EXPECT_THAT(validation_error_after([](State& s) { s.enemies.slots.at(s.ai_states.all.at(0).enemy.slot) = {}; }),
                HasSubstr("empty, but has a body"));
    EXPECT_THAT(validation_error_after(
                    [](State& s) { tc_body_destroy(s.enemies.bodies.crowd(), to_crowd(s.ai_states.all.at(0).enemy)); }),
                HasSubstr("has no body"));
    EXPECT_THAT(
        validation_error_after([](State& s) { s.enemies.status_sets.assign(2, {s.ai_states.all.at(0).enemy}); }),
        HasSubstr("two status sets"));
    EXPECT_THAT(validation_error_after([](State& s) { s.enemies.slots.emplace_back(); }),
                HasSubstr("slots for bodies"));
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

TEST(StoredStates, ValuesBeyondWhatTheCrowdAcceptsStillPlay) {
    State state = busy_state();
    for (AiState& ai : state.ai_states.all) ai.move_order = {true, {900000, 0}, -5};
    for (const AiState& ai : state.ai_states.all) state.enemies.slots[ai.enemy.slot].ai_steered = true;
    state.hazards.push_back({{PlayerId::at(0)}, disc({900000, 0}, -1), {}, state.now});
    State loaded = unpack_state(pack(state), all_features_content());
    TickScratch scratch{loaded, all_features_content(), {.threads = 1}};
    EXPECT_NO_THROW(tick(loaded, {}, all_features_content(), scratch));
}

TEST(StoredStates, DerivedFieldsAreRebuiltAndNeverTrusted) {
    State state = busy_state();
    state.terrain.tiles = {};
    state.players.at(0).stats.speed = 1e6F;
    state.players.at(0).triggers.at(0).on = TriggerEventKind::gem;
    state.enemies.capacity = -1;
    const TcSettings settings = tc_default_settings();
    check_crowd(tc_crowd_set_settings(state.enemies.bodies.crowd(), &settings));
    for (Enemy& enemy : state.enemies.slots) enemy.status_index = 77;
    Column stored = pack(state);
    const State loaded = unpack_state(stored, all_features_content());
    EXPECT_EQ(state_hash(loaded), state_hash(busy_state()));

    stored.find("enemies")->parts.push_back({.key = "capacity"});
    EXPECT_THAT(thrown_message_of([&] { unpack_state(stored, all_features_content()); }),
                HasSubstr("enemies has \"capacity\", which this release does not store"));
}

} // namespace
} // namespace totality
