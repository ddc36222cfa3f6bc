/// A relay on a thread of its own, for a game that hosts on a local network.
#pragma once

#include "platform/jobs.h"
#include "relay/relay.h"

#include <atomic>

namespace totality {

class BackgroundRelay {
public:
    /// Throws `std::runtime_error` if it cannot listen.
    BackgroundRelay(const std::string& bind, std::uint16_t port, std::size_t max_rooms)
        : server_({.bind = bind, .port = port, .tick_interval = relay_tick_interval}), port_(server_.port()),
          relay_(server_.connections(), {.max_rooms = max_rooms}) {
        thread_.post([this] { server_.run(relay_, [this] { return is_stopping_.load(); }); });
    }
    BackgroundRelay(const BackgroundRelay&) = delete;
    BackgroundRelay& operator=(const BackgroundRelay&) = delete;
    ~BackgroundRelay() { is_stopping_ = true; }

    std::uint16_t port() const { return port_; }

private:
    WebServer server_;
    std::uint16_t port_;
    Relay relay_;
    std::atomic<bool> is_stopping_ = false;
    JobQueue thread_{JobMode::threaded};
};

} // namespace totality
