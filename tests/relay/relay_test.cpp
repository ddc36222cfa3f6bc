#include "net/relay_client.h"
#include "platform/static_site.h"
#include "relay/room_code.h"
#include "support/simulated_network.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

namespace totality {
namespace {

using testing::HasSubstr;

struct RelayScenario {
    struct Member {
        std::shared_ptr<SimulatedInternet::Machine> machine;
        RelayClient client;
        RoomStatus status;
        std::vector<InputFrame> frames;
    };

    explicit RelayScenario(RelayOptions options = {}) : internet(1, std::move(options)) {}

    Member& connect(const to_relay::Hello& hello = {}, const std::string& code = "TESTROOM",
                    const std::string& network = {}) {
        const auto machine = internet.add_machine({}, network);
        members.push_back({machine, {*machine, test_room(code), hello}});
        run_for(0.1F);
        return members.back();
    }
    Member& open(const std::string& code = "TESTROOM", const std::string& network = {}) {
        return connect({.opens_room = true}, code, network);
    }
    Member& open_and_start(const std::string& code = "TESTROOM") {
        Member& host = open(code);
        host.client.send(to_relay::Start{});
        run_for(0.1F);
        return host;
    }

    void run_for(float seconds) {
        for (int left = ticks(seconds).count; left > 0; --left) {
            internet.tick();
            for (Member& member : members)
                for (const RoomEvent& event : member.client.update(internet.now())) {
                    if (const auto* status = std::get_if<RoomStatus>(&event)) member.status = *status;
                    if (const auto* frame = std::get_if<InputFrame>(&event)) member.frames.push_back(*frame);
                }
        }
    }

