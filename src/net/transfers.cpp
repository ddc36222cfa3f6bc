#include "net/transfers.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t max_window = 48;
static_assert(max_window * max_direct_bytes < max_queued_bytes / 2, "the relay would drop pieces");
/// A piece that takes this much longer than the quickest has waited in a queue, as the inputs behind it will have.
constexpr Seconds max_queueing_delay = 0.08;

} // namespace

void send_to_peer(RelayClient& client, MemberId to, PeerMessage message) {
    client.send(to_relay::Direct{to, encode_message(std::move(message))});
}

void Upload::send_pieces(RelayClient& client, RateLimiter& budget, Seconds now) {
    const auto time = static_cast<RelayTime>(now * frames_per_second);
    while (data_->is_ready && !is_done() && sent_at_.size() < window_ && budget.take(time)) {
        std::string piece = data_->bytes.substr(sent_bytes_, piece_bytes);
        sent_bytes_ += piece.size();
        sent_at_.push_back(now);
        send_to_peer(
            client, to_,
            to_peer::Piece{id_, static_cast<std::uint32_t>(data_->bytes.size()), data_->frame, std::move(piece)});
    }
}

void Upload::on_acknowledged(TransferId id, Seconds now) {
    if (id != id_ || sent_at_.empty()) return;
    const Seconds taken = now - sent_at_.front();
    sent_at_.pop_front();
    min_round_trip_ = std::min(min_round_trip_.value_or(taken), taken);
    window_ = std::clamp<std::size_t>(taken > *min_round_trip_ + max_queueing_delay ? window_ - 1 : window_ + 1, 2,
                                      max_window);
}

Download::Download(RelayClient& client, MemberId from, const to_peer::Request& request, Seconds now)
    : from_(from), request_(request), heard_at_(now) {
    send_to_peer(client, from, request);
}

void Download::on_piece(RelayClient& client, MemberId from, const to_peer::Piece& piece, Seconds now) {
    if (from != from_ || piece.id != request_.id || is_complete()) return;
    if (piece.total_bytes > max_transfer_bytes)
        throw BadMessage{fmt::format("it is {} MiB, and the limit is {}", (piece.total_bytes >> 20U) + 1,
                                     max_transfer_bytes >> 20U)};
    if (bytes_.empty()) {
        total_ = piece.total_bytes;
        frame_ = piece.frame;
    }
    if (total_ == 0 || piece.bytes.size() != std::min(piece_bytes, total_ - bytes_.size()))
        throw BadMessage{"a piece has the wrong size"};
    bytes_ += piece.bytes;
    heard_at_ = now;
    send_to_peer(client, from_, to_peer::Acknowledge{piece.id});
}

} // namespace totality
