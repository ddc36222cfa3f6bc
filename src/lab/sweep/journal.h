/// A sweep's folder. `sweep.toml` is its manifest, and `journal.txt` has a line for each run as it ends, so an
/// interruption loses only the runs that were under way. Everything else there is made from those two. However a
/// process ends, all the files there are of one sweep.
#pragma once

#include "core/hash.h"
#include "lab/sweep/result.h"
#include <filesystem>
#include <functional>
#include <map>
#include <memory>

namespace totality {

constexpr const char* runs_table_name = "runs.csv";
constexpr const char* timeline_table_name = "timeline.csv";
constexpr const char* report_page_name = "report.html";

class Journal {
public:
    /// For reading. Throws BadFile.
    explicit Journal(std::filesystem::path folder);
    /// For adding to, which locks the folder. It goes on with what the folder holds if that is the same sweep, and
    /// otherwise throws BadFile; unless it is to begin `afresh`, which replaces any manifest, journal and tables.
    Journal(std::filesystem::path folder, Manifest manifest, bool afresh);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();

    const std::filesystem::path& folder() const { return folder_; }
    const Manifest& manifest() const { return manifest_; }
    int size() const { return static_cast<int>(places_.size()); }
    /// How many runs the folder held before it began afresh.
    std::ptrdiff_t discarded() const { return discarded_; }
    /// The runs of its shard that it lacks.
    std::vector<int> missing() const;

    /// The run is on the disk when this returns. Throws Unwritable, and may then be called again.
    void add(const RunResult& result);
    /// Likewise, for each of a shard's runs that this lacks.
    void add_missing_from(const Journal& shard);
    /// In order of run, one in memory at a time. Throws BadFile if the journal has been replaced since it was opened.
    void each(const std::function<void(const RunResult&)>& visit) const;

private:
    /// The one for adding to begins with this, so that if it throws, the destructor still lets go of the lock.
    Journal(std::filesystem::path folder, Manifest manifest);

    struct Line {
        std::size_t offset = 0;
        std::size_t hash = 0;
    };

    void require_same_sweep() const;
    void lock();
    void find_places();
    void discard_runs();
    std::string setup_hash(int run) const;
    void append(RunResult result);
    void require_written(bool worked) const;

    std::filesystem::path folder_;
    Manifest manifest_;
    std::vector<Hash> arm_hashes_;
    std::map<int, Line> places_; ///< in the file, by run
    std::size_t length_ = 0;     ///< of its whole lines
    std::ptrdiff_t discarded_ = 0;
    int descriptor_ = -1;
};

/// Joins shards in a folder of their own. Throws BadFile, which names every one that is missing, repeated, unfinished
/// or of another sweep. The folder stays locked while the result lives.
std::unique_ptr<Journal> merge_shards(std::span<const std::filesystem::path> shards, const std::filesystem::path& into,
                                      bool afresh);

} // namespace totality
