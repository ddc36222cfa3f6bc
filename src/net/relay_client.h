/// One member's connection to a room. It says hello, measures the round trip, keeps the room's status, and connects
/// again by itself after a drop.
#pragma once

#include "net/room_address.h"
#include "relay/frame_codec.h"

#include <deque>
#include <vector>

namespace totality {

/// A point on a steady clock, or a duration.
using Seconds = double;

struct Traffic {
    std::int64_t sent_bytes = 0; ///< with the WebSocket's framing, and without TCP's
    std::int64_t received_bytes = 0;
};

/// Each new connection begins with this.
struct Connected {};
using RoomEvent = std::variant<Connected, RoomStatus, InputFrame, from_relay::Info, from_relay::Direct>;

class RelayClient {
public:
    static constexpr Seconds connect_timeout = 10;
    static constexpr Seconds silence_timeout = 5;
    /// How long it tries to get back into a room.
    static constexpr Seconds reconnect_timeout = 15;

    /// The network must outlive this.
    RelayClient(Network& network, RoomAddress address, const to_relay::Hello& hello);

    /// Returns what has arrived, in order. `now` must not go back.
    std::vector<RoomEvent> update(Seconds now);
    /// Does nothing while there is no connection.
    void send(MemberMessage message);
    /// Ends the connection for good, giving up the member's slot.
    void leave(Message reason);

    bool is_connected() const { return is_admitted_; }
    /// Why the room is out of reach for good, and what to try, in sentences. Empty until then.
    const Message& failure_message() const { return failure_; }
    /// The same in English.
    std::string failure() const { return failure_.text(); }
    const RoomAddress& address() const { return address_; }
    /// The latest. Its member is null before the first.
    const from_relay::Welcome& welcome() const { return welcome_; }
    /// The shortest of the last few, since a lost packet says nothing of the next.
    std::optional<Seconds> round_trip() const;
    const Traffic& traffic() const { return traffic_; }

private:
    void connect();
    void transmit(MemberMessage message);
    void receive(std::string_view bytes, std::vector<RoomEvent>& events);
    void handle_loss(const std::string& reason);
    void fail(Message failure);

    Network& network_;
    RoomAddress address_;
    to_relay::Hello hello_;
    std::unique_ptr<WebSocket> socket_;
    from_relay::Welcome welcome_;
    bool is_admitted_ = false;
    std::optional<InputFrame> last_frame_;
    std::deque<Seconds> round_trips_;
    Traffic traffic_;
    Message failure_;

    std::optional<Seconds> now_;
    Seconds pinged_at_ = 0;
    // These count only time in which the program was running, so that it does not blame the relay for its own stall.
    Seconds silent_for_ = 0;
    Seconds lost_for_ = 0;
};

} // namespace totality
