/// Reads and writes a sweep's folder. `sweep.toml` is the manifest, and `journal.txt` gains a line as each run ends, so
/// an interruption loses only the runs in progress. The other files are generated from those two. However a process
/// ends, all files in the folder belong to the same sweep.
#pragma once

#include "core/hash.h"
#include "lab/sweep/result.h"
#include "platform/append_file.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>

namespace totality {

constexpr const char* runs_table_name = "runs.csv";
constexpr const char* timeline_table_name = "timeline.csv";
constexpr const char* report_page_name = "report.html";

class Journal {
public:
    /// Opens for reading. Throws `FileError`.
    explicit Journal(std::filesystem::path folder);
    /// Opens for appending, and locks the folder. Resumes if the folder holds the same sweep, and throws `FileError` if
    /// it holds another. With `afresh`, replaces any existing manifest, journal and reports instead.
    Journal(std::filesystem::path folder, Manifest manifest, bool afresh);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    const Manifest& manifest() const { return manifest_; }
    int size() const { return static_cast<int>(lines_.size()); }
    /// The number of runs that a fresh start discarded.
    std::ptrdiff_t discarded() const { return discarded_; }
    /// The runs of this shard that have not been played yet.
    std::vector<int> missing() const;

    /// The run is on disk when this returns. Throws `WriteError`, after which the call may be retried.
    void add(const RunResult& result);
    /// Adds each of the shard's runs that is missing here, with the same guarantees as `add`.
    void add_missing_from(const Journal& shard);
    /// Visits results in run order, loading one at a time. Throws `FileError` if the journal was replaced after it was
    /// opened.
    void each(const std::function<void(const RunResult&)>& visit) const;

private:
    struct Line {
        std::size_t offset = 0;
        std::size_t hash = 0;
    };

    void require_same_sweep() const;
    void lock();
    void index_lines();
    void discard_runs();
    std::string setup_hash(int run) const;
    void append(RunResult result);

    std::filesystem::path folder_;
    Manifest manifest_;
    std::vector<Hash> arm_hashes_;
    std::map<int, Line> lines_; ///< by run number
    std::size_t length_ = 0;    ///< bytes in complete lines
    std::ptrdiff_t discarded_ = 0;
    std::optional<AppendFile> file_; ///< empty if opened for reading
};

/// Whether a sweep has been started in the folder.
bool has_sweep(const std::filesystem::path& folder);

/// Merges shards into a separate folder, which stays locked while the result lives. Throws `FileError`, listing every
/// shard that is missing, repeated, unfinished or from another sweep.
std::unique_ptr<Journal> merge_shards(std::span<const std::filesystem::path> shards, const std::filesystem::path& into,
                                      bool afresh);

} // namespace totality
