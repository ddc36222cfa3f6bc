/// A relay and any number of machines, joined by connections with delay and loss, in simulated time.
#pragma once

#include "core/random.h"
#include "net/room_address.h"
#include "relay/relay.h"

namespace totality {

struct LinkQuality {
    double round_trip = 0.02; ///< seconds
    float loss = 0;           ///< as TCP shows it: a lost message is late, and holds up those behind it
};

class SimulatedInternet final : public Connections {
public:
    /// One machine's view of it.
    class Machine final : public Network {
    public:
        Machine(SimulatedInternet& internet, LinkQuality link_quality, std::string network)
            : quality(link_quality), internet_(internet), address_{std::move(network)} {}

        std::unique_ptr<WebSocket> connect(const WebSocketAddress& address) override;
        double now() const override { return internet_.now(); }
        /// Ends its connections. If `silently`, neither end is told, and whatever they send is lost.
        void drop_connections(bool silently);

        LinkQuality quality;
        bool is_offline = false; ///< new connections fail

    private:
        SimulatedInternet& internet_;
        ClientAddress address_;
    };

    explicit SimulatedInternet(std::uint64_t seed = 1, RelayOptions options = {});

    /// Each has its own address, unless one is given.
    std::shared_ptr<Machine> add_machine(LinkQuality quality = {}, const std::string& network = {});
    /// Lets one frame's time pass.
    void tick();
    double now() const { return 1000 + static_cast<double>(ticks_) / frames_per_second; }
    /// As a crash does. No later connection succeeds until `restart_relay`.
    void kill_relay();
    void restart_relay() { relay_.emplace(*this, options_); }
    const Relay& relay() const { return *relay_; }

    void send(ConnectionId id, std::string_view message) override;
    std::size_t queued_bytes(ConnectionId /*id*/) const override { return 0; }
    void close(ConnectionId id) override;

private:
    struct Link;
    class Socket;

    RelayOptions options_;
    std::optional<Relay> relay_;
    Random random_;
    std::int64_t ticks_ = 0;
    std::uint64_t connections_ = 0;
    int machines_ = 0;
    std::map<ConnectionId, std::shared_ptr<Link>> links_;
};

inline RoomAddress test_room(const std::string& code = "TESTROOM") {
    return {{.host = "relay.test"}, code};
}

} // namespace totality
