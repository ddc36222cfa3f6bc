#include "net/test_party.h"

namespace totality {
namespace {

constexpr LinkQuality poor_link{0.15, 0.02F};

Vec2 shown_position(const TestPeer& watcher, const TestPeer& watched) {
    return watcher.view().players.at(watched.seat().index).position;
}

TEST(Prediction, YourOwnMovementShowsOnTheNextFrameOnAPoorLink) {
    TestParty party;
    party.add(poor_link);
    TestPeer& guest = party.add(poor_link);
    party.start();
    party.run_for(3);
    int prompt = 0;
    constexpr int turns = 40;
    for (int turn = 0; turn < turns; ++turn) {
        const float way = turn % 2 == 0 ? 1 : -1;
        const Vec2 before = shown_position(guest, guest);
        guest.inputs[0].command.move = {way, 0};
        party.step();
        prompt += (shown_position(guest, guest).x - before.x) * way > 0.02F ? 1 : 0;
        party.run_for(0.5F);
    }
    EXPECT_EQ(guest.run().input_delay(), 0);
    EXPECT_GE(prompt, turns - 2) << "only a correction that is being eased in can hide it";
}

TEST(Prediction, OthersMoveSmoothlyOnAPoorLink) {
    TestParty party;
    party.add(poor_link);
    TestPeer& guest = party.add(poor_link);
    party.start();
    party.run_for(3);
    const float stride = party.host().view().players[1].speed * tick_seconds;
    float longest = 0;
    int held = 0;
    constexpr int frames = 30 * frames_per_second;
    for (int frame = 0; frame < frames; ++frame) {
        guest.inputs[0].command.move = unit_vector(pi / 2 * std::floor(static_cast<float>(frame) / 30));
        const View before = party.host().view();
        party.step();
        longest = std::max(longest, distance(shown_position(party.host(), guest), before.players[1].position));
        held += party.host().view().now == before.now ? 1 : 0;
    }
    std::printf("the longest move in a frame is %.1f strides, and %d of %d frames stood still\n", longest / stride,
                held, frames);
    EXPECT_LT(longest, 6 * stride) << "a turn is seen 13 ticks late, which with no easing is a jump of 18 strides";
    EXPECT_LT(held, frames / 100);
}

TEST(Prediction, APressIsShownAtOnceAndCountsOnceOnEveryMachine) {
    TestParty party{"[characters.hero.ability]\ncooldown = 0.1"};
    party.add(poor_link);
    TestPeer& guest = party.add({0.15, 0.1F});
    party.start();
    party.run_for(3);
    const auto uses = [](const TestPeer& peer) {
        return std::ranges::count_if(
            peer.shown.events, [](const Event& event) { return std::holds_alternative<event::AbilityUsed>(event); });
    };
    for (int press = 1; press <= 20; ++press) {
        guest.inputs[0].command.ability = true;
        party.run_for(1.5F);
        EXPECT_EQ(uses(party.host()), press);
        EXPECT_EQ(uses(guest), press);
    }
}

TEST(Prediction, ADeathIsShownOnlyOnceItIsConfirmed) {
    TestParty party{"[enemies.dummy]\nspeed = 20\ntouch_damage = 1000"};
    TestPeer& host = party.add({0.3});
    Scenario doomed{*party.content, party.config()};
    doomed.spawn("dummy", {25, 0});
    party.start(totality::Run{*party.content, RunId{7}, doomed.state, {}}, max_tick_count);
    ASSERT_TRUE(party.run_until([&] {
        const View view = host.view();
        EXPECT_EQ(view.players[0].health > 0, host.state().players[0].alive());
        EXPECT_EQ(view.outcome, host.state().outcome);
        return host.is_finished();
    }));
}

TEST(Prediction, WhatCannotBeAffordedBecomesInputDelay) {
    TestParty party;
    TestPeer& host = party.add({0.15}, [](PeerOptions& options) { options.budget.predict_ms = 0; });
    party.start();
    party.run_for(3);
    EXPECT_GE(host.run().input_delay(), 9);
    for (int frame = 0; frame < 120; ++frame) {
        const Tick before = host.view().now;
        party.step();
        EXPECT_EQ(host.view().now, host.state().now);
        EXPECT_EQ(host.view().now - before, Tick{1});
    }
}

TEST(Prediction, NeitherASlowGuestNorAFrozenOneHoldsUpTheOthers) {
    TestParty party;
    party.add();
    party.add({0.5});
    TestPeer& frozen = party.add();
    party.start(party.config(), ticks(25));
    party.run_for(2);
    frozen.is_frozen = true;
    const Tick before = party.host().state().now;
    party.run_for(10);
    EXPECT_EQ(party.host().state().now - before, ticks(10));
    EXPECT_EQ(party.host().confirmed().mode_of(frozen.seat()), SeatMode::bot);
    frozen.is_frozen = false;
    party.run_for(1);
    EXPECT_EQ(party.host().confirmed().mode_of(frozen.seat()), SeatMode::human);
    party.expect_one_ending();
}

TEST(Prediction, FourMovingPlayersCostUnderFiveKilobytesASecondEachWay) {
    TestParty party;
    for (std::size_t i = 0; i < max_members; ++i) party.add();
    party.start();
    const Traffic before = party.host().peer->traffic();
    for (int frame = 0; frame < 10 * frames_per_second; ++frame) {
        const Vec2 way = unit_vector(static_cast<float>(frame) / 9);
        for (TestPeer& each : party.peers)
            each.inputs[0].command = {.move = way, .aim = with_height(way * 9, way.x + 1), .heading = way.y};
        party.step();
    }
    EXPECT_LT(party.host().peer->traffic().sent_bytes - before.sent_bytes, 10 * 5000);
    EXPECT_LT(party.host().peer->traffic().received_bytes - before.received_bytes, 10 * 5000);
}

} // namespace
} // namespace totality
