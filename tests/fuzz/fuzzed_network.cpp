#include "fuzz/fuzzed_network.h"

#include "fuzz/all_features.h"
#include "net/online_bots.h"
#include "net/peer.h"
#include "platform/static_site.h"
#include "support/simulated_network.h"

namespace totality {
namespace {

constexpr std::size_t max_record_bytes = 0xFFFF;

std::deque<std::string> records_in(std::string_view bytes) {
    std::deque<std::string> records;
    try {
        for (ByteReader reader{bytes}; !reader.at_end();) reader.blob(records.emplace_back(), max_record_bytes);
    } catch (const BadMessage&) {
        records.pop_back();
    }
    return records;
}

enum class RelayStep : std::uint8_t { send, open, close, wait, get_file };
constexpr unsigned fuzzed_connections = 8;

/// Checks that whatever the relay sends is a message, and goes to an open connection.
class CheckedConnections final : public Connections {
public:
    void send(ConnectionId id, std::string_view message) override {
        if (std::ranges::count(open, id) == 0 || message.size() > max_message_bytes) std::abort();
        const auto decoded = decode_message<RelayMessage>(message);
        refusals += std::holds_alternative<from_relay::Refusal>(decoded) ? 1 : 0;
        if (const auto* welcome = std::get_if<from_relay::Welcome>(&decoded)) last_token = welcome->token;
    }
    std::size_t queued_bytes(ConnectionId /*id*/) const override { return 0; }
    void close(ConnectionId id) override { std::ranges::replace(open, id, ConnectionId::none); }

    std::array<ConnectionId, fuzzed_connections> open{};
    MemberToken last_token = MemberToken::none;
    int refusals = 0;
};

/// Plays back records, or keeps those of a real connection.
class TapedNetwork final : public Network {
public:
    std::unique_ptr<WebSocket> connect(const WebSocketAddress& address) override {
        return std::make_unique<Socket>(*this, real != nullptr ? real->connect(address) : nullptr);
    }

    Network* real = nullptr;
    ByteWriter recorded;
    std::deque<std::string> to_play;

private:
    class Socket final : public WebSocket {
    public:
        Socket(TapedNetwork& tape, std::unique_ptr<WebSocket> inner) : tape_(tape), inner_(std::move(inner)) {}

        void send(std::string_view message) override {
            decode_message<MemberMessage>(message); // the relay would drop a game that could be led to break a limit
            if (inner_) inner_->send(message);
        }
        std::optional<std::string> receive() override {
            std::optional<std::string> message;
            if (inner_) {
                message = inner_->receive();
                tape_.recorded.blob(message.value_or(""), max_record_bytes);
            } else if (!tape_.to_play.empty()) {
                if (!tape_.to_play.front().empty()) message = tape_.to_play.front();
                tape_.to_play.pop_front();
            }
            return message;
        }
        std::string failure() const override { return ""; }

    private:
        TapedNetwork& tape_;
        std::unique_ptr<WebSocket> inner_;
    };
};

/// Starts a run if it is the host, and otherwise joins one.
struct FuzzedPeer {
    FuzzedPeer(Network& network, const RoomAddress& address, bool opens_room)
        : peer(network, {.address = address,
                         .opens_room = opens_room,
                         .content = content(),
                         .info = {.characters = {content()->characters.ids.front()}, .is_ready = true},
                         .execution = {.threads = 1},
                         .budget = {0.2, 1e9},
                         .job_mode = JobMode::inline_slices}) {}

    static std::shared_ptr<const Content> content() {
        return {std::shared_ptr<const Content>{}, &all_features_content()};
    }

    void update(Seconds now) {
        peer.update(now, [this] { return bots.decide(*peer.run()); });
        pump_jobs(std::chrono::seconds{60});
        if (peer.run()) peer.run()->take_output();
        has_played = has_played || peer.room().phase == PeerPhase::playing;
        if (peer.room().phase != PeerPhase::lobby || !peer.room().is_host() || std::exchange(has_started, true)) return;
        const RunConfig config{Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}};
        peer.start({content(), snapshot_of(Run{*content(), config, {.threads = 1}}, {})});
    }

    Peer peer;
    OnlineBots bots{Skill::skilled};
    bool has_started = false;
    bool has_played = false;
};

} // namespace

