#include "net/transfer_server.h"

#include "content/loading/load_content.h"

namespace totality {

HashedContent with_hash(std::shared_ptr<const Content> content) {
    const Hash hash = hash_of_content(*content);
    return {std::move(content), hash.value};
}

void TransferServer::on_request(MemberId from, const to_peer::Request& request) {
    forget(from);
    requesters_[from.index].request = request;
}

void TransferServer::on_acknowledged(MemberId from, TransferId id, Seconds now) {
    if (std::optional<Upload>& upload = requesters_[from.index].upload) upload->on_acknowledged(id, now);
}

void TransferServer::forget(MemberId member) {
    requesters_[member.index].request.reset();
    requesters_[member.index].upload.reset();
}

std::shared_ptr<const TransferData> TransferServer::pack_content_once(const HashedContent& content) {
    if (packed_content_ && packed_hash_ == content.hash) return packed_content_;
    packed_content_ = std::make_shared<TransferData>();
    packed_hash_ = content.hash;
    jobs_.post([data = packed_content_, source = content.content] {
        data->bytes = serialize_content_file(*source, max_transfer_bytes * 3 / 4);
        data->is_ready = true;
    });
    return packed_content_;
}

std::shared_ptr<const TransferData> TransferServer::pack_snapshot(const ConfirmedRun& run, FrameNumber frame) {
    const auto data = std::make_shared<TransferData>();
    data->frame = frame;
    const auto source = std::make_shared<const std::pair<Snapshot, std::string>>(run.snapshot(), "");
    const auto& [snapshot, no_content] = *source;
    jobs_.post_steps(in_sequence({serialize_snapshot_in_steps(snapshot, no_content, data->bytes),
                                  single_step([data] { data->is_ready = true; })},
                                 source));
    return data;
}

void TransferServer::update(RelayClient& client, const HashedContent& content, const ConfirmedRun* run,
                            FrameNumber frame, Seconds now) {
    jobs_.poll();
    for (std::size_t i = 0; i < max_members; ++i) {
        Requester& requester = requesters_[i];
        if (requester.data && requester.data->is_ready) requester.data.reset();
        if (const std::optional<to_peer::Request>& request = requester.request;
            request && request->content == content.hash) {
            const bool is_cooldown_over =
                !requester.data && (!requester.served_at || now - *requester.served_at >= request_interval);
            if (request->kind == TransferKind::content) {
                requester.upload.emplace(MemberId::at(i), request->id, pack_content_once(content));
            } else if (run != nullptr && frame >= request->not_before && is_cooldown_over) {
                requester.served_at = now;
                requester.data = pack_snapshot(*run, frame);
                requester.upload.emplace(MemberId::at(i), request->id, requester.data);
            }
        }
        if (!requester.upload) continue;
        requester.request.reset();
        requester.upload->send_pieces(client, piece_budget_, now);
        if (requester.upload->is_done()) requester.upload.reset();
    }
}

} // namespace totality
