/// A player's profile: runs suspended and settled, their replays, and what they have earned and bought.
/// Every change is one transaction, so any number of processes may share one, and any may be killed at any moment.
#pragma once

#include "content/career.h"
#include "protocol/record.h"
#include "store/database.h"

namespace totality {

/// The pieces of a run's replay that the profile does not yet hold. Laid end to end, all of them are its file.
struct Reels {
    int first = 0;
    std::vector<std::string> pieces;
};

struct HeldRun {
    std::string snapshot;
    int reels = 0;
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

    Career career();
    /// The latest first, and then any older whose replay is kept.
    std::vector<RunRecord> history();
    /// The latest first.
    std::vector<RunRecord> suspended();

    /// Refuses a run that another process has taken further, or has ended.
    void suspend(const RunRecord& record, std::string_view snapshot, const Reels& reels);
    HeldRun held(RunId run);
    /// Forgets a suspended run.
    void discard(RunId run);

    /// Ends a run, and judges `content`'s achievements. A second time, it changes nothing.
    Settlement settle(const RunRecord& record, std::span<const Count> counts, const Content& content,
                      const Reels& reels = {});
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

private:
    std::vector<RunRecord> records(const char* which);
    std::filesystem::path replay_file(std::int64_t date, std::int64_t run) const;
    Career read_career();
    void put(const RunRecord& record);
    bool add_reels(RunId run, const Reels& reels);
    std::vector<std::string> award(RunId run, std::span<const Count> counts, const Content& content);
    void file_replays();

    std::filesystem::path folder_;
    Database database_;
};

} // namespace totality
