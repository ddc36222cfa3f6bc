#include "relay/room.h"

#include "core/match.h"
#include "platform/web_socket.h"
#include "relay/room_code.h"

namespace totality {

LinkState RelayRoom::MemberSlot::link(RelayTime now) const {
    if (!is_connected()) return token == MemberToken::none ? LinkState::vacant : LinkState::gone;
    if (activity.is_hidden || now - heard_at > relay_limits::away_after) return LinkState::away;
    return activity.has_run && now - input_at.value_or(now) > relay_limits::lagging_after ? LinkState::lagging
                                                                                          : LinkState::good;
}

MemberId RelayRoom::find(MemberToken token) const {
    const auto found = std::ranges::find(members_, token, &MemberSlot::token);
    return token == MemberToken::none || found == members_.end() ? MemberId{} : MemberId::at(found - members_.begin());
}

MemberId RelayRoom::allocate_slot(RelayTime now) {
    const auto best = std::ranges::min_element(members_, {}, [](const MemberSlot& member) {
        return std::tuple{member.token != MemberToken::none, member.is_connected(), member.heard_at};
    });
    const MemberId id = MemberId::at(best - members_.begin());
    if (best->token != MemberToken::none) {
        if (best->is_connected() || now - best->heard_at < relay_limits::slot_timeout) return {};
        remove(id, now);
    }
    best->token = MemberToken{secret_bits()};
    return id;
}

void RelayRoom::connect(MemberId id, ConnectionId connection, bool serves_site, RelayTime now) {
    MemberSlot& member = members_[id.index];
    member.connection = connection;
    member.heard_at = now;
    connections_.send(connection, encode_message<RelayMessage>(from_relay::Welcome{id, member.token, serves_site}));
    for (std::size_t i = 0; i < max_members; ++i)
        connections_.send(connection,
                          encode_message<RelayMessage>(from_relay::Info{MemberId::at(i), members_[i].info}));
    needs_keyframe_ = true;
    sent_status_.reset();
    update_status(now);
}

void RelayRoom::disconnect(MemberId id, RelayTime now) {
    MemberSlot& member = members_[id.index];
    member = {.token = member.token, .info = std::move(member.info), .has_played = member.has_played, .heard_at = now};
    update_status(now);
}

void RelayRoom::remove(MemberId id, RelayTime now) {
    members_[id.index] = {};
    has_left_[id.index] = true;
    broadcast(from_relay::Info{id});
    update_status(now);
}

bool RelayRoom::is_abandoned(RelayTime now) const {
    return std::ranges::none_of(members_, [&](const MemberSlot& member) {
        return member.is_connected() ||
               (member.token != MemberToken::none && now - member.heard_at < relay_limits::slot_timeout);
    });
}

void RelayRoom::queue_input(MemberSlot& member, to_relay::Input input, RelayTime now) const {
    if (!member.activity.has_run) return;
    member.input_at = now;
    const auto lead = static_cast<std::uint16_t>(input.frame - frame_.number);
    const FrameNumber frame = frame_.number + (lead <= relay_limits::input_lead ? std::max<FrameNumber>(lead, 1) : 1);
    // Newer controls replace any that were meant for the same frame or later, which bounds the queue.
    while (!member.controls.empty() && member.controls.back().frame >= frame) member.controls.pop_back();
    member.controls.push_back({frame, std::move(input.controls)});
    if (input.event.empty()) return;
    if (member.events.size() >= relay_limits::queued_events) throw BadMessage{"too many events are waiting"};
    member.events.push_back({frame, std::move(input.event)});
}

/// A transfer waits for acknowledgements, so it never fills half a queue. Dropping the excess stops one member from
/// flooding another off the relay.
void RelayRoom::forward(MemberId from, to_relay::Direct direct) {
    const std::string message = encode_message<RelayMessage>(from_relay::Direct{from, std::move(direct.bytes)});
    for (std::size_t i = 0; i < max_members; ++i)
        if (const MemberSlot& member = members_[i]; i != from.index && (!direct.to || direct.to.index == i) &&
                                                    member.is_connected() &&
                                                    connections_.queued_bytes(member.connection) < max_queued_bytes / 2)
            connections_.send(member.connection, message);
}

void RelayRoom::handle(MemberId id, MemberMessage message, RelayTime now) {
    MemberSlot& member = members_[id.index];
    member.heard_at = now;
    const bool is_host = id == status_.host;
    match(
        message, [](auto&) { throw BadMessage{"a message is out of place"}; },
        [&](to_relay::Input& input) { queue_input(member, std::move(input), now); },
        [&](to_relay::Ping& ping) {
            member.round_trip_ms = ping.round_trip_ms;
            connections_.send(member.connection, encode_message<RelayMessage>(from_relay::Pong{ping.sent_at_ms}));
        },
        [&](to_relay::Info& info) {
            member.info = info.bytes;
            broadcast(from_relay::Info{id, std::move(info.bytes)});
        },
        [&](to_relay::Activity& activity) {
            member.activity = {activity.has_run && status_.is_running, activity.is_hidden};
            if (!member.activity.has_run) member.events.clear();
            if (!member.activity.has_run || activity.is_hidden) member.input_at.reset();
        },
        [&](to_relay::Direct& direct) { forward(id, std::move(direct)); },
        [&](to_relay::Lock& lock) { status_.is_locked = is_host ? lock.is_locked : status_.is_locked; },
        [&](to_relay::Start&) { start(id, now); });
    member.has_played = member.has_played || member.activity.has_run;
}

void RelayRoom::start(MemberId id, RelayTime now) {
    if ((id != status_.host && !members_[id.index].has_played) || status_.has_active_runner()) return;
    for (std::size_t i = 0; i < max_members; ++i) {
        MemberSlot& member = members_[i];
        member.activity.has_run = i == id.index;
        member.input_at.reset();
        member.events.clear();
        has_left_[i] = has_left_[i] && !member.is_connected(); // the new run knows those who are here
    }
    status_.starter = id;
    ++status_.starts;
    needs_keyframe_ = true;
    update_status(now);
}

void RelayRoom::update_status(RelayTime now) {
    // So that a steady room sends its status seldom
    constexpr RelayTime round_trips_every = 2 * ticks_per_second;
    for (std::size_t i = 0; i < max_members; ++i) {
        const MemberSlot& member = members_[i];
        MemberStatus& shown = status_.members[i];
        const bool is_due = now % round_trips_every == 0 || shown.round_trip_ms == 0 || !member.is_connected();
        shown = {member.link(now), member.activity.has_run, is_due ? member.round_trip_ms : shown.round_trip_ms};
    }
    if (!members_[status_.host.index].is_connected()) {
        const auto successor = std::ranges::max_element(members_, {}, [&](const MemberSlot& member) {
            return std::tuple{member.is_connected(), member.activity.has_run, member.link(now) == LinkState::good};
        });
        if (successor->is_connected()) status_.host = MemberId::at(successor - members_.begin());
    }
    status_.is_running = std::ranges::any_of(status_.members, &MemberStatus::has_run);
    if (std::exchange(sent_status_, status_) != status_) broadcast(status_);
}

void RelayRoom::send_frame(RelayTime now) {
    InputFrame next{frame_.number + 1};
    for (std::size_t i = 0; i < max_members; ++i) {
        MemberSlot& member = members_[i];
        MemberInput& input = next.members[i];
        input.has_left = std::exchange(has_left_[i], false);
        if (!input.has_left) input.controls = frame_.members[i].controls;
        for (; !member.controls.empty() && member.controls.front().frame <= next.number; member.controls.pop_front())
            input.controls = std::move(member.controls.front().bytes);
        // One a frame, so that two presses never count as one.
        if (!member.events.empty() && member.events.front().frame <= next.number) {
            input.event = std::move(member.events.front().bytes);
            member.events.pop_front();
        }
        input.is_present = member.input_at && now - *member.input_at <= relay_limits::away_after;
    }
    broadcast(from_relay::EncodedFrame{encode_frame(next, std::exchange(needs_keyframe_, false) ? nullptr : &frame_)});
    frame_ = std::move(next);
}

void RelayRoom::tick(RelayTime now) {
    update_status(now);
    if (status_.is_running) send_frame(now);
}

void RelayRoom::broadcast(RelayMessage message) {
    const std::string bytes = encode_message(std::move(message));
    for (const MemberSlot& member : members_)
        if (member.is_connected()) connections_.send(member.connection, bytes);
}

} // namespace totality
