#include "support/simulated_network.h"

namespace totality {

struct SimulatedInternet::Link {
    /// A message, or with none, the end of the connection.
    using Packet = std::pair<double, std::optional<std::string>>;

    const Machine* machine;
    LinkQuality quality;
    ClientAddress address;
    std::string path;
    std::deque<Packet> up, down;
    bool is_announced = false; ///< to the relay
    bool is_severed = false;
    std::string failure;

    void post(std::deque<Packet>& queue, std::optional<std::string> message, double now, Random& random) const {
        constexpr double retransmit_timeout = 0.05;
        if (is_severed) return;
        const double lateness = random.chance(quality.loss) ? quality.round_trip + retransmit_timeout : 0;
        queue.emplace_back(now + quality.round_trip / 2 + lateness, std::move(message));
    }
};

class SimulatedInternet::Socket final : public WebSocket {
public:
    Socket(SimulatedInternet& internet, std::shared_ptr<Link> link) : internet_(internet), link_(std::move(link)) {}
    ~Socket() override { link_->post(link_->up, std::nullopt, internet_.now(), internet_.random_); }

    void send(std::string_view message) override {
        link_->post(link_->up, std::string{message}, internet_.now(), internet_.random_);
    }
    std::optional<std::string> receive() override {
        if (link_->down.empty() || link_->down.front().first > internet_.now()) return std::nullopt;
        std::optional<std::string> message = std::move(link_->down.front().second);
        link_->down.pop_front();
        if (!message) link_->failure = "it was closed";
        return message;
    }
    std::string failure() const override { return link_->failure; }

private:
    SimulatedInternet& internet_;
    std::shared_ptr<Link> link_;
};

std::unique_ptr<WebSocket> SimulatedInternet::Machine::connect(const WebSocketAddress& address) {
    const auto link = std::make_shared<Link>(Link{this, quality, address_, address.path});
    if (is_offline || !internet_.relay_)
        link->failure = "Connection refused";
    else
        internet_.links_[ConnectionId{++internet_.connections_}] = link;
    return std::make_unique<Socket>(internet_, link);
}

void SimulatedInternet::Machine::drop_connections(bool silently) {
    for (const auto& [id, link] : internet_.links_) {
        if (link->machine != this) continue;
        for (auto* queue : {&link->up, &link->down}) {
            queue->clear();
            if (!silently) queue->emplace_back(internet_.now(), std::nullopt);
        }
        link->is_severed = true;
    }
}

SimulatedInternet::SimulatedInternet(std::uint64_t seed, RelayOptions options)
    : options_(std::move(options)), random_(random_stream(seed, "network")) {
    restart_relay();
}

std::shared_ptr<SimulatedInternet::Machine> SimulatedInternet::add_machine(LinkQuality quality,
                                                                           const std::string& network) {
    return std::make_shared<Machine>(*this, quality,
                                     network.empty() ? "machine" + std::to_string(++machines_) : network);
}

void SimulatedInternet::send(ConnectionId id, std::string_view message) {
    if (const auto found = links_.find(id); found != links_.end())
        found->second->post(found->second->down, std::string{message}, now(), random_);
}

void SimulatedInternet::close(ConnectionId id) {
    if (const auto node = links_.extract(id)) node.mapped()->post(node.mapped()->down, std::nullopt, now(), random_);
}

void SimulatedInternet::kill_relay() {
    while (!links_.empty()) close(links_.begin()->first);
    relay_.reset();
}

void SimulatedInternet::tick() {
    ++ticks_;
    if (!relay_) return;
    for (const auto& [id, link] : std::map{links_}) {
        while (links_.contains(id) && !link->up.empty() && link->up.front().first <= now()) {
            if (!std::exchange(link->is_announced, true)) relay_->on_open(id, link->path, link->address);
            const std::optional<std::string> message = std::move(link->up.front().second);
            link->up.pop_front();
            if (message)
                relay_->on_message(id, *message);
            else
                relay_->on_close(id, "it was closed");
        }
    }
    relay_->on_tick();
}

} // namespace totality
