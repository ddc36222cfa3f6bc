/// Watches the content folders for changed files, and rereads them on a background thread.
#pragma once

#include "content/load.h"
#include "core/hash.h"

#include <chrono>
#include <future>

namespace totality {

class FolderWatch {
public:
    struct Reading {
        std::vector<Layer> layers;
        Diagnostics diagnostics; ///< from finding and parsing the files
    };

    /// The files' current state counts as already read.
    explicit FolderWatch(std::vector<std::filesystem::path> folders);

    /// Call every frame. Returns a result once per change.
    std::optional<Reading> poll();
    Reading read_now() const;

private:
    struct Look {
        Hash stamp;
        std::optional<Reading> reading;
    };

    std::vector<std::filesystem::path> folders_;
    Hash stamp_;
    std::chrono::steady_clock::time_point next_look_;
    std::future<Look> look_;
};

} // namespace totality
