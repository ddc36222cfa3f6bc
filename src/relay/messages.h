/// The messages between a relay and the members of its rooms. A member is one machine. What members say of the game
/// travels in strings that the relay does not read. Each variant's order is part of the protocol.
#pragma once

#include "core/ids.h"
#include "relay/message_codec.h"

#include <array>

namespace totality {

/// Raise this with any change to these messages, or to those that members send each other.
constexpr std::uint16_t protocol_version = 1;

constexpr std::size_t max_members = 4;
constexpr int frames_per_second = 60;

constexpr std::size_t max_controls_bytes = 64;
constexpr std::size_t max_event_bytes = 4096;
constexpr std::size_t max_info_bytes = 2048;
constexpr std::size_t max_direct_bytes = 17'000;

using MemberId = Id<struct Member>;
/// Counts a room's frames. It does not start again with each run.
using FrameNumber = std::int64_t;
constexpr std::size_t frame_number_bytes = 5;

/// A secret that lets a member take its slot back.
enum class MemberToken : std::uint64_t { none };

enum class LinkState : std::uint8_t {
    vacant, ///< there is no such member
    good,
    lagging, ///< its inputs are late
    away,    ///< it is connected, but hidden or silent
    gone,    ///< it is disconnected, and may come back
};

enum class RefusalReason : std::uint8_t {
    wrong_protocol,
    wrong_game_version,
    no_such_room,
    room_exists,
    bad_room_code,
    room_locked,
    room_full,
    relay_full,
    too_many_tries,
    too_many_rooms,
    removed,
    replaced,
    bad_message,
    too_much_traffic,
    relay_stopping,
};
constexpr std::array refusal_names{"wrong_protocol", "wrong_game_version", "no_such_room",  "room_exists",
                                   "bad_room_code",  "room_locked",        "room_full",     "relay_full",
                                   "too_many_tries", "too_many_rooms",     "removed",       "replaced",
                                   "bad_message",    "too_much_traffic",   "relay_stopping"};

namespace to_relay {

/// The first message. It starts with the protocol's version in every version.
struct Hello {
    std::uint16_t protocol = protocol_version;
    std::uint16_t game_version = 0; ///< every member of a room has the same
    bool opens_room = false;
    MemberToken token = MemberToken::none;

    template <class Codec> void transcode(Codec& codec) {
        codec.number(protocol);
        if (std::string unknown; protocol != protocol_version) return codec.tail(unknown, max_info_bytes);
        codec.number(game_version);
        codec.flag(opens_room);
        codec.number(token);
    }
};

struct Input {
    std::uint16_t frame = 0; ///< the low bits of the frame that it is meant for
    std::string controls;    ///< repeated in each frame until the next input
    std::string event;       ///< if not empty, it is in exactly one frame

    template <class Codec> void transcode(Codec& codec) {
        codec.number(frame);
        codec.blob(controls, max_controls_bytes);
        codec.tail(event, max_event_bytes);
    }
};

struct Ping {
    std::uint32_t sent_at_ms = 0;
    std::uint16_t round_trip_ms = 0; ///< as last measured, for the others to see

    template <class Codec> void transcode(Codec& codec) {
        codec.number(sent_at_ms);
        codec.number(round_trip_ms);
    }
};

/// The relay keeps each member's latest, and gives it to whoever joins.
struct Info {
    std::string bytes;

    template <class Codec> void transcode(Codec& codec) { codec.tail(bytes, max_info_bytes); }
};

/// A room sends frames for as long as any connected member has the run.
struct Activity {
    bool has_run = false;
    bool is_hidden = false;

    bool operator==(const Activity&) const = default;

    template <class Codec> void transcode(Codec& codec) {
        codec.flag(has_run);
        codec.flag(is_hidden);
    }
};

/// For one member, or for all the others if `to` is null.
struct Direct {
    MemberId to;
    std::string bytes;

