/// Keeps one run in a profile as it is played: its replay, a snapshot every so often, and at last its result.
/// A frame pays only for copies; the steward's thread packs, compresses and writes.
#pragma once

#include "runner/recorder.h"
#include "runner/steward.h"

namespace totality {

class Chronicle {
public:
    static constexpr Tick autosave_interval{30 * ticks_per_second};

    /// Gives the record that a snapshot carries for whoever plays.
    using Controller = std::function<Column()>;

    /// The run and the steward must outlive it. `reels_held` is the replay of the save that the run was continued from.
    Chronicle(const Run& run, std::shared_ptr<const Content> content, Steward& steward, Controller controller,
              Reels reels_held = {});
    /// Takes over from that of the same run before its content was reloaded.
    Chronicle(const Run& run, std::shared_ptr<const Content> content, Controller controller, Chronicle& before);

    /// After each step. It saves by itself when that is due, and at a save point.
    void note(std::span<const Command> commands, const Events& events);

    void save();
    /// Saves, and waits to say whether that worked.
    bool suspend();

    /// Ends the run, as abandoned if it is not over, and judges `judge`'s achievements. Nothing is kept after this.
    void settle(const std::shared_ptr<const Content>& judge);
    bool is_settled() const { return settled_; }
    /// Waits for it. Nothing if it could not be written; the steward goes on trying.
    std::optional<Settlement> settlement();

private:
    /// Only tasks touch it, and whoever has waited for them.
    struct Desk {
        std::shared_ptr<const Content> edition;
        std::string content; ///< that, sealed
        Reels reels;         ///< all of them, since another game may end the save that holds the earlier ones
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

/// Records a run straight into a file. Throws Unwritable.
class ReplayWriter {
public:
    ReplayWriter(const Run& run, const Output& file);

    void note(std::span<const Command> commands, const Events& events);
    /// The file appears only now.
    void finish();

private:
    const Run& run_;
    NewFile file_;
    Recorder recorder_;
};

} // namespace totality
