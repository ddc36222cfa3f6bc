/// The player's profile: suspended and finished runs, their replays, and what the player has earned and bought. Every
/// change is one transaction, so any number of processes may share a profile, and any may be killed at any time.
#pragma once

#include "content/loading/renamed_ids.h"
#include "content/translation/message.h"
#include "protocol/run_record.h"
#include "schema/asset_data.h"
#include "store/database.h"
#include <set>

namespace totality {

/// The serialized chunks of a run's replay so far. Concatenated, they form the replay file. They also define ancestry:
/// a run descends from a save if its chunks start with that save's chunks.
using EncodedChunks = std::vector<std::string>;

class ImportedProfile;

struct SavedRun {
    std::string snapshot;
    EncodedChunks chunks;
};

struct ExportedReplay {
    std::int64_t save; ///< as in its `RunRecord`
    std::string bytes;
};

/// Every member throws `FileError` on failure.
class Profile {
public:
    static constexpr int max_history = 200;
    static constexpr int max_replays = 20;

    /// With no folder, the profile is held in memory and stores no replays.
    explicit Profile(const std::filesystem::path& folder = {});

    const std::filesystem::path& folder() const { return folder_; }
    const std::string& name() const { return database_.name(); }

    /// Uses the ids as stored in the profile.
    MetaProgress meta_progress();
    /// Applies the content's renames, and returns the progress in the content's ids.
    MetaProgress meta_progress(const Content& content);
    /// Finished runs, newest first, followed by any older runs whose replay is marked as kept.
    std::vector<RunRecord> history();
    /// Every save, most recent run first. The saves of one run are ordered furthest first.
    std::vector<RunRecord> suspended_runs();

    /// Replaces the save that the run descends from, or else adds a new one. `run_content` is the run's own content.
    void suspend(const RunRecord& record, std::string_view snapshot, const EncodedChunks& chunks,
                 const Content& run_content, std::span<const Id<MetaUpgradeDef>> used_up = {});
    /// Both take a record returned by `suspended_runs()`.
    SavedRun load_save(const RunRecord& save);
    void discard(const RunRecord& save);

    /// Removes the save that the run descends from, and leaves its other saves. Then grants the run's rewards and
    /// evaluates the achievements of `current_content`. Grants nothing if the run was already rewarded, or if it is
    /// abandoned while another of its saves has got further.
    RunRewards finalize_run(const RunRecord& record, std::span<const StatCounter> counts, const Content& run_content,
                            const Content& current_content, const EncodedChunks& chunks = {},
                            const VariableChanges& variables = {});
    /// Keeps the assets of content that a run has used, and is about to replace.
    void keep_assets(RunId run, const Content& content);

    /// Writes the replay files of finished runs, deletes the oldest, and refreshes the backup. The next call completes
    /// whatever a kill or a full disk interrupted.
    void run_maintenance();
    void keep_replay(RunId run, bool kept);

    /// Buys the next rank of a meta upgrade, if there is one and the player can afford it.
    /// Refuses, with a notice, if the price is no longer `shown_price`, as after a purchase in another window.
    bool buy(Id<MetaUpgradeDef> upgrade, const Content& content, std::optional<std::int64_t> shown_price = {});
    /// Refunds every purchase at the price paid, regardless of current prices.
    void refund();

    /// Copies the profile, erases it, and returns the copy's path. Replay files are not deleted.
    std::filesystem::path reset();

    /// Likewise, but then takes everything in the other profile.
    std::filesystem::path replace_with(const ImportedProfile& imported);
    /// A file that `ImportedProfile` reads. It has the suspended runs, and these replays of finished ones.
    std::string serialize(std::span<const ExportedReplay> replays);

    /// Returns and clears the pending message for the player, such as that a file was moved. Empty if there is none.
    Message take_notice() { return std::exchange(notice_, {}); }

private:
    struct Ancestor {
        std::int64_t save;
        std::int64_t chunk_count; ///< how many of the run's chunks this save holds
    };

    /// If the file has been moved, removed or replaced, opens whatever is now at its path.
    void reopen_if_moved();
    /// Runs `work` in one transaction, and adds a revision if anything changed.
    void write_transaction(const std::function<void()>& work);
    std::vector<RunRecord> query_records(std::string_view where, std::string_view order = "number DESC");
    MetaProgress read_meta_progress();
    std::optional<Ancestor> ancestor_of(RunId run, const EncodedChunks& chunks);
    std::int64_t write_save(const RunRecord& record, const IdMap& ids, const EncodedChunks& chunks);
    /// Another game may still be playing a run that is abandoned, so what the latest ones added is remembered.
    void remember_abandoned_run(RunId run, std::span<const StatCounter> counts);
    /// Takes back the abandonment that is recorded as `save`. Returns the coins that it had paid.
    std::int64_t retract_abandoned_run(RunId run, std::int64_t save);
    void remove_save(std::int64_t save);
    std::vector<std::string> award_achievements(RunId run, std::span<const StatCounter> counts,
                                                const Content& current_content);
    /// Its price is then no longer refunded.
    void use_up_purchase(const std::string& id, RunId run);
    void write_replay_files();
    // In profile_assets.cpp. `asset_uses` says which runs use which of the files in the asset store.
    void store_assets(RunId run, const Content& content);
    std::vector<AssetData> assets_of(RunId run);
    void remove_unused_assets();
    /// For a copy of the profile that is never removed. Such a use has the run 0.
    void pin_assets();
    /// Returns the copy's path.
    std::filesystem::path copy_and_erase(std::string_view copy_name);

    std::filesystem::path folder_;
    Database database_;
    Message notice_;
    std::set<std::uint64_t> verified_assets_; ///< digests
};

} // namespace totality
