/// Peers in one room of a simulated network, played by bots or by the test.
#pragma once

#include "net/online_bots.h"
#include "net/peer.h"
#include "support/scenario.h"
#include "support/simulated_network.h"

namespace totality {

struct TestPeer {
    std::shared_ptr<SimulatedInternet::Machine> machine;
    PeerOptions options;
    std::unique_ptr<Peer> peer;
    std::optional<OnlineBots> bots; ///< if set, they play in place of `inputs`
    std::vector<SeatInput> inputs{{}};
    bool is_frozen = false;
    std::vector<DesyncReport> desyncs;
    FrameOutput shown; ///< all that there has been

    const OnlineRoom& room() const { return peer->room(); }
    bool is_playing() const { return peer && room().phase == PeerPhase::playing; }
    bool is_finished() const { return peer && peer->run() && confirmed().is_finished(); }
    OnlineRun& run() const { return *peer->run(); }
    const ConfirmedRun& confirmed() const { return run().confirmed(); }
    const State& state() const { return confirmed().run().state(); }
    PlayerId seat() const { return run().local_seats().at(0); }
    View view() const {
        View seen;
        run().prediction().observe(30, seen);
        return seen;
    }

    /// Starts the program again. It has only its token.
    void restart() {
        if (peer && peer->token() != MemberToken::none) {
            options.token = peer->token();
            options.opens_room = false;
            options.info.is_ready = true;
        }
        peer.reset();
        peer = std::make_unique<Peer>(*machine, options);
    }

    void update() {
        if (!peer || is_frozen) return;
        peer->update(machine->now(), [this] {
            if (bots) return bots->decide(run());
            std::vector<SeatInput> taken = inputs;
            for (SeatInput& input : inputs) input.command.ability = input.command.potion = false;
            return taken;
        });
        if (!peer->run()) return;
        const FrameOutput output = run().take_output();
        if (!bots) shown.events.insert(shown.events.end(), output.events.begin(), output.events.end());
        shown.marks.insert(shown.marks.end(), output.marks.begin(), output.marks.end());
    }
};

struct TestParty {
    explicit TestParty(const std::string& toml = {})
        : TestParty(std::make_shared<const Content>(test_content(toml)), 1) {}
    TestParty(std::shared_ptr<const Content> game, std::uint64_t seed) : content(std::move(game)), internet(seed) {}

    /// The first opens the room, and the others are ready to play. `change` may alter the options.
    TestPeer& add(LinkQuality quality = {}, const std::function<void(PeerOptions&)>& change = {}) {
        TestPeer& added = peers.emplace_back(TestPeer{internet.add_machine(quality)});
        added.options = {.address = test_room(),
                         .opens_room = peers.size() == 1,
                         .content = content,
                         .info = {.characters = {content->characters.id_of(content->rules().character)},
                                  .is_ready = peers.size() > 1},
                         .on_desync = [&added](const DesyncReport& report) { added.desyncs.push_back(report); },
                         .execution = {.threads = 1},
                         .budget = {1e9, 1e9}, // so that the real clock decides nothing
                         .job_mode = JobMode::inline_slices};
        if (change) change(added.options);
        added.restart();
        if (peers.size() == 1) run_until([&] { return added.room().phase == PeerPhase::lobby; });
        return added;
    }

    RunConfig config() const { return {content->rules().stage, {content->rules().character}}; }
    /// Waits for the guests, starts a run, and waits until everyone is playing.
    void start(const RunConfig& run_config, Tick until = max_tick_count) { start(Run{*content, run_config}, until); }
    void start() { start(config()); }
    void start(const Run& run, Tick until) {
        ASSERT_TRUE(run_until([&] { return host().room().ready_guests().size() + 1 == peers.size(); }));
        host().peer->start({content, snapshot_of(run, {})}, until);
        ASSERT_TRUE(run_until([&] { return std::ranges::all_of(peers, &TestPeer::is_playing); }));
    }

    void step() {
        internet.tick();
        for (TestPeer& each : peers) each.update();
        pump_jobs(std::chrono::seconds{60});
    }
    void run_for(float seconds) {
        for (int left = ticks(seconds).count; left > 0; --left) step();
    }
    template <class Predicate> bool run_until(Predicate done, float seconds = 30) {
        for (int left = ticks(seconds).count; left > 0 && !done(); --left) step();
        return done();
    }
    /// Plays to the end, and expects one state and no repair.
    void expect_one_ending(float seconds = 120) {
        const auto is_done = [](const TestPeer& each) { return !each.peer || each.is_finished(); };
        run_until([&] { return std::ranges::all_of(peers, is_done); }, seconds);
        std::optional<Hash> first;
        for (const TestPeer& each : peers) {
            if (!each.peer) continue;
            ASSERT_TRUE(each.is_finished()) << name_of(each.room().phase) << " " << each.room().failure.text();
            EXPECT_EQ(state_hash(each.state()), first.value_or(state_hash(each.state())));
            EXPECT_EQ(each.peer->desyncs(), 0);
            first = state_hash(each.state());
        }
        EXPECT_TRUE(first);
    }

    TestPeer& host() { return peers.front(); }

    std::shared_ptr<const Content> content;
    SimulatedInternet internet;
    std::deque<TestPeer> peers;
};

} // namespace totality