    SimulatedInternet internet;
    std::deque<Member> members;
};

TEST(Relay, AnInputLandsInItsFrameOrIfLateTheNextAndEachEventInExactlyOne) {
    RelayScenario relay;
    RelayScenario::Member& host = relay.open_and_start();
    const auto now = static_cast<std::uint16_t>(host.frames.back().number);
    host.frames.clear();
    host.client.send(to_relay::Input{static_cast<std::uint16_t>(now - 5), "late", "a"});
    host.client.send(to_relay::Input{static_cast<std::uint16_t>(now - 4), "later", "b"});
    host.client.send(to_relay::Input{static_cast<std::uint16_t>(now + 20), "early", "c"});
    relay.run_for(1);
    ASSERT_EQ(host.frames.size(), frames_per_second);
    std::string events;
    for (const InputFrame& frame : host.frames) {
        const MemberInput& input = frame.members[0];
        events += input.event;
        EXPECT_LE(input.event.size(), 1);
        if (frame.number < now + 3) continue;
        EXPECT_EQ(input.controls, frame.number < now + 20 ? "later" : "early");
        EXPECT_EQ(input.event == "c", frame.number == now + 20);
    }
    EXPECT_EQ(events, "abc");
}

TEST(Relay, FramesDecodeToWhatWasEncoded) {
    Random random{5};
    InputFrame previous;
    for (int i = 1; i < 500; ++i) {
        InputFrame frame = previous;
        frame.number = i;
        for (MemberInput& input : frame.members) {
            if (random.chance(0.1F)) input.controls.resize(random.below(max_controls_bytes + 1), 'x');
            for (char& byte : input.controls) byte = random.chance(0.2F) ? static_cast<char>(random.bits()) : byte;
            input = {random.chance(0.9F), random.chance(0.1F), input.controls, random.chance(0.2F) ? "event" : ""};
        }
        const InputFrame* base = random.chance(0.9F) ? &previous : nullptr;
        ASSERT_EQ(decode_frame(encode_frame(frame, base), base), frame);
        previous = frame;
    }
}

TEST(Relay, AnotherVersionIsRefusedWithBothNamed) {
    RelayScenario relay;
    relay.connect({.game_version = 7, .opens_room = true});
    EXPECT_THAT(relay.connect({.game_version = 9}).client.failure(),
                HasSubstr("simulation version 7, and this game has version 9"));
    EXPECT_THAT(relay.connect({.protocol = 99}).client.failure(),
                HasSubstr("protocol version 1, and this game speaks version 99"));
}

TEST(Relay, OnlyTheHostLocksAndRemovesAndOnlyATokenGetsPastTheLock) {
    RelayScenario relay;
    RelayScenario::Member& host = relay.open();
    RelayScenario::Member& guest = relay.connect();
    guest.client.send(to_relay::Lock{true});
    guest.client.send(to_relay::Remove{MemberId::at(0)});
    guest.client.send(to_relay::Start{});
    relay.run_for(0.1F);
    EXPECT_FALSE(host.status.is_locked || host.status.is_running);
    host.client.send(to_relay::Lock{true});
    relay.run_for(0.1F);
    EXPECT_THAT(relay.connect().client.failure(), HasSubstr("locked"));
    EXPECT_THAT(relay.connect({.token = MemberToken{12345}}).client.failure(), HasSubstr("locked"));

    const MemberToken token = guest.client.welcome().token;
    RelayScenario::Member& again = relay.connect({.token = token});
    EXPECT_EQ(again.client.welcome().member, MemberId::at(1));
    EXPECT_THAT(guest.client.failure(), HasSubstr("another window"));
    host.client.send(to_relay::Remove{MemberId::at(1)});
    relay.run_for(0.1F);
    EXPECT_THAT(again.client.failure(), HasSubstr("removed"));
    EXPECT_THAT(relay.connect({.token = token}).client.failure(), HasSubstr("locked"));
}

TEST(Relay, AFullRoomKeepsAPlaceForAMinute) {
    RelayScenario relay;
    relay.open();
    for (std::size_t i = 1; i < max_members; ++i) relay.connect();
    relay.members.pop_back();
    relay.run_for(55);
    EXPECT_THAT(relay.connect().client.failure(), HasSubstr("room is full"));
    relay.run_for(6);
    EXPECT_TRUE(relay.connect().client.is_connected());
}

TEST(Relay, WrongGuessesAreLimitedAndThenARightOneLooksWrong) {
    RelayScenario relay;
    relay.open();
    for (int i = 0; i < 10; ++i)
        EXPECT_THAT(relay.connect({}, new_room_code(), "guesser").client.failure(), HasSubstr("has no room"));
    EXPECT_THAT(relay.connect({}, "TESTROOM", "guesser").client.failure(), HasSubstr("too many tries"));
    EXPECT_THAT(relay.open("TESTROOM", "guesser").client.failure(), HasSubstr("too many tries"));
    EXPECT_TRUE(relay.connect().client.is_connected());
    relay.run_for(6);
    EXPECT_TRUE(relay.connect({}, "testroom", "guesser").client.is_connected());
}

TEST(Relay, RoomsAndConnectionsAreLimitedAndEmptyRoomsClose) {
    RelayScenario relay{{.max_rooms = relay_limits::rooms_per_address + 1}};
    for (std::size_t i = 0; i < relay_limits::rooms_per_address; ++i) relay.open(new_room_code(), "hoarder");
    EXPECT_THAT(relay.open(new_room_code(), "hoarder").client.failure(), HasSubstr("too many rooms"));
    EXPECT_TRUE(relay.open().client.is_connected());
    EXPECT_THAT(relay.open(new_room_code()).client.failure(), HasSubstr("relay is full"));

    for (int i = 0; i < 90; ++i) relay.connect({.protocol = 99}, "TESTROOM", "hammer");
    EXPECT_TRUE(std::ranges::any_of(relay.members, [](const auto& member) {
        return member.client.failure().find("too many tries") != std::string::npos;
    }));

    relay.members.clear();
    relay.run_for(62);
    EXPECT_THAT(relay.internet.relay().health(), HasSubstr(R"("rooms": 0, "connections": 0)"));
}

TEST(Relay, AMemberThatBreaksALimitIsDroppedAndEveryoneElsePlaysOn) {
    const std::vector<std::tuple<MemberMessage, int, const char*>> abuses{
        {to_relay::Ping{}, 5000, "too much"},
        {to_relay::Info{std::string(max_info_bytes, 'x')}, 200, "too much"},
        {to_relay::Info{std::string(max_info_bytes + 1, 'x')}, 1, "could not use"},
        {to_relay::Direct{{}, std::string(max_direct_bytes, 'x')}, 20, "too much"},
        {to_relay::Direct{MemberId::at(0), std::string(max_direct_bytes + 1, 'x')}, 1, "could not use"},
        {to_relay::Input{0, std::string(max_controls_bytes + 1, 'x')}, 1, "could not use"},
        {to_relay::Input{0, "", std::string(max_event_bytes + 1, 'x')}, 1, "could not use"},
        {to_relay::Input{0, "", "x"}, relay_limits::queued_events + 1, "could not use"},
        {to_relay::Hello{}, 1, "could not use"}};
    for (const auto& [message, count, refusal] : abuses) {
        RelayScenario relay;
        RelayScenario::Member& host = relay.open_and_start();
        RelayScenario::Member& neighbour = relay.open_and_start("NEXTDOOR");
        RelayScenario::Member& abuser = relay.connect();
        abuser.client.send(to_relay::Activity{.has_run = true});
        for (int i = 0; i < count; ++i) abuser.client.send(message);
        host.frames.clear();
        neighbour.frames.clear();
        relay.run_for(1);
        EXPECT_THAT(abuser.client.failure(), HasSubstr(refusal)) << message.index();
        EXPECT_EQ(host.frames.size(), frames_per_second);
        EXPECT_EQ(neighbour.frames.size(), frames_per_second);
    }
}

TEST(Relay, AnEndlessTransferIsCutOff) {
    RelayScenario relay;
    relay.open();
    RelayScenario::Member& sender = relay.connect();
    double sent = 0;
    for (; sender.client.failure().empty() && sent < 2 * relay_limits::direct_bytes.burst; relay.run_for(tick_seconds))
        for (int i = 0; i < 15; ++i, sent += max_direct_bytes)
            sender.client.send(to_relay::Direct{MemberId::at(3), std::string(max_direct_bytes, 'x')});
    EXPECT_THAT(sender.client.failure(), HasSubstr("too much"));
    EXPECT_GT(sent, relay_limits::direct_bytes.burst);
}

TEST(Relay, ItCountsOnlySoManyAddresses) {
    SimulatedInternet nowhere;
    std::size_t refused = 0;
    Relay relay{nowhere, {.log = [&](const RelayEvent& event) { refused += event.name == "refused" ? 1 : 0; }}};
    for (std::uint64_t i = 1; i <= relay_limits::addresses + 5; ++i)
        relay.on_open(ConnectionId{i}, "/", {std::to_string(i)});
    EXPECT_EQ(refused, 5);
}

TEST(Relay, ItsLogHoldsNoCode) {
    std::string log;
    RelayScenario relay{{.log = [&](const RelayEvent& event) {
        log += std::string{event.name} + ";";
        for (const auto& [key, value] : event.details) log += value + " ";
    }}};
    relay.open().client.leave(Message{"done"});
    relay.run_for(0.1F);
    EXPECT_EQ(log, "room_opened;1 joined;1 0 machine1 left;1 0 machine1 room_closed;1 ");
}

TEST(RoomCode, UsesAllOfItsFortyBits) {
    std::array<std::set<char>, min_room_code_length> seen;
    for (int i = 0; i < 2000; ++i) {
        const std::string code = new_room_code();
        ASSERT_EQ(canonical_room_code(code), code);
        for (std::size_t place = 0; place < seen.size(); ++place) seen[place].insert(code.at(place));
    }
    for (const std::set<char>& letters : seen) EXPECT_EQ(letters.size(), 32);
}

TEST(StaticSite, ServesNothingHiddenOrOutsideItsFolder) {
    const TestFolder folder;
    const std::filesystem::path site = folder.path / "site";
    create_directories(site / "v-1");
    for (const char* name : {"site/index.html", "site/v-1/a.wasm", "site/.secret", "outside"})
        std::ofstream{folder.path / name} << "x";
    EXPECT_EQ(find_site_file(site, "/")->path, site / "index.html");
    EXPECT_EQ(find_site_file(site, "/v-1/a.wasm")->content_type, "application/wasm");
    for (const std::string& path :
         std::vector<std::string>{"/../outside", "/v-1/../../outside", "/%2e%2e/outside", "/.secret", "/v-1",
                                  "/..\\outside", "", "/" + (folder.path / "outside").string()})
        EXPECT_FALSE(find_site_file(site, path)) << path;
}

} // namespace
} // namespace totality
