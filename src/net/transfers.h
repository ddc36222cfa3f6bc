/// Moves content and snapshots between peers, in pieces. They share a connection with the sender's inputs, so the
/// sender keeps only as many in flight as the path carries without delay.
#pragma once

#include "net/peer_messages.h"
#include "net/relay_client.h"
#include "platform/jobs.h"
#include "relay/limits.h"

#include <atomic>

namespace totality {

void send_to_peer(RelayClient& client, MemberId to, PeerMessage message);

/// Bytes that a job may still be writing.
struct TransferData {
    std::string bytes;
    FrameNumber frame = 0;
    std::atomic<bool> is_ready = false;
};

class Upload {
public:
    Upload(MemberId to, TransferId id, std::shared_ptr<const TransferData> data)
        : to_(to), id_(id), data_(std::move(data)) {}

    void send_pieces(RelayClient& client, RateLimiter& budget, Seconds now);
    void on_acknowledged(TransferId id, Seconds now);
    bool is_done() const { return data_->is_ready && sent_bytes_ == data_->bytes.size(); }

private:
    MemberId to_;
    TransferId id_;
    std::shared_ptr<const TransferData> data_;
    std::size_t sent_bytes_ = 0;
    std::deque<Seconds> sent_at_; ///< of the pieces in flight
    std::size_t window_ = 4;      ///< in pieces
    std::optional<Seconds> min_round_trip_;
};

class Download {
public:
    /// It is given up if no piece comes for this long.
    static constexpr Seconds timeout = 20;

    /// Sends the request.
    Download(RelayClient& client, MemberId from, const to_peer::Request& request, Seconds now);

    /// Ignores a piece of any other transfer. Throws `BadMessage`.
    void on_piece(RelayClient& client, MemberId from, const to_peer::Piece& piece, Seconds now);

    MemberId source() const { return from_; }
    const to_peer::Request& request() const { return request_; }
    bool has_timed_out(Seconds now) const { return now - heard_at_ > timeout; }
    float progress() const { return total_ == 0 ? 0 : static_cast<float>(bytes_.size()) / static_cast<float>(total_); }
    bool is_complete() const { return total_ > 0 && bytes_.size() == total_; }
    const std::string& bytes() const { return bytes_; }
    FrameNumber frame() const { return frame_; }

private:
    MemberId from_;
    to_peer::Request request_;
    Seconds heard_at_;
    std::string bytes_;
    std::size_t total_ = 0;
    FrameNumber frame_ = 0;
};

} // namespace totality
