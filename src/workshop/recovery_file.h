/// Autosaves a workshop's unsaved edits, so that they survive a crash or a power cut. Each workshop has its own file,
/// and holds a lock beside it while it runs. An unlocked file was left by a workshop that did not exit cleanly.
#pragma once

#include "platform/file_lock.h"
#include "platform/jobs.h"
#include "workshop/document.h"

#include <atomic>
#include <mutex>

namespace totality {

struct Recovered {
    std::vector<UnsavedFile> files;
    /// Another recovery file has edits to the same files. It is left for the next workshop that opens.
    bool more_remains = false;
    std::string error; ///< describes an unreadable recovery file, which has been renamed
};

class RecoveryFile {
public:
    /// Writes nothing if `home` is empty.
    explicit RecoveryFile(const std::filesystem::path& home);
    ~RecoveryFile();

    /// Takes over the edits that crashed workshops left for the document's mods, newest first.
    Recovered recover(const ContentDocument& document);
    /// Writes in a background job, and replaces any earlier write that has not begun. An empty list removes the file.
    void write(const std::vector<UnsavedFile>& files, const ContentDocument& document);
    /// Whether the last write failed.
    bool write_failed() const { return write_failed_; }

private:
    void write_pending();

    std::filesystem::path file_;
    std::optional<FileLock> lock_; ///< acquired on the first write
    std::atomic<bool> write_failed_ = false;
    std::mutex pending_mutex_;
    std::optional<FileText> pending_; ///< what the queued job will write; empty if none is queued
    JobQueue writer_;
};

} // namespace totality
