/// Saves one run to the profile while it is played: its replay, periodic snapshots, and finally its result. The frame
/// only makes copies. The profile writer's jobs pack, compress and write them.
#pragma once

#include "core/recycler.h"
#include "runner/profile_writer.h"
#include "runner/replay_recorder.h"
#include "runner/snapshot.h"

namespace totality {

/// Whatever records a run as it is played.
class RunRecorder {
public:
    RunRecorder() = default;
    RunRecorder(const RunRecorder&) = delete;
    RunRecorder& operator=(const RunRecorder&) = delete;
    virtual ~RunRecorder() = default;

    /// Call after each step.
    virtual void record_step(std::span<const Command> commands, const Events& events) = 0;
    /// Call these two around a change to the run that is not a step, such as a player's joining.
    virtual void end_recorded_steps() = 0;
    virtual void record_restart() = 0;
};

/// What a profile holds of an online run that it is joining again.
struct EarlierSave {
    std::vector<PlayerId> seats; ///< those that were played here
    EncodedChunks chunks;        ///< empty if the replay cannot be extended to the run's present
};
/// Empty if it holds nothing.
EarlierSave find_earlier_save(const Run& run, const std::shared_ptr<const Content>& content, Profile& profile);

class RunSaver final : public RunRecorder {
public:
    /// With the time that a save takes to write, a kill loses at most 30 s.
    static constexpr Tick autosave_interval{20 * ticks_per_second};

    /// Returns the controller state (the bots' memory) to store in a snapshot.
    using ControllerSerializer = std::function<Column()>;

    /// The run and the writer must outlive this. `saved_chunks` is the replay of the save that the run continues.
    RunSaver(const Run& run, std::shared_ptr<const Content> content, ProfileWriter& writer,
             ControllerSerializer controller, EncodedChunks saved_chunks = {});
    /// Takes over from the same run's previous saver after a content reload.
    RunSaver(const Run& run, std::shared_ptr<const Content> content, ControllerSerializer controller, RunSaver& before);

    /// Autosaves at `autosave_interval` and at save points.
    void record_step(std::span<const Command> commands, const Events& events) override;
    void end_recorded_steps() override;
    void record_restart() override { recorder_.restart(); }

    void save();
    /// Saves, waits for the write, and returns whether it succeeded.
    bool suspend();

    /// Ends the run, as abandoned if it is not over, and evaluates the achievements of `current_content`. Nothing is
    /// recorded afterwards.
    void finalize(const std::shared_ptr<const Content>& current_content);
    bool is_finalized() const { return finalized_; }
    /// Waits for the rewards to be written. Empty if the write failed, in which case the writer keeps retrying.
    std::optional<RunRewards> rewards();

private:
    /// Accessed only by the writer's tasks, or after waiting for them.
    struct SharedState {
        std::shared_ptr<const Content> content;
        std::string content_section; ///< `content`, serialized
        EncodedChunks chunks; ///< all chunks, because another process may end the save that holds the earlier ones
        bool saved = false;
        std::optional<RunRewards> rewards;
    };

    void end_chunk(bool reloaded = false, std::shared_ptr<const State> copy = {});

    const Run& run_;
    ProfileWriter& writer_;
    ControllerSerializer controller_;
    ReplayRecorder recorder_;
    std::shared_ptr<SharedState> shared_;
    Recycler<Snapshot> snapshots_;
    Tick saved_at_;
    bool has_chunk_ = false;
    bool finalized_ = false;
};

/// Records a run directly to a replay file. Throws `WriteError`.
class ReplayWriter final : public RunRecorder {
public:
    ReplayWriter(const Run& run, const Output& file);

    void record_step(std::span<const Command> commands, const Events& events) override;
    void end_recorded_steps() override;
    void record_restart() override { recorder_.restart(); }
    /// Commits the file, which does not exist under its final name until now.
    void finish();

private:
    const Run& run_;
    AtomicFile file_;
    ReplayRecorder recorder_;
};

} // namespace totality
