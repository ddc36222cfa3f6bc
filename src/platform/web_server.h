/// A server for WebSocket connections, which also answers a health check and can serve a folder of static files. It
/// runs on one thread. A browser cannot be a server, so there the constructor throws.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace totality {

/// Never reused by one server.
enum class ConnectionId : std::uint64_t { none };

struct ClientAddress {
    std::string network;      ///< an IPv4 address or an IPv6 /64, which is what one user can be taken to hold
    bool is_loopback = false; ///< on this machine, and not passed on by a proxy
};

/// What a service may do to its connections. None of these calls back into the service.
class Connections {
public:
    Connections() = default;
    Connections(const Connections&) = delete;
    Connections& operator=(const Connections&) = delete;
    virtual ~Connections() = default;

    virtual void send(ConnectionId id, std::string_view message) = 0;
    virtual std::size_t queued_bytes(ConnectionId id) const = 0;
    /// Sends what is queued first. The service hears no more of the connection.
    virtual void close(ConnectionId id) = 0;
};

class WebSocketService {
public:
    WebSocketService() = default;
    WebSocketService(const WebSocketService&) = delete;
    WebSocketService& operator=(const WebSocketService&) = delete;
    virtual ~WebSocketService() = default;

    virtual void on_open(ConnectionId id, std::string_view path, const ClientAddress& address) = 0;
    virtual void on_message(ConnectionId id, std::string_view message) = 0;
    virtual void on_close(ConnectionId id, std::string_view reason) = 0;
    virtual void on_tick() = 0;
    /// The server is stopping, and will send what is queued now.
    virtual void on_stop() = 0;
    /// The JSON that answers `GET /health`.
    virtual std::string health() const = 0;
};

struct WebServerOptions {
    std::string bind = "127.0.0.1";
    std::uint16_t port = 0;     ///< 0 takes a free one
    std::filesystem::path site; ///< empty to serve no files
    std::string proxy;          ///< an address whose `X-Real-IP` header is believed, as loopback's always is
    std::chrono::nanoseconds tick_interval{};
};

class WebServer {
public:
    static constexpr std::size_t max_connections = 8192;
    static constexpr std::size_t max_connections_per_address = 64; ///< except for loopback and the proxy
    static constexpr std::chrono::seconds request_timeout{10};
    /// A connection that has sent nothing for this long, and has not answered a ping, is closed.
    static constexpr std::chrono::seconds idle_timeout{30};

    /// Starts listening. Throws `std::runtime_error` with the reason if it cannot.
    explicit WebServer(const WebServerOptions& options);
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;
    ~WebServer();

    std::uint16_t port() const;
    Connections& connections();
    /// Serves until `should_stop`, which is asked at each tick.
    void run(WebSocketService& service, const std::function<bool()>& should_stop);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

/// The address by which others on the local network reach this machine, or loopback if there is none. It sends nothing.
std::string local_network_address();

} // namespace totality
