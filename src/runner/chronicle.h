/// Saves one run to the profile while it is played: its replay, periodic snapshots, and finally its result. The frame
/// only makes copies. The profile writer's thread packs, compresses and writes them.
#pragma once

#include "runner/recorder.h"
#include "runner/steward.h"

namespace totality {

class Chronicle {
public:
    static constexpr Tick autosave_interval{30 * ticks_per_second};

    /// Returns the controller state (the bots' memory) to store in a snapshot.
    using Controller = std::function<Column()>;

    /// The run and the writer must outlive this. `saved_chunks` is the replay of the save that the run continues.
    Chronicle(const Run& run, std::shared_ptr<const Content> content, Steward& steward, Controller controller,
              Reels reels_held = {});
    /// Takes over from the same run's previous saver after a content reload.
    Chronicle(const Run& run, std::shared_ptr<const Content> content, Controller controller, Chronicle& before);

    /// Call after each step. Autosaves at `autosave_interval` and at save points.
    void note(std::span<const Command> commands, const Events& events);

    void save();
    /// Saves, waits for the write, and returns whether it succeeded.
    bool suspend();

    /// Ends the run, as abandoned if it is not over, and evaluates the achievements of `current_content`. Nothing is
    /// recorded afterwards.
    void settle(const std::shared_ptr<const Content>& judge);
    bool is_settled() const { return settled_; }
    /// Waits for the rewards to be written. Empty if the write failed, in which case the writer keeps retrying.
    std::optional<Settlement> settlement();

private:
    /// Accessed only by the writer's tasks, or after waiting for them.
    struct Desk {
        std::shared_ptr<const Content> edition;
        std::string content; ///< `content`, serialized
        Reels reels;         ///< all chunks, because another process may end the save that holds the earlier ones
        bool saved = false;
        std::optional<Settlement> settlement;
    };

    void cut_reel(bool reloaded = false, std::shared_ptr<const State> copy = {});

    const Run& run_;
    Steward& steward_;
    Controller controller_;
    Recorder recorder_;
    std::shared_ptr<Desk> desk_;
    Tick saved_at_;
    bool has_reel_ = false;
    bool settled_ = false;
};

/// Records a run directly to a replay file. Throws `Unwritable`.
class ReplayWriter {
public:
    ReplayWriter(const Run& run, const Output& file);

    void note(std::span<const Command> commands, const Events& events);
    /// Commits the file, which does not exist under its final name until now.
    void finish();

private:
    const Run& run_;
    NewFile file_;
    Recorder recorder_;
};

} // namespace totality
