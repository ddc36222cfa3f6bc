/// Answers other members' requests for content and snapshots. Packing them is a background job.
#pragma once

#include "net/confirmed_run.h"
#include "net/transfers.h"

namespace totality {

/// Content, with its hash worked out once.
struct HashedContent {
    std::shared_ptr<const Content> content;
    std::uint64_t hash = 0;
};
HashedContent with_hash(std::shared_ptr<const Content> content);

class TransferServer {
public:
    /// A member that asks more often than this waits.
    static constexpr Seconds request_interval = 1;

    explicit TransferServer(JobMode mode) : jobs_(mode) {}
    TransferServer(const TransferServer&) = delete;
    TransferServer& operator=(const TransferServer&) = delete;
    ~TransferServer() { jobs_.cancel(); }

    /// It replaces that member's earlier request.
    void on_request(MemberId from, const to_peer::Request& request);
    void on_acknowledged(MemberId from, TransferId id, Seconds now);
    /// Drops whatever that member had asked for.
    void forget(MemberId member);

    /// `run` is null unless this machine has the run, and then it has been confirmed up to `frame`.
    void update(RelayClient& client, const HashedContent& content, const ConfirmedRun* run, FrameNumber frame,
                Seconds now);

private:
    struct Requester {
        std::optional<to_peer::Request> request; ///< not yet begun
        std::optional<Upload> upload;
        std::optional<Seconds> served_at;
        std::shared_ptr<const TransferData> data; ///< its latest snapshot, until the job has written it
    };

    std::shared_ptr<const TransferData> pack_content_once(const HashedContent& content);
    std::shared_ptr<const TransferData> pack_snapshot(const ConfirmedRun& run, FrameNumber frame);

    std::array<Requester, max_members> requesters_;
    std::shared_ptr<TransferData> packed_content_;
    std::uint64_t packed_hash_ = 0;
    /// Within the relay's limits, so that no request can get this machine disconnected.
    RateLimiter piece_budget_{{3000, 110}};
    JobQueue jobs_;
};

} // namespace totality
