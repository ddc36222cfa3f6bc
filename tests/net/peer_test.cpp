#include "net/test_party.h"
#include "runner/run_stats.h"

namespace totality {
namespace {

using testing::HasSubstr;

constexpr const char* with_cards = R"(
[rules.test.levels]
first_cost = 10
cost_step = 1000
[upgrades.card]
name = "Card"
[characters.other]
extends = "hero"
[keepsakes.charm]
name = "Charm"
prices = [1, 2]
)";

/// Starts a run whose first tick gains a level.
void start_at_a_level_up(TestParty& party) {
    Scenario rich{*party.content, party.config()};
    rich.state.gems.dropped = rich.state.gems.collected = 10;
    party.start(Run{*party.content, RunId{7}, rich.state, {}}, max_tick_count);
    ASSERT_TRUE(party.run_until([&] { return party.host().run().awaits_choice(party.host().seat()); }));
}

TEST(Peer, APlantedDesyncIsFoundWithinTwoSecondsRepairedAndNamed) {
    TestParty party;
    party.add({0.15});
    TestPeer& guest = party.add({0.15});
    party.start();
    party.run_for(1.1F);
    const FrameNumber planted_at = guest.run().confirmed_frame();
    ++const_cast<State&>(guest.state()).players[0].coins;
    EXPECT_TRUE(party.run_until([&] { return guest.room().phase == PeerPhase::fetching_run; }, 2));
    party.run_for(5);
    ASSERT_EQ(guest.desyncs.size(), 1);
    EXPECT_LE(guest.desyncs[0].frame - planted_at, frames_per_second);
    EXPECT_THAT(guest.desyncs[0].fields, testing::ElementsAre("state.players.situation.coins", "state.players.coins"));
    EXPECT_EQ(guest.state().players[0].coins, party.host().state().players[0].coins);
    EXPECT_TRUE(guest.is_playing());
    EXPECT_TRUE(party.host().desyncs.empty());
}

TEST(Peer, EveryoneChoosesAtOnceAndAfterTwentySecondsTheOthersMayGoOn) {
    TestParty party{with_cards};
    TestPeer& host = party.add();
    TestPeer& guest = party.add();
    start_at_a_level_up(party);
    party.run_for(1);
    ASSERT_TRUE(guest.run().awaits_choice(guest.seat()));
    host.run().choose(guest.seat(), {});
    host.run().choose(host.seat(), {});
    party.run_for(17);
    host.run().go_on();
    party.run_for(3);
    const GrantableId card = grantable_named(*party.content, "card");
    EXPECT_TRUE(host.state().players[0].build.has(card));
    EXPECT_FALSE(host.state().players[1].build.has(card)) << "another machine chose for it, or went on too soon";
    const Tick held_at = host.state().now;
    host.run().go_on();
    party.run_for(1);
    EXPECT_TRUE(guest.state().players[1].build.has(card));
    EXPECT_GT(host.state().now, held_at);
}

TEST(Peer, AHiddenTabsCardIsPickedAtOnce) {
    TestParty party{with_cards};
    TestPeer& host = party.add();
    TestPeer& guest = party.add();
    start_at_a_level_up(party);
    host.peer->announce_hidden();
    host.is_frozen = true;
    party.run_for(0.2F);
    guest.run().choose(guest.seat(), {});
    party.run_for(0.2F);
    EXPECT_TRUE(guest.confirmed().is_ticking());
}

TEST(Peer, TheRunPausesOnlyWhileEveryoneIsInAMenu) {
    TestParty party;
    TestPeer& host = party.add();
    TestPeer& guest = party.add();
    party.start();
    const auto ticks_in_a_second = [&] {
        party.run_for(0.5F);
        const Tick before = host.state().now;
        party.run_for(1);
        return (host.state().now - before).count;
    };
    host.inputs[0].mode = SeatMode::in_menu;
    EXPECT_EQ(ticks_in_a_second(), 60);
    guest.inputs[0].mode = SeatMode::in_menu;
    EXPECT_EQ(ticks_in_a_second(), 0);
    host.inputs[0].mode = SeatMode::human;
    EXPECT_EQ(ticks_in_a_second(), 60);
}

TEST(Peer, MachinesAreNotTetheredAndPlayersWhoShareOneAre) {
    TestParty party{"[rules.test.party]\nspread = [6, 6]"};
    TestPeer& host = party.add();
    TestPeer& guest = party.add({}, [](PeerOptions& options) { options.info.characters.assign(2, "hero"); });
    party.start();
    ASSERT_TRUE(party.run_until([&] { return guest.run().local_seats().size() == 2; }));
    host.inputs = {{.command = {.move = {-1, 0}}}};
    guest.inputs = {{.command = {.move = {1, 0}}}, {}};
    party.run_for(3);
    const std::vector<Player>& players = host.state().players;
    EXPECT_NEAR(players[1].position.x - players[2].position.x, 6, 0.3);
    EXPECT_GT(players[2].position.x - players[0].position.x, 10);
}

TEST(Peer, AGuestBringsTheirOwnCharacterAndKeepsakesAndReplacesABot) {
    TestParty party{with_cards};
    const GrantableId charm = party.content->meta_upgrades.find("charm");
    party.add();
    RunConfig with_bots = party.config();
    with_bots.characters.resize(max_players, with_bots.characters[0]);
    party.start(with_bots);
    party.run_for(2);
    TestPeer& guest = party.add({}, [&](PeerOptions& options) {
        options.info.characters = {"other"};
        options.setup_for = [charm](Id<CharacterDef> character, const Content&) {
            PlayerSetup setup{character};
            setup.meta_upgrades.set(charm, 2);
            return setup;
        };
    });
    ASSERT_TRUE(party.run_until([&] { return guest.is_playing(); }, 3));
    const std::vector<Player>& players = party.host().state().players;
    EXPECT_EQ(guest.seat(), PlayerId::at(1));
    EXPECT_EQ(players[1].build.level_of(charm), 2);
    EXPECT_EQ(players[0].build.level_of(charm), 0);
    EXPECT_EQ(make_run_record(guest.confirmed().run()).character, "other");
    EXPECT_EQ(make_run_record(party.host().confirmed().run()).character, "hero");
}

TEST(Peer, AClaimForMoreThanKeepsakesGetsNoSeat) {
    TestParty party{with_cards};
    party.add();
    party.start();
    TestPeer& cheat = party.add({}, [](PeerOptions& options) {
        options.setup_for = [](Id<CharacterDef> character, const Content& content) {
            PlayerSetup setup{character};
            setup.meta_upgrades.set(grantable_named(content, "card"), 1);
            return setup;
        };
    });
    party.run_for(3);
    EXPECT_EQ(cheat.room().phase, PeerPhase::failed);
    EXPECT_EQ(party.host().state().players.size(), 1);
}

TEST(Peer, AFifthPlayerIsToldThatTheRunIsFull) {
    TestParty party;
    party.add({}, [](PeerOptions& options) { options.info.characters.assign(max_players, "hero"); });
    party.start();
    party.run_for(2);
    TestPeer& late = party.add();
    party.run_for(3);
    EXPECT_THAT(late.room().failure.text(), HasSubstr("The run is full"));
}

TEST(Peer, TheHostsModsReachAGuestForWhomTheRunIsPractice) {
    TestParty party{"[enemies.dummy]\nhealth = 7"};
    const auto own = std::make_shared<const Content>(test_content());
    party.add();
    TestPeer& guest = party.add({}, [&](PeerOptions& options) { options.content = own; });
    TestPeer& same = party.add();
    party.start(party.config(), ticks(3));
    party.expect_one_ending();
    EXPECT_EQ(guest.confirmed().content()->enemies.defs[0].health, 7);
    EXPECT_TRUE(make_run_record(guest.confirmed().run()).practice);
    EXPECT_FALSE(make_run_record(party.host().confirmed().run()).practice);
    EXPECT_FALSE(make_run_record(same.confirmed().run()).practice);
    EXPECT_EQ(same.confirmed().content(), party.content) << "content that it already had was fetched";
}

TEST(Peer, AStrangersContentIsCheckedAndItsRenamesAreDropped) {
    Content modded = test_content("[enemies.dummy]\nhealth = 7");
    modded.mods.renames.push_back({{"stages", "arena", "stolen"}, "thief"});
    Content broken = modded;
    broken.enemies.defs[0].radius = -5;
    for (const bool is_broken : {false, true}) {
        TestParty party{std::make_shared<const Content>(is_broken ? broken : modded), 1};
        party.add();
        TestPeer& guest = party.add(
            {}, [](PeerOptions& options) { options.content = std::make_shared<const Content>(test_content()); });
        party.run_for(2);
        EXPECT_EQ(guest.room().phase, is_broken ? PeerPhase::failed : PeerPhase::lobby);
        EXPECT_THAT(guest.room().failure.text(), HasSubstr(is_broken ? "radius" : ""));
        EXPECT_TRUE(guest.peer->content()->mods.renames.empty());
    }
}

TEST(Peer, ASandboxRunIsRefused) {
    TestParty party;
    party.add();
    RunConfig sandbox = party.config();
    sandbox.sandbox = true;
    party.start(sandbox);
    TestPeer& guest = party.add();
    party.run_for(2);
    EXPECT_THAT(guest.room().failure.text(), HasSubstr("sandbox"));
}

TEST(Peer, AGuestWhoDropsOrReloadsGetsTheSeatBackAndTheRunOutlivesItsHost) {
    TestParty party;
    TestPeer& host = party.add();
    TestPeer& first = party.add();
    TestPeer& second = party.add();
    party.start(party.config(), ticks(30));
    const std::array seats{first.seat(), second.seat()};
    first.machine->drop_connections(true);
    second.restart();
    party.run_for(10);
    ASSERT_TRUE(first.is_playing() && second.is_playing());
    EXPECT_EQ((std::array{first.seat(), second.seat()}), seats);
    host.peer->leave();
    host.peer.reset();
    party.run_for(1);
    EXPECT_NE(first.room().is_host(), second.room().is_host());
    party.expect_one_ending();
    EXPECT_EQ(first.state().players.size(), 3);
}

TEST(Peer, TheRunGoesOnAfterEveryoneHasDroppedAtOnce) {
    TestParty party;
    party.add({0.2});
    party.add({0.2});
    party.start(party.config(), ticks(12));
    party.add({0.01}, [](PeerOptions& options) { options.info.is_ready = false; });
    party.run_for(2);
    for (TestPeer& each : party.peers) each.machine->drop_connections(false);
    party.run_for(4);
    EXPECT_TRUE(party.peers[2].room().is_host()) << "the first back has no run, and must not stop the others";
    party.peers[2].peer.reset();
    party.expect_one_ending();
}

TEST(Peer, AHiddenTabDoesNotKeepAPlayerWhoDroppedOutOfTheRun) {
    TestParty party;
    TestPeer& hidden = party.add();
    TestPeer& guest = party.add();
    party.start(party.config(), ticks(20));
    hidden.peer->announce_hidden();
    hidden.is_frozen = true;
    guest.machine->drop_connections(false);
    party.run_for(7);
    EXPECT_TRUE(guest.is_playing());
    hidden.is_frozen = false;
    party.expect_one_ending();
}

TEST(Peer, ARunThatEndedWhileAPlayerWasOutIsNotBroughtBack) {
    TestParty party;
    TestPeer& host = party.add();
    TestPeer& guest = party.add();
    party.start(party.config(), ticks(3));
    guest.machine->drop_connections(true);
    party.run_for(10);
    EXPECT_TRUE(host.is_finished());
    EXPECT_FALSE(host.room().status.is_running);
    EXPECT_EQ(guest.room().phase, PeerPhase::lobby);
}

TEST(Peer, AGuestWhoLeftTheLobbyAndCameBackIsWaitedFor) {
    TestParty party;
    party.add();
    TestPeer& guest = party.add({0.3});
    party.run_for(1);
    guest.peer->leave();
    party.run_for(1);
    guest.peer = std::make_unique<Peer>(*guest.machine, guest.options);
    party.start();
    EXPECT_EQ(guest.state().players.at(1).invulnerable_until, Tick{}) << "it joined after the first tick";
}

TEST(Peer, WhenTheRelayDiesEveryoneIsToldAndStillHasTheRun) {
    TestParty party;
    party.add();
    party.add();
    party.start();
    party.run_for(2);
    party.internet.kill_relay();
    party.run_for(RelayClient::reconnect_timeout + 1);
    for (const TestPeer& each : party.peers) {
        EXPECT_THAT(each.room().failure.text(), HasSubstr("connection to relay.test was lost"));
        EXPECT_EQ(state_hash(each.state()), state_hash(party.host().state()));
    }
}

TEST(Peer, AMarkReachesEveryone) {
    TestParty party;
    party.add();
    TestPeer& guest = party.add();
    party.start();
    guest.run().mark(guest.seat(), {3.25F, -7});
    party.run_for(1);
    for (const TestPeer& each : party.peers) {
        ASSERT_EQ(each.shown.marks.size(), 1);
        EXPECT_EQ(each.shown.marks[0].player, guest.seat());
        EXPECT_EQ(each.shown.marks[0].position, (Vec2{3.25F, -7}));
    }
}

TEST(Lobby, NamesAreText) {
    EXPECT_EQ(clean_name("Zoë\n{}%s<b>\x1B[2J"), "Zoë{}%s<b>[2J");
    EXPECT_EQ(clean_name(std::string(max_name_bytes - 1, 'a') + "é"), std::string(max_name_bytes - 1, 'a'));
    EXPECT_EQ(decode_member_info(encode_member_info({.name = "a\rb"}))->name, "ab");
}

TEST(RoomAddress, EveryWayOfWritingALinkGivesTheSameRoom) {
    for (const char* typed :
         {"ws://example.org:8061/ABCD2345", " WS://Example.ORG:8061/abcd2345\r\n", "example.org/abcd2345",
          "<example.org:8061/ABCD2345>.", "http://example.org:8061/?join=ABCD2345",
          "http://example.org:8061/index.html?x=1&join=abcd2345&y#top",
          "https://pages.test/game/?join=ws://example.org:8061/ABCD2345",
          "https://pages.test/?join=ws%3A%2F%2Fexample.org%3A8061%2FABCD2345"})
        EXPECT_EQ(parse_room_address(typed).url(), "ws://example.org:8061/ABCD2345") << typed;
    EXPECT_EQ(parse_room_address("wss://[::1]/relay/").url(), "wss://[::1]/relay/");
    EXPECT_EQ(parse_room_address("wss://example.org").relay.port, 443);
    for (const char* typed :
         {"", "ws://", "ftp://a/ABCD2345", "ws://a:0/ABCD2345", "ws://a:70000", "ws://a/short", "ws://a b/ABCD2345",
          "ws://user@a/ABCD2345", "ws://a/x\r\nHost: b/ABCD2345", "ws://[::1/ABCD2345"})
        EXPECT_THROW(parse_room_address(typed), BadAddress) << typed;
}

} // namespace
} // namespace totality
