/// A copy of what is unsaved, so that it outlives a crash or a power cut. Each set of folders has a file of its own.
#pragma once

#include "core/background.h"
#include "workshop/workbench.h"

#include <atomic>

namespace totality {

class Lifeboat {
public:
    /// It keeps nothing if `home` is empty.
    Lifeboat(const std::filesystem::path& home, const Workbench& bench);

    /// Throws BadFile, and sets the file aside, if it cannot be read.
    std::vector<Unsaved> recover(const Workbench& bench) const;
    /// Written behind the frame. With none, the file goes.
    void keep(const std::vector<Unsaved>& files, const Workbench& bench);
    /// Whether the last write failed.
    bool is_holed() const { return holed_; }

private:
    std::filesystem::path file_;
    std::atomic<bool> holed_ = false;
    Background writer_;
};

} // namespace totality
