/// The confirmed state of an online run. It steps only on the relay's frames, and is what is hashed, saved, recorded
/// and rewarded. All that it does follows from those frames, its bots included, so every peer holds the same and none
/// is needed by the others.
#pragma once

#include "bot/party.h"
#include "net/player_input.h"
#include "net/roster.h"
#include "relay/frame_codec.h"
#include "runner/autosave.h"
#include "runner/snapshot.h"

namespace totality {

struct GroundMark {
    PlayerId player;
    Vec2 position;
};

/// What frames have produced that is only shown.
struct FrameOutput {
    Events events;
    std::vector<GroundMark> marks;
};

class ConfirmedRun {
public:
    /// The start waits this long for a guest who was ready.
    static constexpr Tick max_start_wait{15 * ticks_per_second};

    /// Begins to share a run. `roster` must have a seat for each of its players.
    ConfirmedRun(SuspendedRun run, Roster roster, ExecutionOptions execution);
    /// Takes a peer's `snapshot()`, which `read_snapshot` has validated. Throws `CorruptData`.
    ConfirmedRun(std::shared_ptr<const Content> content, Snapshot snapshot, ExecutionOptions execution);
    /// The same, for a later snapshot of this run. The recorders go on.
    void restore(Snapshot snapshot);

    Snapshot snapshot() const;
    Hash checksum() const;
    /// The bots' memory, as a suspended run stores it.
    Column pack_bots() const { return pack_bot_party(bots_.state()); }

    void apply(const InputFrame& frame, FrameOutput& output);

    /// Each recorder starts from the present state. It must be removed before it is destroyed.
    void add_recorder(RunRecorder& recorder);
    void remove_recorders() { recorders_.clear(); }
    void set_owner(PlayerId seat) { run_.set_owner(seat); }

    const std::shared_ptr<const Content>& content() const { return content_; }
    const Run& run() const { return run_; }
    const Roster& roster() const { return roster_; }
    /// Who played the seat in the last frame.
    SeatMode mode_of(PlayerId seat) const { return modes_[seat.index]; }
    /// What each seat held in the last step, which is the best guess at the next.
    std::span<const Command> held_commands() const { return std::span{held_}.first(roster_.seats.size()); }

    /// Whether nobody is playing: everyone is in a menu or away, or the start is waiting for a guest.
    bool is_paused() const;
    /// Whether the next frame would let time pass, if nobody's input changed.
    bool is_ticking() const;
    /// Whether it will never step again.
    bool is_finished() const;

private:
    using Commands = std::array<Command, max_players>;

    void apply_action(MemberId member, const SeatAction& action, Commands& commands, FrameOutput& output);
    void claim_seat(MemberId member, std::size_t local_index, const seat_action::Claim& claim);
    PlayerId seat_for(const seat_action::Claim& claim) const;
    void read_controls(const InputFrame& frame, Commands& commands);
    void add_bot_commands(Commands& commands);
    void step(std::span<const Command> commands, FrameOutput& output);
    /// Tells the recorders of a change that is not a step.
    template <class Change> void record_restart(Change change);

    std::shared_ptr<const Content> content_;
    Run run_;
    Roster roster_;
    BotParty bots_;
    std::array<SeatMode, max_players> modes_{SeatMode::bot, SeatMode::bot, SeatMode::bot, SeatMode::bot};
    Commands held_;
    std::vector<RunRecorder*> recorders_;
    /// Set if a snapshot has taken the run back in time. A replay cannot go back, so recording waits for this tick.
    std::optional<Tick> recording_resumes_at_;
};

} // namespace totality
