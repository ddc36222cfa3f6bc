/// The messages that members send each other through the relay. The variant's order is part of the protocol.
#pragma once

#include "relay/messages.h"

namespace totality {

enum class TransferKind : std::uint8_t { content, snapshot };
/// Chosen by whoever asks, so that the pieces of an earlier transfer are recognised.
enum class TransferId : std::uint16_t {};

constexpr std::size_t piece_bytes = 16'384;
constexpr std::size_t max_transfer_bytes = std::size_t{64} << 20U;

namespace to_peer {

struct Checksum {
    FrameNumber frame = 0;
    std::uint64_t hash = 0;

    template <class Codec> void transcode(Codec& codec) {
        codec.number(frame, frame_number_bytes);
        codec.number(hash);
    }
};

struct Request {
    TransferId id{};
    TransferKind kind = TransferKind::content;
    std::uint64_t content = 0;  ///< the hash of the content that is wanted, or that the snapshot must be of
    FrameNumber not_before = 0; ///< the requester has the frames after this one

    template <class Codec> void transcode(Codec& codec) {
        codec.number(id);
        codec.choice(kind, 2);
        codec.number(content);
        codec.number(not_before, frame_number_bytes);
    }
};

struct Piece {
    TransferId id{};
    std::uint32_t total_bytes = 0;
    FrameNumber frame = 0; ///< the last that a snapshot includes
    std::string bytes;

    template <class Codec> void transcode(Codec& codec) {
        codec.number(id);
        codec.number(total_bytes);
        codec.number(frame, frame_number_bytes);
        codec.tail(bytes, piece_bytes);
    }
};

/// One for each piece.
struct Acknowledge {
    TransferId id{};

    template <class Codec> void transcode(Codec& codec) { codec.number(id); }
};

} // namespace to_peer

using PeerMessage = std::variant<to_peer::Checksum, to_peer::Request, to_peer::Piece, to_peer::Acknowledge>;

} // namespace totality
