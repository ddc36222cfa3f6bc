/// A sweep's folder. `sweep.toml` is its manifest, and `journal.txt` has a line for each run as it ends, so an
/// interruption loses only the runs that were under way. Everything else there is made from those two.
#pragma once

#include "lab/sweep/result.h"
#include <filesystem>
#include <functional>
#include <map>

namespace totality {

class Journal {
public:
    /// For reading. Throws BadFile.
    explicit Journal(std::filesystem::path folder);
    /// For adding to. It goes on with what the folder holds if that is the same sweep, with as many runs or fewer, and
    /// otherwise throws BadFile; unless it is to begin `afresh`.
    Journal(std::filesystem::path folder, Manifest manifest, bool afresh);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();

    const std::filesystem::path& folder() const { return folder_; }
    const Manifest& manifest() const { return manifest_; }
    int size() const { return static_cast<int>(places_.size()); }
    /// The runs of its shard that it lacks.
    std::vector<int> missing() const;

    /// Throws Unwritable, and may then be called again.
    void add(const RunResult& result);
    /// In order of run, one in memory at a time.
    void each(const std::function<void(const RunResult&)>& visit) const;

private:
    /// The one for adding to begins with this, so that if it throws, the destructor still lets go of the lock.
    Journal(std::filesystem::path folder, Manifest manifest);

    void find_places();

    std::filesystem::path folder_;
    Manifest manifest_;
    std::map<int, std::size_t> places_; ///< in the file, by run
    std::size_t length_ = 0;            ///< of its whole lines
    int descriptor_ = -1;
};

/// Joins shards in a folder of their own. Throws BadFile, which names every one that is missing, repeated, unfinished
/// or of another sweep.
void merge_shards(std::span<const std::filesystem::path> shards, const std::filesystem::path& into);

} // namespace totality
