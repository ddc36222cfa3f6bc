/// Watches the content folders for changed files, and rereads them in a background job.
#pragma once

#include "content/loading/load_content.h"
#include "core/hash.h"
#include "platform/jobs.h"

namespace totality {

class FolderWatcher {
public:
    struct ScanResult {
        std::vector<ContentPack> packs;
        Diagnostics diagnostics; ///< from finding and parsing the files
    };

    /// The files' current state counts as already read.
    explicit FolderWatcher(std::vector<std::filesystem::path> folders);

    /// Call every frame. It never waits, and returns a result once per change.
    std::optional<ScanResult> poll();
    ScanResult read_now() const;

private:
    struct PollResult {
        Hash fingerprint;
        std::optional<ScanResult> scan;
    };

    void start_poll();

    std::vector<std::filesystem::path> folders_;
    Hash fingerprint_;         ///< of the files as they were last read
    bool has_changed_ = false; ///< so the next poll rereads the files
    std::chrono::steady_clock::time_point next_poll_at_;
    std::shared_ptr<PollResult> pending_; ///< shared with the job, so that the watcher can be moved while it runs
    JobQueue jobs_;
};

} // namespace totality
