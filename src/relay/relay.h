/// The relay. It admits connections to rooms, holds them to its limits, and ticks every room. It knows no game.
#pragma once

#include "relay/room.h"

#include <map>
#include <unordered_map>
#include <vector>

namespace totality {

/// Never holds a room's code, a token or anything that a user wrote.
struct RelayEvent {
    std::string_view name;
    std::vector<std::pair<std::string_view, std::string>> details;
};

struct RelayOptions {
    std::size_t max_rooms = relay_limits::default_rooms;
    bool serves_site = false;
    std::function<void(const RelayEvent&)> log;
};

constexpr std::chrono::nanoseconds relay_tick_interval{1'000'000'000 / frames_per_second};

class Relay final : public WebSocketService {
public:
    /// `connections` must outlive this.
    Relay(Connections& connections, RelayOptions options) : connections_(connections), options_(std::move(options)) {}

    void on_open(ConnectionId id, std::string_view path, const ClientAddress& address) override;
    void on_message(ConnectionId id, std::string_view bytes) override;
    void on_close(ConnectionId id, std::string_view reason) override;
    void on_tick() override;
    void on_stop() override;
    std::string health() const override;

private:
    struct OpenRoom {
        RelayRoom room;
        std::uint64_t serial; ///< stands for the code in the log
        std::uint16_t game_version;
        std::string opened_by;
    };

    struct Client {
        ClientAddress address;
        std::optional<std::string> code; ///< none if the path has no valid one
        RelayTime opened_at = 0;
        OpenRoom* room = nullptr; ///< null until it is admitted
        MemberId member;
        RateLimiter messages{relay_limits::messages};
        RateLimiter broadcast_bytes{relay_limits::broadcast_bytes};
        RateLimiter direct_bytes{relay_limits::direct_bytes};
    };

    struct AddressRecord {
        RateLimiter wrong_codes{relay_limits::wrong_codes};
        RateLimiter connections{relay_limits::connections};
        std::size_t rooms = 0;
    };

    using Refusal = from_relay::Refusal;

    std::optional<Refusal> admit(ConnectionId id, Client& client, const to_relay::Hello& hello);
    std::optional<Refusal> open_room(const Client& client, const to_relay::Hello& hello);
    void handle(ConnectionId id, Client& client, MemberMessage message);
    void remove_member(OpenRoom& open, MemberId member);
    /// These two end a connection. Its member, if it has one, keeps its slot.
    void refuse(ConnectionId id, Refusal refusal);
    void drop(ConnectionId id, std::string_view event, std::string_view reason);
    void forget_idle();
    void log(const RelayEvent& event) const;

    Connections& connections_;
    RelayOptions options_;
    RelayTime now_ = 0;
    std::uint64_t rooms_opened_ = 0;
    std::map<std::string, OpenRoom> rooms_; ///< by code
    std::unordered_map<ConnectionId, Client> clients_;
    std::map<std::string, AddressRecord> addresses_;
};

} // namespace totality
