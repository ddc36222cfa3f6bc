/// Notices a saved file in the content's folders, and reads them again without holding up a frame.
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
        Diagnostics diagnostics; ///< of finding and parsing the files
    };

    /// What is there now counts as read.
    explicit FolderWatch(std::vector<std::filesystem::path> folders);

    /// For every frame. Gives a reading once for each change.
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
