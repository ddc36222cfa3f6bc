/// One machine in a room: its place in the lobby, and its copy of the run. Joining, rejoining and repair are one
/// mechanism: it keeps the frames that arrive, fetches a snapshot from another peer, and catches up.
#pragma once

#include "net/checksum_log.h"
#include "net/online_room.h"
#include "net/transfer_server.h"

namespace totality {

struct DesyncReport {
    FrameNumber frame = 0; ///< of the first checksum that differed
    std::vector<std::string> fields;

    std::string text() const;
};

struct PeerOptions {
    RoomAddress address;
    bool opens_room = false;
    MemberToken token = MemberToken::none;
    std::shared_ptr<const Content> content; ///< this machine's own
    MemberInfo info;

    /// What a player brings to a run. If unset, no meta upgrades and no locks.
    std::function<PlayerSetup(Id<CharacterDef>, const Content&)> setup_for;
    /// The seats that this machine played when it last saved that run. If unset, none.
    std::function<std::vector<PlayerId>(const ConfirmedRun&)> saved_seats;
    std::function<void(const DesyncReport&)> on_desync;

    ExecutionOptions execution;
    TickBudget budget;
    JobMode job_mode = default_job_mode();
};

class Peer {
public:
    /// Connects at once. The network must outlive this.
    Peer(Network& network, PeerOptions options);

    /// Call once for each drawn frame. `source` is used only while this machine has seats in a run.
    void update(Seconds now, const InputSource& source);

    // The lobby

    void set_name(std::string_view name) { info_.name = clean_name(name); }
    /// One for each local player. More may be added during a run, and they then join it.
    void set_characters(std::vector<std::string> characters) { info_.characters = std::move(characters); }
    void set_ready(bool is_ready) { info_.is_ready = is_ready; }
    /// Call when frames will stop, so that the others need not wait to find that out.
    void announce_hidden();
    /// Goes back to the lobby. A bot plays its seats.
    void leave_run();
    /// Gives up its slot in the room.
    void leave() { client_.leave(Message{translatable("You have left the room.")}); }

    // These are for the host.

    void set_plan(RunPlan plan, const std::shared_ptr<const Content>& content);
    /// The run's owner and those who share their camera are this machine's players. It must have the plan's content.
    void start(SuspendedRun run, Tick until = max_tick_count);
    void set_locked(bool is_locked) { client_.send(to_relay::Lock{is_locked}); }
    void remove(MemberId member) { client_.send(to_relay::Remove{member}); }

    const OnlineRoom& room() const { return room_; }
    /// As it has been set here, before the relay repeats it.
    const MemberInfo& info() const { return info_; }
    /// The plan's, once it has been fetched.
    const std::shared_ptr<const Content>& content() const { return content_.content; }
    bool has_foreign_rules() const { return has_foreign_rules_; }
    /// Null until this machine has a seat in a run.
    std::shared_ptr<OnlineRun> run() const { return is_seated_ ? run_ : nullptr; }
    MemberToken token() const { return client_.welcome().token; }
    const Traffic& traffic() const { return client_.traffic(); }
    int desyncs() const { return desyncs_; }

private:
    /// Whether `run_` is in step with the room's frames.
    enum class Sync : std::uint8_t { none, start_sent, started, synced };

    // peer.cpp: the room
    void handle(RoomEvent event, Seconds now);
    void on_status(const RoomStatus& status);
    void on_frame(InputFrame frame, Seconds now);
    void on_direct(MemberId from, std::string_view bytes, Seconds now);
    void lose_sync();
    void play(const InputSource& source);
    void claim_seats();
    void publish();
    bool knows_room() const;
    PeerPhase phase() const;

    // peer_fetching.cpp: getting content and the run from other peers
    /// The present member whose run counts: the host if possible. `except` may be null.
    MemberId run_source(MemberId except) const;
    void follow_plan(Seconds now);
    /// Starts this machine's run in a room that has none: a new one, or one that it kept through an outage.
    void offer_own_run(Seconds passed);
    void seek_run(Seconds now, Seconds passed);
    void fetch(MemberId from, TransferKind kind, std::uint64_t content, Seconds now);
    void finish_download();
    void use_content(HashedContent content);
    void take_content(const Download& download);
    void take_snapshot(const Download& download);
    void report_desync(const Snapshot& correct, FrameNumber frame);

    PeerOptions options_;
    RelayClient client_;
    OnlineRoom room_;
    MemberInfo info_;
    std::optional<MemberInfo> sent_info_;
    std::optional<to_relay::Activity> sent_activity_;
    HashedContent own_content_;
    HashedContent content_;
    bool has_foreign_rules_ = false;

    std::shared_ptr<OnlineRun> run_;
    Sync sync_ = Sync::none;
    bool is_seated_ = false;
    std::size_t seats_claimed_ = 0;
    std::deque<InputFrame> frames_; ///< received and not yet confirmed
    std::optional<FrameNumber> latest_frame_;
    FrameClock clock_;
    ChecksumLog checksums_;

    std::optional<Download> download_;
    std::uint16_t downloads_ = 0;
    std::optional<Seconds> updated_at_;
    Seconds orphaned_for_ = 0; ///< it has a run, and the room has none
    Seconds behind_for_ = 0;
    int desyncs_ = 0;
    TransferServer transfer_server_;
};

} // namespace totality
