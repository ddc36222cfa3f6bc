/// WebSocket connections to a server. Nothing here blocks, except `Network::wait`.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace totality {

struct WebSocketAddress {
    bool is_secure = false;
    std::string host; ///< an IPv6 address has its brackets
    std::uint16_t port = 80;
    std::string path = "/";

    /// "HOST:PORT", without the port if it is the scheme's default.
    std::string authority() const { return port == (is_secure ? 443 : 80) ? host : host + ":" + std::to_string(port); }
    std::string url() const { return (is_secure ? "wss://" : "ws://") + authority() + path; }
};

/// A connection fails on a longer message, or if more than `max_queued_bytes` wait to be sent or received.
constexpr std::size_t max_message_bytes = 20'000;
constexpr std::size_t max_queued_bytes = 2'000'000;

/// Carries binary messages. Destroying it closes the connection, once what was sent has left.
class WebSocket {
public:
    WebSocket() = default;
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;
    virtual ~WebSocket() = default;

    /// Messages wait until the connection is open.
    virtual void send(std::string_view message) = 0;
    virtual std::optional<std::string> receive() = 0;
    /// Why the connection failed or closed. Empty while it is open or opening.
    virtual std::string failure() const = 0;
};

/// It must outlive its sockets.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    virtual std::unique_ptr<WebSocket> connect(const WebSocketAddress& address) = 0;
    /// Sends and receives whatever can be without waiting.
    virtual void poll() {}
    /// Does the same for a while. It is for programs that have no frame loop.
    virtual void wait(std::chrono::microseconds /*duration*/) {}
    /// A steady clock, in seconds, by which round trips and timeouts are measured.
    virtual double now() const {
        return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
    }
};

/// Throws if this build cannot open connections.
std::unique_ptr<Network> open_network();

} // namespace totality
