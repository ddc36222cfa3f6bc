#include "net/peer.h"

#include "core/match.h"
#include "net/player_setup_codec.h"

namespace totality {
namespace {

/// Twenty minutes. A tab that was hidden for longer takes a snapshot instead.
constexpr std::size_t max_queued_frames = 72'000;

} // namespace

Peer::Peer(Network& network, PeerOptions options)
    : options_(std::move(options)),
      client_(network, options_.address,
              {.game_version = simulation_version, .opens_room = options_.opens_room, .token = options_.token}),
      room_{options_.address, options_.opens_room}, info_(options_.info), own_content_(with_hash(options_.content)),
      content_(own_content_), transfer_server_(options_.job_mode) {
    set_name(options_.info.name);
    info_.plan.content = content_.hash;
    room_.plan = info_.plan;
}

void Peer::set_plan(RunPlan plan, const std::shared_ptr<const Content>& content) {
    if (content != content_.content) use_content(content == own_content_.content ? own_content_ : with_hash(content));
    plan.content = content_.hash;
    room_.plan = info_.plan = std::move(plan);
}

void Peer::start(SuspendedRun run, Tick until) {
    if (!knows_room() || !room_.is_host() || room_.status.has_active_runner() || run_) return;
    const State& state = run.snapshot.state;
    Roster roster{.seats = std::vector(state.players.size(), RosterSeat{.was_played = info_.plan.is_resumed}),
                  .awaited = room_.ready_guests(),
                  .until = until};
    const std::vector<PlayerId> own = seats_sharing_camera(state, run.snapshot.log.seat);
    for (std::size_t i = 0; i < std::min(own.size(), info_.characters.size()); ++i)
        roster.seats[own[i].index] = {room_.self, static_cast<int>(i), true};
    auto confirmed = std::make_unique<ConfirmedRun>(std::move(run), std::move(roster), options_.execution);
    run_ = std::make_shared<OnlineRun>(std::move(confirmed), room_.self, options_.execution, options_.budget);
    info_.is_ready = true;
}

void Peer::lose_sync() {
    sync_ = Sync::none;
    frames_.clear();
    download_.reset();
    checksums_ = {};
}

void Peer::leave_run() {
    if (run_ && run_->confirmed().run().outcome() != Outcome::running) info_.ended_run = run_->confirmed().run().id();
    lose_sync();
    run_.reset();
    is_seated_ = info_.is_ready = false;
    behind_for_ = 0;
}

void Peer::on_status(const RoomStatus& status) {
    const bool is_same_run = status.is_running && status.starts == room_.status.starts;
    if (!is_same_run) {
        latest_frame_.reset();
        clock_ = {};
    }
    if (sync_ == Sync::start_sent && status.is_running && !is_same_run)
        sync_ = status.starter == room_.self ? Sync::started : Sync::none;
    else if (sync_ != Sync::start_sent && room_.status.is_running && !is_same_run)
        lose_sync();
    for (std::size_t i = 0; i < max_members; ++i)
        if (status.members[i].link == LinkState::vacant || status.members[i].link == LinkState::gone)
            transfer_server_.forget(MemberId::at(i));
    room_.status = status;
}

void Peer::on_frame(InputFrame frame, Seconds now) {
    latest_frame_ = frame.number;
    clock_.on_frame(frame.number, now);
    if (sync_ == Sync::started) {
        sync_ = Sync::synced;
        seats_claimed_ = 0;
        run_->resume_at(frame.number - 1);
    }
    if (sync_ == Sync::synced || (download_ && download_->request().kind == TransferKind::snapshot))
        frames_.push_back(std::move(frame));
    if (frames_.size() > max_queued_frames) lose_sync();
}

void Peer::on_direct(MemberId from, std::string_view bytes, Seconds now) {
    try {
        match(
            decode_message<PeerMessage>(bytes),
            [&](const to_peer::Checksum& checksum) {
                if (from == run_source({})) checksums_.add_other({checksum.frame, {checksum.hash}});
            },
            [&](const to_peer::Request& request) { transfer_server_.on_request(from, request); },
            [&](const to_peer::Acknowledge& acknowledge) {
                transfer_server_.on_acknowledged(from, acknowledge.id, now);
            },
            [&](const to_peer::Piece& piece) {
                if (download_) download_->on_piece(client_, from, piece, now);
            });
    } catch (const BadMessage& error) {
        // Only the source of a download that this machine needs can make it leave. Other bad messages are ignored.
        if (download_ && from == download_->source() && sync_ != Sync::synced)
            client_.leave(Message{translatable("What {player} sent cannot be used: {cause}."),
                                  {{"player", room_.name_of(from)}, {"cause", error.what()}}});
    }
}

void Peer::handle(RoomEvent event, Seconds now) {
    match(
        event,
        [&](Connected&) {
            // It has another slot if the old one was given away.
            if (std::exchange(room_.self, client_.welcome().member) != client_.welcome().member && run_) leave_run();
            room_.relay_serves_site = client_.welcome().serves_site;
            lose_sync();
            latest_frame_.reset();
            sent_info_.reset();
            sent_activity_.reset();
            room_.status.members = {}; // unknown until the next status
        },
        [&](RoomStatus& status) { on_status(status); }, [&](InputFrame& frame) { on_frame(std::move(frame), now); },
        [&](from_relay::Info& info) {
            room_.members[info.member.index] = decode_member_info(info.bytes).value_or(MemberInfo{});
        },
        [&](from_relay::Direct& direct) { on_direct(direct.from, direct.bytes, now); });
}

/// Claims one seat at a time, until every local player has one.
void Peer::claim_seats() {
    const std::vector<PlayerId>& seats = run_->local_seats();
    ConfirmedRun& confirmed = run_->confirmed();
    if (!seats.empty() && !std::exchange(is_seated_, true)) confirmed.set_owner(seats.front());
    const std::size_t next = seats.size();
    if (next >= info_.characters.size() || run_->is_catching_up() || run_->is_claim_pending(next)) return;
    if (confirmed.is_finished()) {
        if (!is_seated_) leave_run();
    } else if (seats_claimed_ <= next) {
        const Content& content = *content_.content;
        const Id<CharacterDef> found = content.characters.find(info_.characters[next]);
        const Id<CharacterDef> character = found ? found : content.rules().character;
        const std::vector<PlayerId> saved =
            options_.saved_seats ? options_.saved_seats(confirmed) : std::vector<PlayerId>{};
        const PlayerSetup setup = options_.setup_for ? options_.setup_for(character, content) : PlayerSetup{character};
        run_->add_action(
            {next, seat_action::Claim{next < saved.size() ? saved[next] : PlayerId{}, encode_player_setup(setup)}});
        seats_claimed_ = next + 1;
    } else if (next == 0) {
        client_.leave(Message{translatable("The run is full: all four of its seats are taken.")});
    } else {
        info_.characters.resize(next);
        seats_claimed_ = next;
    }
}

void Peer::play(const InputSource& source) {
    // With no inputs of their own, the players count as being in a menu, so a bot moves them during a repair.
    const auto no_players = [] { return std::vector<SeatInput>{}; };
    run_->send_inputs(clock_, is_seated_ && !download_ ? source : no_players, client_);
    std::vector<FrameChecksum> checksums;
    if (!download_) run_->confirm(frames_, clock_, checksums);
    for (const FrameChecksum& checksum : checksums) {
        checksums_.add_own(checksum);
        if (run_source({}) == room_.self && !run_->is_catching_up())
            send_to_peer(client_, {}, to_peer::Checksum{checksum.frame, checksum.hash.value});
    }
    run_->predict(clock_);
    claim_seats();
    if (run_ && run_->confirmed().is_finished() && is_seated_) {
        lose_sync();
        info_.is_ready = false;
        info_.ended_run = run_->confirmed().run().id();
    }
}

void Peer::announce_hidden() {
    sent_activity_ = {sync_ != Sync::none, true};
    client_.send(*sent_activity_);
}

void Peer::publish() {
    if (!client_.is_connected()) return;
    MemberInfo shown = info_;
    shown.is_ready = info_.is_ready && info_.plan.content == room_.plan.content;
    if (std::exchange(sent_info_, shown) != shown) client_.send(to_relay::Info{encode_member_info(shown)});
    const to_relay::Activity activity{.has_run = sync_ != Sync::none};
    if (std::exchange(sent_activity_, activity) != activity) client_.send(activity);
}

bool Peer::knows_room() const {
    return client_.is_connected() && room_.status.members[room_.self.index].link != LinkState::vacant;
}

PeerPhase Peer::phase() const {
    if (!client_.failure_message().empty()) return PeerPhase::failed;
    if (!knows_room()) return room_.self ? PeerPhase::reconnecting : PeerPhase::connecting;
    if (content_.hash != room_.plan.content) return PeerPhase::fetching_content;
    if (download_) return PeerPhase::fetching_run;
    if (sync_ == Sync::synced)
        return is_seated_ && !run_->is_catching_up() ? PeerPhase::playing : PeerPhase::catching_up;
    return info_.is_ready && (run_ || room_.status.is_running) ? PeerPhase::waiting_for_run : PeerPhase::lobby;
}

void Peer::update(Seconds now, const InputSource& source) {
    constexpr Seconds max_step = 0.5;
    const Seconds passed = std::min(now - std::exchange(updated_at_, now).value_or(now), max_step);
    for (RoomEvent& event : client_.update(now)) handle(std::move(event), now);
    clock_.advance(now, client_.round_trip());
    if (knows_room()) {
        finish_download();
        follow_plan(now);
        offer_own_run(passed);
        seek_run(now, passed);
    }
    publish(); // the relay takes inputs only from a member that has said that it has the run
    if (sync_ == Sync::synced) play(source);
    const bool has_run = sync_ == Sync::synced;
    transfer_server_.update(client_, content_, has_run ? &run_->confirmed() : nullptr,
                            has_run ? run_->confirmed_frame() : 0, now);
    room_.phase = phase();
    room_.progress = download_ ? download_->progress() : 0;
    room_.failure = client_.failure_message();
}

} // namespace totality
