/// Watches the content folders for changed files, and rereads them on a background thread.
#pragma once

#include "content/loading/load_content.h"
#include "core/hash.h"

#include <chrono>
#include <future>

namespace totality {

class FolderWatcher {
public:
    struct ScanResult {
        std::vector<ContentPack> packs;
        Diagnostics diagnostics; ///< from finding and parsing the files
    };

    /// The files' current state counts as already read.
    explicit FolderWatcher(std::vector<std::filesystem::path> folders);

    /// Call every frame. Returns a result once per change.
    std::optional<ScanResult> poll();
    ScanResult read_now() const;

private:
    struct PollResult {
        Hash fingerprint;
        std::optional<ScanResult> scan;
    };

    std::vector<std::filesystem::path> folders_;
    Hash fingerprint_;
    std::chrono::steady_clock::time_point next_poll_at_;
    std::future<PollResult> pending_poll_;
};

} // namespace totality