    template <class Codec> void transcode(Codec& codec) {
        codec.number(to.index);
        codec.tail(bytes, max_direct_bytes);
    }
};

/// Gives up the member's slot.
struct Leave {
    template <class Codec> void transcode(Codec& /*codec*/) {}
};

/// For the host, or for a member that has had a run, which may be the only one to have it after an outage.
struct Start {
    template <class Codec> void transcode(Codec& /*codec*/) {}
};

// The rest are ignored unless the host sends them.

struct Lock {
    bool is_locked = false;

    template <class Codec> void transcode(Codec& codec) { codec.flag(is_locked); }
};

struct Remove {
    MemberId member;

    template <class Codec> void transcode(Codec& codec) { codec.choice(member.index, max_members); }
};

} // namespace to_relay

using MemberMessage =
    std::variant<to_relay::Hello, to_relay::Input, to_relay::Ping, to_relay::Info, to_relay::Activity, to_relay::Direct,
                 to_relay::Leave, to_relay::Start, to_relay::Lock, to_relay::Remove>;

struct MemberStatus {
    LinkState link = LinkState::vacant;
    bool has_run = false;
    std::uint16_t round_trip_ms = 0;

    bool is_present() const { return link == LinkState::good || link == LinkState::lagging; }
    bool operator==(const MemberStatus&) const = default;
};

struct RoomStatus {
    MemberId host = MemberId::at(0);
    bool is_locked = false;
    bool is_running = false;
    std::uint8_t starts = 0;            ///< changes with each run
    MemberId starter = MemberId::at(0); ///< whose run it is
    std::array<MemberStatus, max_members> members;

    /// Whether anyone who has the run is there. If not, another may be started in its place.
    bool has_active_runner() const {
        return std::ranges::any_of(members,
                                   [](const MemberStatus& member) { return member.has_run && member.is_present(); });
    }
    bool operator==(const RoomStatus&) const = default;

    template <class Codec> void transcode(Codec& codec) {
        codec.choice(host.index, max_members);
        codec.flag(is_locked);
        codec.flag(is_running);
        codec.number(starts);
        codec.choice(starter.index, max_members);
        for (MemberStatus& member : members) {
            codec.choice(member.link, static_cast<std::size_t>(LinkState::gone) + 1);
            codec.flag(member.has_run);
            codec.number(member.round_trip_ms);
        }
    }
};

namespace from_relay {

/// The last message of a connection. Its layout is the same in every version.
struct Refusal {
    RefusalReason reason = RefusalReason::bad_message;
    std::uint16_t version = 0; ///< the relay's protocol, or the room's game version, if that was the reason

    template <class Codec> void transcode(Codec& codec) {
        codec.choice(reason, refusal_names.size());
        codec.number(version);
    }
};

struct Welcome {
    MemberId member;
    MemberToken token = MemberToken::none;
    bool serves_site = false;

    template <class Codec> void transcode(Codec& codec) {
        codec.choice(member.index, max_members);
        codec.number(token);
        codec.flag(serves_site);
    }
};

/// See `relay/frame_codec.h`.
struct EncodedFrame {
    std::string bytes;

    template <class Codec> void transcode(Codec& codec) { codec.tail(bytes, (max_members + 1) * max_event_bytes); }
};

struct Pong {
    std::uint32_t sent_at_ms = 0;

    template <class Codec> void transcode(Codec& codec) { codec.number(sent_at_ms); }
};

struct Info {
    MemberId member;
    std::string bytes;

    template <class Codec> void transcode(Codec& codec) {
        codec.choice(member.index, max_members);
        codec.tail(bytes, max_info_bytes);
    }
};

struct Direct {
    MemberId from;
    std::string bytes;

    template <class Codec> void transcode(Codec& codec) {
        codec.choice(from.index, max_members);
        codec.tail(bytes, max_direct_bytes);
    }
};

} // namespace from_relay

using RelayMessage = std::variant<from_relay::Refusal, from_relay::Welcome, RoomStatus, from_relay::EncodedFrame,
                                  from_relay::Pong, from_relay::Info, from_relay::Direct>;

} // namespace totality
