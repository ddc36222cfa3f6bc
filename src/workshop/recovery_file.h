/// A copy of a workshop's unsaved work, so that it outlives a crash or a power cut. Each workshop has its own file, and
/// holds a lock beside it while it runs. A file whose lock is free was left by one that ended badly.
#pragma once

#include "core/background.h"
#include "platform/file_lock.h"
#include "workshop/workbench.h"

#include <atomic>

namespace totality {

struct Recovered {
    std::vector<Unsaved> files;
    /// Another workshop's work on the same files was found too, and is left for the next to open.
    bool more_remains = false;
    std::string error; ///< about a file that cannot be read, which has been set aside
};

class RecoveryFile {
public:
    /// It keeps nothing if `home` is empty.
    explicit RecoveryFile(const std::filesystem::path& home);
    ~RecoveryFile();

    /// Takes over the work that ended workshops left in the bench's mods, the newest first.
    Recovered recover(const Workbench& bench);
    /// Written behind the frame. With no files, the copy is removed.
    void keep(const std::vector<Unsaved>& files, const Workbench& bench);
    /// Whether the last write failed.
    bool write_failed() const { return write_failed_; }

private:
    std::filesystem::path file_;
    std::optional<FileLock> lock_; ///< taken with the first write
    std::atomic<bool> write_failed_ = false;
    Background writer_;
};

} // namespace totality
