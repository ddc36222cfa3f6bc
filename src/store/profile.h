/// A player's profile: runs suspended and settled, their replays, and what they have earned and bought.
/// Every change is one transaction, so any number of processes may share one, and any may be killed at any moment.
#pragma once

#include "content/renames.h"
#include "protocol/record.h"
#include "store/database.h"

namespace totality {

/// The pieces of a run's replay so far. Laid end to end, they are its file. They are also its ancestry: a run descends
/// from a save if its pieces begin with that save's.
using Reels = std::vector<std::string>;

struct HeldRun {
    std::string snapshot;
    Reels reels;
};

/// Everything here throws BadFile.
class Profile {
public:
    static constexpr int history_length = 200;
    static constexpr int replays_kept = 20;

    /// With no folder, it lasts only as long as this object, and keeps no replays.
    explicit Profile(const std::filesystem::path& folder = {});

    const std::filesystem::path& folder() const { return folder_; }
    const std::string& name() const { return database_.name(); }

    /// In the ids that the profile has.
    Career career();
    /// Follows the content's renames, and gives the career in the content's ids.
    Career career(const Content& content);
    /// The latest first, and then any older whose replay is kept.
    std::vector<RunRecord> history();
    /// Every save: the latest run's first, and of one run's, the furthest first.
    std::vector<RunRecord> suspended();

    /// Replaces the save that the run descends from, or else adds another. `played` is the run's own content.
    void suspend(const RunRecord& record, std::string_view snapshot, const Reels& reels, const Content& played);
    /// Both take one of `suspended()`.
    HeldRun held(const RunRecord& save);
    void discard(const RunRecord& save);

    /// Removes the save that the run descends from; its other saves stay. Then pays the run and judges `judge`'s
    /// achievements, unless it has been paid already, or is abandoned while another of its saves has got further.
    Settlement settle(const RunRecord& record, std::span<const Count> counts, const Content& played,
                      const Content& judge, const Reels& reels = {});
    /// Writes the files of settled runs' replays, removes the oldest, and renews the backup. What a kill or a full
    /// disk leaves undone, the next call does.
    void tidy_up();
    void keep_replay(RunId run, bool kept);

    /// The next rank of a keepsake, if there is one and the purse holds its price.
    bool buy(Id<KeepsakeDef> keepsake, const Content& content);
    /// Gives back all that was paid, whatever the prices are now.
    void refund();

    /// Forgets everything, after making a copy whose name it returns. Replay files stay.
    std::filesystem::path reset();

    /// What the player should be told about files that were moved, once; or nothing.
    std::string take_notice() { return std::exchange(notice_, {}); }

private:
    struct Ancestor {
        std::int64_t save;
        std::int64_t reels; ///< how many of the run's it holds
    };

    /// If the file has been moved, removed or replaced, goes on with whatever is now in its place.
    void reopen_if_moved();
    /// One transaction, which gets a revision if it changes anything.
    void write(const std::function<void()>& work);
    std::vector<RunRecord> records(std::string_view which, std::string_view order = "number DESC");
    Career read_career();
    std::optional<Ancestor> ancestor_of(RunId run, const Reels& reels);
    std::int64_t put(const RunRecord& record, const IdMap& ids, const Reels& reels);
    void remove_save(std::int64_t save);
    std::vector<std::string> award(RunId run, std::span<const Count> counts, const Content& judge);
    void file_replays();

    std::filesystem::path folder_;
    Database database_;
    std::string notice_;
};

} // namespace totality
