/// The part of `Peer` that gets content and the run from other peers. Both are checked as a stranger's files are.
#include "content/loading/content_hashes.h"
#include "net/peer.h"
#include "net/state_diff.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// How long a peer that has dropped out waits for a silent member with a later copy of the run.
constexpr Seconds source_wait = 4;
/// How long it waits in all for the run to be started again.
constexpr Seconds restart_wait = 10;
/// A peer with more than this to simulate takes a snapshot instead.
constexpr double max_catch_up_ms = 10'000;
constexpr Seconds max_time_behind = 45;

} // namespace

std::string DesyncReport::text() const {
    return fmt::format("this machine's run differed from the host's at frame {}, and was repaired. This is a bug. The "
                       "fields that differed: {}",
                       frame,
                       fields.empty() ? "only some that are not stored" : fmt::format("{}", fmt::join(fields, ", ")));
}

MemberId Peer::run_source(MemberId except) const {
    const auto can_serve = [&](MemberId member) {
        const MemberStatus& status = room_.status.members[member.index];
        return member != except && status.has_run && status.is_present();
    };
    if (can_serve(room_.status.host)) return room_.status.host;
    for (std::size_t i = 0; i < max_members; ++i)
        if (can_serve(MemberId::at(i))) return MemberId::at(i);
    return {};
}

void Peer::fetch(MemberId from, TransferKind kind, std::uint64_t content, Seconds now) {
    if (download_ && download_->source() == from && download_->request().kind == kind &&
        download_->request().content == content && !download_->has_timed_out(now))
        return;
    if (sync_ != Sync::synced) frames_.clear();
    const FrameNumber not_before = sync_ == Sync::synced ? run_->confirmed_frame() : latest_frame_.value_or(0);
    download_.emplace(client_, from, to_peer::Request{TransferId{++downloads_}, kind, content, not_before}, now);
}

void Peer::follow_plan(Seconds now) {
    const MemberId leader = room_.status.is_running ? run_source(room_.self) : room_.status.host;
    if (sync_ != Sync::none || leader == room_.self) room_.plan = info_.plan;
    if (sync_ != Sync::none || leader == room_.self || !leader) return;
    if (const RunPlan& plan = room_.members[leader.index].plan; plan.content != 0) room_.plan = plan;

    if (room_.plan.content == own_content_.hash && content_.hash != own_content_.hash) use_content(own_content_);
    if (room_.plan.content == content_.hash) {
        info_.plan = room_.plan;
        if (download_ && download_->request().kind == TransferKind::content) download_.reset();
        return;
    }
    const auto has_content = [&](MemberId member) {
        return member != room_.self && room_.status.members[member.index].is_present() &&
               room_.members[member.index].plan.content == room_.plan.content;
    };
    MemberId source = download_ ? download_->source() : leader;
    for (std::size_t i = 0; i < max_members && !has_content(source); ++i) source = MemberId::at(i);
    if (has_content(source)) fetch(source, TransferKind::content, room_.plan.content, now);
}

void Peer::offer_own_run(Seconds passed) {
    const bool is_orphaned = run_ && info_.is_ready && (sync_ == Sync::none || sync_ == Sync::start_sent) &&
                             !room_.status.has_active_runner();
    orphaned_for_ = is_orphaned ? orphaned_for_ + passed : 0;
    if (!is_orphaned) return;
    if (orphaned_for_ > restart_wait ||
        (is_seated_ && std::ranges::count(room_.members, run_->confirmed().run().id(), &MemberInfo::ended_run) > 0))
        return leave_run();
    const bool may_be_outdated = room_.status.is_running && is_seated_ && orphaned_for_ < source_wait;
    if (sync_ != Sync::none || may_be_outdated || run_->confirmed().content() != content_.content) return;
    lose_sync();
    client_.send(to_relay::Start{});
    sync_ = Sync::start_sent;
}

