#include "game/folder_watcher.h"

#include "platform/file_info.h"
#include "schema/toml.h"

namespace totality {
namespace {

using namespace std::chrono_literals;

constexpr auto folder_poll_interval = 200ms;
/// An editor may save in several writes.
constexpr auto folder_debounce_delay = 30ms;

/// Hashes the name and stamp of every non-hidden file, one file a step. Polling is simple, misses no new folder, and
/// works on any file system.
class FolderFingerprinter {
public:
    explicit FolderFingerprinter(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {}

    JobStatus step() {
        std::error_code error;
        if (entry_ != end(entry_)) {
            add_entry();
            entry_.increment(error);
        } else if (next_folder_ < folders_.size()) {
            add_file(folders_[next_folder_]); // a mod may be a zip
            entry_ = {folders_[next_folder_++], std::filesystem::directory_options::skip_permission_denied, error};
        } else {
            return JobStatus::done;
        }
        if (error) entry_ = {};
        return JobStatus::unfinished;
    }

    Hash fingerprint() const { return fingerprint_; }

private:
    void add_entry() {
        const std::filesystem::path& path = entry_->path();
        if (path.filename().native().front() == '.' || entry_.depth() > max_nesting_depth)
            return entry_.disable_recursion_pending();
        add_file(path);
    }

    void add_file(const std::filesystem::path& path) {
        const std::optional<FileStamp> stamp = file_stamp(path);
        if (!stamp) return;
        const std::string name = path.string();
        Hash one;
        one.add(name.data(), name.size());
        one.add(static_cast<std::uint64_t>(stamp->size));
        one.add(stamp->change_id);
        fingerprint_.value += one.value; // a sum, because the order of a folder's entries is unspecified
    }

    std::vector<std::filesystem::path> folders_;
    std::size_t next_folder_ = 0;
    std::filesystem::recursive_directory_iterator entry_;
    Hash fingerprint_;
};

FolderWatcher::ScanResult scan_content_folders(std::span<const std::filesystem::path> folders) {
    FolderWatcher::ScanResult scan;
    scan.packs = read_content_packs(folders, scan.diagnostics);
    return scan;
}

} // namespace

FolderWatcher::FolderWatcher(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {
    FolderFingerprinter files{folders_};
    while (files.step() == JobStatus::unfinished) {
    }
    fingerprint_ = files.fingerprint();
}

FolderWatcher::ScanResult FolderWatcher::read_now() const {
    return scan_content_folders(folders_);
}

/// The fingerprint is taken before the files are read, so that a change during the reading is seen by the next poll.
void FolderWatcher::start_poll() {
    pending_ = std::make_shared<PollResult>();
    jobs_.post_steps([result = pending_, files = FolderFingerprinter{folders_}]() mutable {
        const JobStatus status = files.step();
        result->fingerprint = files.fingerprint();
        return status;
    });
    if (has_changed_)
        jobs_.post([result = pending_, folders = folders_] { result->scan = scan_content_folders(folders); });
}

std::optional<FolderWatcher::ScanResult> FolderWatcher::poll() {
    const auto now = std::chrono::steady_clock::now();
    if (!pending_ && now >= next_poll_at_) {
        start_poll();
        next_poll_at_ = now + folder_poll_interval;
    }
    if (!pending_ || !jobs_.poll()) return std::nullopt;
    const std::shared_ptr<PollResult> result = std::exchange(pending_, nullptr);
    if (result->scan) fingerprint_ = result->fingerprint;
    has_changed_ = result->fingerprint != fingerprint_;
    if (has_changed_) next_poll_at_ = now + folder_debounce_delay;
    return std::move(result->scan);
}

} // namespace totality
