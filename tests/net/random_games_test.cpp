/// Whole games in which anything may happen to any machine. TOTALITY_ONLINE_GAMES sets how many.
#include "lab/headless_run.h"
#include "net/test_party.h"

namespace totality {
namespace {

struct Mishaps {
    int joins = 0, drops = 0, stalls = 0, reloads = 0, departures = 0, host_changes = 0;
};

struct RandomGame {
    RandomGame(const std::shared_ptr<const Content>& content, std::uint64_t seed, Mishaps& counts)
        : party(content, seed), random(random_stream(seed, "mishaps")), mishaps(counts) {}

    void add_peer() {
        const LinkQuality link{random.between(0.01F, random.chance(0.2F) ? 0.5F : 0.15F),
                               random.chance(0.5F) ? 0.02F : 0};
        party
            .add(link,
                 [&](PeerOptions& options) {
                     const Catalog<CharacterDef>& characters = party.content->characters;
                     options.info.characters = {characters.ids[random.below(static_cast<int>(characters.size()))]};
                     if (random.chance(0.7F)) options.budget.predict_ms = 0; // predicting takes most of the test's time
                 })
            .bots.emplace(Skill::skilled);
    }

    std::vector<TestPeer*> present() {
        std::vector<TestPeer*> found;
        for (TestPeer& each : party.peers)
            if (each.peer) found.push_back(&each);
        return found;
    }

    void cause_mishap() {
        const std::vector<TestPeer*> peers = present();
        TestPeer& victim = *peers[random.below(static_cast<int>(peers.size()))];
        // A run that only one machine holds is lost with it, but for its save.
        const bool is_spare =
            victim.is_playing() && !victim.is_frozen && std::ranges::count_if(peers, &TestPeer::is_playing) > 1;
        const int kind = random.below(5);
        if (kind == 0 && joined < max_members) {
            ++mishaps.joins;
            ++joined;
            add_peer();
        } else if (kind == 1 && victim.room().self) {
            ++mishaps.drops;
            victim.machine->drop_connections(random.chance(0.3F));
        } else if (kind == 2) {
            ++mishaps.stalls;
            victim.is_frozen = true;
            thaws.emplace(party.internet.now() + random.between(0.1F, 6), &victim);
        } else if (kind == 3 && is_spare) {
            ++mishaps.reloads;
            victim.restart();
        } else if (kind == 4 && is_spare) {
            ++mishaps.departures;
            const MemberId place = victim.room().self;
            victim.peer->leave();
            victim.peer.reset();
            party.run_for(1);
            // If its connection was already dead, the relay has not heard, and keeps its place.
            const auto sees_vacancy = [&](const TestPeer* other) {
                return other->is_playing() && !other->is_frozen &&
                       other->room().status.members[place.index].link == LinkState::vacant;
            };
            joined -= std::ranges::any_of(present(), sees_vacancy) ? 1 : 0;
        }
    }

    void play() {
        const Content& content = *party.content;
        const auto stages = names("moor", "crypt", "hearth", "marsh");
        for (joined = 0; joined < 2 || (joined < max_members && random.chance(0.4F)); ++joined) add_peer();
        RunConfig config{content.stages.find(stages[random.below(stages.size())]),
                         std::vector(random.chance(0.3F) ? max_players : 1, content.rules().character), random.bits(),
                         Mortality::invulnerable};
        Run run{content, config};
        run_headless(run, Skill::skilled, ticks(random.between(0, 60)));
        const Tick until = run.now() + ticks(45);
        party.start(run, until);

        const auto latest = [&] {
            Tick tick;
            for (const TestPeer* each : present()) tick = std::max(tick, each->peer->run() ? each->state().now : tick);
            return tick;
        };
        MemberId host = MemberId::at(0);
        // Whoever is still out when the run ends has no ending to compare, so the last stretch is calm.
        for (int frame = 0; frame < 300 * frames_per_second && (latest() < until - ticks(18) || !thaws.empty());
             ++frame) {
            if (latest() < until - ticks(18) && random.chance(1.0F / 90)) cause_mishap();
            for (; !thaws.empty() && thaws.begin()->first < party.internet.now(); thaws.erase(thaws.begin()))
                thaws.begin()->second->is_frozen = false;
            party.step();
            if (const TestPeer& last = *present().back(); last.is_playing())
                mishaps.host_changes += std::exchange(host, last.room().status.host) != last.room().status.host ? 1 : 0;
        }
        party.expect_one_ending();
    }

    TestParty party;
    Random random;
    Mishaps& mishaps;
    std::size_t joined = 0;
    std::multimap<double, TestPeer*> thaws;
};

TEST(OnlineGames, EndOnOneHashWhateverHappensToTheMachines) {
    const char* asked = std::getenv("TOTALITY_ONLINE_GAMES");
    const int games = asked != nullptr ? std::atoi(asked) : 4;
    const auto content = std::make_shared<const Content>(shipped_content());
    Mishaps seen;
    for (int seed = 1; seed <= games; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        RandomGame{content, static_cast<std::uint64_t>(seed), seen}.play();
    }
    std::printf("%d joins, %d drops, %d stalls, %d reloads, %d departures, %d host changes\n", seen.joins, seen.drops,
                seen.stalls, seen.reloads, seen.departures, seen.host_changes);
    EXPECT_GT(std::min({seen.joins, seen.drops, seen.stalls, seen.reloads, seen.departures, seen.host_changes}), 0);
}

} // namespace
} // namespace totality