void Peer::seek_run(Seconds now, Seconds passed) {
    if (sync_ == Sync::start_sent && room_.status.has_active_runner()) sync_ = Sync::none; // its holder came back first
    const MemberId source = run_source(room_.self);
    if (sync_ == Sync::synced) {
        behind_for_ = run_->is_catching_up() ? behind_for_ + passed : 0;
        if (behind_for_ > max_time_behind)
            return client_.leave(Message{
                translatable("This machine is too slow to keep up with the run. Try a stage with a smaller horde.")});
        const bool is_far_behind = static_cast<double>(frames_.size()) * run_->tick_ms() > max_catch_up_ms;
        if (source && (is_far_behind || checksums_.first_mismatch()))
            fetch(source, TransferKind::snapshot, content_.hash, now);
        else if (!source)
            download_.reset();
    } else if (sync_ == Sync::none && content_.hash == room_.plan.content) {
        if (source && info_.is_ready && latest_frame_)
            fetch(source, TransferKind::snapshot, content_.hash, now);
        else
            lose_sync();
    }
}

void Peer::use_content(HashedContent content) {
    content_ = std::move(content);
    has_foreign_rules_ = content_.hash != own_content_.hash &&
                         content_hashes(*content_.content).rules != content_hashes(*own_content_.content).rules;
    for (std::string& character : info_.characters)
        if (const Content& used = *content_.content; !used.characters.find(character))
            character = used.characters.id_of(used.rules().character);
}

void Peer::take_content(const Download& download) {
    const Archive archive{suspended_format, "The room's content", download.bytes()};
    Content content = *read_content(archive, own_content_.content);
    // A stranger's renames must never be applied to this profile.
    const Content& own = *own_content_.content;
    content.mods =
        content_hashes(content).rules == content_hashes(own).rules ? own.mods : ModRecord{content.mods.names};
    HashedContent received = with_hash(std::make_shared<const Content>(std::move(content)));
    if (received.hash != download.request().content) archive.throw_damaged("it is not what the host announced");
    use_content(std::move(received));
}

void Peer::report_desync(const Snapshot& correct, FrameNumber frame) {
    const std::optional<FrameNumber> mismatch = checksums_.first_mismatch();
    if (!mismatch) return;
    ++desyncs_;
    FrameOutput unseen;
    for (; !frames_.empty() && frames_.front().number <= frame; frames_.pop_front(), unseen = {})
        run_->confirmed().apply(frames_.front(), unseen);
    if (options_.on_desync) options_.on_desync({*mismatch, differing_fields(run_->confirmed().snapshot(), correct)});
}

void Peer::take_snapshot(const Download& download) {
    const Archive archive{suspended_format, "The room's run", download.bytes()};
    const FrameNumber frame = download.frame();
    if (frame < download.request().not_before || frame > latest_frame_)
        archive.throw_damaged(fmt::format("it is of frame {}, which the relay's frames do not follow", frame));
    Snapshot snapshot = read_snapshot(archive, *content_.content);
    archive.with_file_errors([&] {
        if (run_ && run_->confirmed().run().id() == snapshot.record.run &&
            run_->confirmed().content() == content_.content &&
            snapshot.state.players.size() >= run_->confirmed().roster().seats.size()) {
            if (sync_ == Sync::synced) report_desync(snapshot, frame);
            return run_->confirmed().restore(std::move(snapshot));
        }
        snapshot.log.has_foreign_content = has_foreign_rules_;
        auto confirmed = std::make_unique<ConfirmedRun>(content_.content, std::move(snapshot), options_.execution);
        run_ = std::make_shared<OnlineRun>(std::move(confirmed), room_.self, options_.execution, options_.budget);
        is_seated_ = false;
    });
    std::erase_if(frames_, [frame](const InputFrame& each) { return each.number <= frame; });
    run_->resume_at(frame);
    sync_ = Sync::synced;
    seats_claimed_ = 0;
    checksums_ = {};
}

void Peer::finish_download() {
    if (!download_ || !download_->is_complete()) return;
    const Download download = *std::exchange(download_, std::nullopt);
    try {
        download.request().kind == TransferKind::content ? take_content(download) : take_snapshot(download);
    } catch (const FileError& error) {
        client_.leave(
            Message{translatable("{cause}. It came from {player}, whose game may be modified or out of date."),
                    {{"cause", error.what()}, {"player", room_.name_of(download.source())}}});
    }
}

} // namespace totality