std::vector<std::string> relay_seeds() {
    ByteWriter script;
    const auto add = [&](unsigned connection, RelayStep step, const std::string& bytes) {
        script.blob(static_cast<char>(connection + fuzzed_connections * static_cast<unsigned>(step)) + bytes,
                    max_record_bytes);
    };
    const auto send = [&](unsigned connection, MemberMessage message) {
        add(connection, RelayStep::send, encode_message(std::move(message)));
    };
    for (unsigned connection = 0; connection < max_members; ++connection) {
        add(connection, RelayStep::open, "/TESTROOM");
        send(connection, to_relay::Hello{.opens_room = connection == 0});
        send(0, to_relay::Start{});
        for (const MemberMessage& message : std::vector<MemberMessage>{
                 to_relay::Info{"info"}, to_relay::Activity{.has_run = true}, to_relay::Ping{5, 6},
                 to_relay::Input{3, "controls", "event"}, to_relay::Direct{{}, "all"}, to_relay::Lock{}})
            send(connection, message);
        add(0, RelayStep::wait, "\3");
    }
    add(3, RelayStep::close, "");
    add(3, RelayStep::open, "/testroom");
    send(3, to_relay::Hello{.token = MemberToken{1}});
    send(2, to_relay::Leave{});
    add(0, RelayStep::get_file, "/maps/arena.tmx");
    add(0, RelayStep::wait, "\x09");
    return {script.bytes};
}

bool relay_serves(const std::string& bytes) {
    CheckedConnections connections;
    Relay relay{connections, {.max_rooms = 3}};
    std::uint64_t opened = 0;
    for (const std::string& record : records_in(bytes)) {
        if (record.empty()) continue;
        const unsigned first = static_cast<unsigned char>(record.front());
        ConnectionId& id = connections.open[first % fuzzed_connections];
        std::string rest = record.substr(1);
        const auto step = static_cast<RelayStep>(first / fuzzed_connections % 5);
        // A token cannot be guessed, so 1 stands for the latest.
        if (rest == encode_message<MemberMessage>(to_relay::Hello{.token = MemberToken{1}}))
            rest = encode_message<MemberMessage>(to_relay::Hello{.token = connections.last_token});
        if (step == RelayStep::send && id != ConnectionId::none) relay.on_message(id, rest);
        if (step == RelayStep::close && id != ConnectionId::none)
            relay.on_close(std::exchange(id, ConnectionId::none), "");
        if (step == RelayStep::open && id == ConnectionId::none)
            relay.on_open(id = ConnectionId{++opened}, rest, {std::to_string(first % 2)});
        if (step == RelayStep::wait && !rest.empty())
            for (int left = (rest.front() & 0x3F) * (rest.front() & 0x3F); left > 0; --left) relay.on_tick();
        if (const auto file = step == RelayStep::get_file ? find_site_file(FUZZ_FOLDER, rest) : std::nullopt)
            if (!canonical(file->path).string().starts_with(std::filesystem::canonical(FUZZ_FOLDER).string()))
                std::abort();
    }
    const bool refused_nothing = connections.refusals == 0;
    relay.on_stop();
    return refused_nothing;
}

std::vector<std::string> peer_seeds() {
    SimulatedInternet internet;
    const std::array machines{internet.add_machine(), internet.add_machine()};
    std::array<TapedNetwork, 2> tapes;
    for (std::size_t i = 0; i < tapes.size(); ++i) {
        tapes[i].real = machines[i].get();
        tapes[i].recorded.blob("https://pages.test/?join=ws%3A//relay.test:80/TESTROOM", max_record_bytes);
    }
    FuzzedPeer host{tapes[0], test_room(), true};
    std::optional<FuzzedPeer> guest;
    for (int frame = 0; frame < 70; ++frame) {
        if (frame == 5) guest.emplace(tapes[1], test_room(), false);
        if (frame == 40) guest->peer.run()->mark(PlayerId::at(1), {2, 3});
        if (frame == 45) guest->peer.run()->go_on();
        internet.tick();
        host.update(internet.now());
        if (guest) guest->update(internet.now());
    }
    return {tapes[0].recorded.bytes, tapes[1].recorded.bytes};
}

bool peer_plays(const std::string& bytes) {
    constexpr int max_frames = 200;
    TapedNetwork tape;
    tape.to_play = records_in(bytes);
    if (tape.to_play.empty()) return false;
    try {
        const RoomAddress address = parse_room_address(tape.to_play.front());
        if (parse_room_address(address.url()).relay.host != address.relay.host && !address.code.empty()) std::abort();
    } catch (const BadAddress&) {
        return false;
    }
    tape.to_play.pop_front();
    FuzzedPeer fuzzed{tape, test_room(), false};
    for (int frame = 1; frame < max_frames && !tape.to_play.empty() && fuzzed.peer.room().failure.empty(); ++frame)
        fuzzed.update(1000 + static_cast<double>(frame) / frames_per_second);
    return fuzzed.has_played && fuzzed.peer.room().failure.empty();
}

} // namespace totality
