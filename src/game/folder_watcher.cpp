#include "game/folder_watcher.h"

#include "schema/toml.h"

#include <sys/stat.h>

#include <thread>

namespace totality {
namespace {

using namespace std::chrono_literals;

constexpr auto folder_poll_interval = 200ms;
/// An editor may save in several writes.
constexpr auto folder_debounce_delay = 30ms;

/// Hashes the name, size and change time of every non-hidden file. Polling is simple, misses no new folder, and works
/// on any file system.
Hash folder_fingerprint(std::span<const std::filesystem::path> folders) {
    Hash fingerprint;
    for (const std::filesystem::path& folder : folders) {
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator
                 entry{folder, std::filesystem::directory_options::skip_permission_denied, error},
             end;
             !error && entry != end; entry.increment(error)) {
            const std::string& name = entry->path().native();
            struct stat status {};
            if (name[name.rfind('/') + 1] == '.' || entry.depth() > max_nesting_depth)
                entry.disable_recursion_pending();
            else if (stat(name.c_str(), &status) == 0 && !S_ISDIR(status.st_mode)) {
                Hash one;
                one.add(name.data(), name.size());
                for (const auto attribute : {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
                    one.add(attribute);
                fingerprint.value += one.value;
            }
        }
    }
    return fingerprint;
}

FolderWatcher::ScanResult scan_content_folders(std::span<const std::filesystem::path> folders) {
    FolderWatcher::ScanResult scan;
    scan.packs = read_content_packs(folders, scan.diagnostics);
    return scan;
}

} // namespace

FolderWatcher::FolderWatcher(std::vector<std::filesystem::path> folders)
    : folders_(std::move(folders)), fingerprint_(folder_fingerprint(folders_)) {}

FolderWatcher::ScanResult FolderWatcher::read_now() const {
    return scan_content_folders(folders_);
}

std::optional<FolderWatcher::ScanResult> FolderWatcher::poll() {
    const auto now = std::chrono::steady_clock::now();
    if (!pending_poll_.valid() && now >= next_poll_at_) {
        pending_poll_ = std::async(std::launch::async, [folders = folders_, known = fingerprint_]() -> PollResult {
            if (folder_fingerprint(folders) == known) return {known};
            std::this_thread::sleep_for(folder_debounce_delay);
            return {folder_fingerprint(folders), scan_content_folders(folders)};
        });
        next_poll_at_ = now + folder_poll_interval;
    }
    if (!pending_poll_.valid() || pending_poll_.wait_for(0s) != std::future_status::ready) return std::nullopt;
    PollResult result = pending_poll_.get();
    fingerprint_ = result.fingerprint;
    return std::move(result.scan);
}

} // namespace totality
