/// One room of a relay: its members, and the clock that merges their inputs into frames. The clock never waits.
#pragma once

#include "platform/web_server.h"
#include "relay/frame_codec.h"
#include "relay/limits.h"

#include <deque>

namespace totality {

class RelayRoom {
public:
    /// `connections` must outlive this.
    explicit RelayRoom(Connections& connections) : connections_(connections) {}

    /// The member whose token it is, or null.
    MemberId find(MemberToken token) const;
    /// Returns a slot for a newcomer, or null if the room is full. It may be that of a member who has long been gone.
    MemberId allocate_slot(RelayTime now);
    /// The member must have no connection.
    void connect(MemberId id, ConnectionId connection, bool serves_site, RelayTime now);
    /// The member keeps its slot.
    void disconnect(MemberId id, RelayTime now);
    /// The member loses its slot.
    void remove(MemberId id, RelayTime now);

    /// Handles any message but those that end a connection. Throws `BadMessage`.
    void handle(MemberId id, MemberMessage message, RelayTime now);
    void tick(RelayTime now);

    ConnectionId connection_of(MemberId id) const { return members_[id.index].connection; }
    MemberId host() const { return status_.host; }
    bool is_locked() const { return status_.is_locked; }
    bool is_running() const { return status_.is_running; }
    /// Whether nobody is connected, or likely to come back.
    bool is_abandoned(RelayTime now) const;

private:
    struct QueuedInput {
        FrameNumber frame;
        std::string bytes;
    };

    struct MemberSlot {
        MemberToken token = MemberToken::none; ///< none if the slot is vacant
        ConnectionId connection = ConnectionId::none;
        std::string info;
        bool has_played = false;
        to_relay::Activity activity;
        std::uint16_t round_trip_ms = 0;
        RelayTime heard_at = 0;
        std::optional<RelayTime> input_at;
        std::deque<QueuedInput> controls;
        std::deque<QueuedInput> events;

        bool is_connected() const { return connection != ConnectionId::none; }
        LinkState link(RelayTime now) const;
    };

    void queue_input(MemberSlot& member, to_relay::Input input, RelayTime now) const;
    void forward(MemberId from, to_relay::Direct direct);
    void start(MemberId id, RelayTime now);
    void update_status(RelayTime now);
    void send_frame(RelayTime now);
    void broadcast(RelayMessage message);

    Connections& connections_;
    std::array<MemberSlot, max_members> members_;
    std::array<bool, max_members> has_left_{}; ///< and no frame has said so yet
    RoomStatus status_;
    std::optional<RoomStatus> sent_status_;
    InputFrame frame_; ///< the latest
    bool needs_keyframe_ = true;
};

} // namespace totality
