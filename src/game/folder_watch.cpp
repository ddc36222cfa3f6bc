#include "game/folder_watch.h"

#include "schema/toml.h"

#include <sys/stat.h>

#include <thread>

namespace totality {
namespace {

using namespace std::chrono_literals;

constexpr auto between_looks = 200ms;
/// An editor may save in several writes.
constexpr auto settling_time = 30ms;

/// Hashes the name, size and change time of every non-hidden file. Polling is simple, misses no new folder, and works
/// on any file system.
Hash stamp_of(std::span<const std::filesystem::path> folders) {
    Hash stamp;
    for (const std::filesystem::path& folder : folders) {
        std::error_code gone;
        for (std::filesystem::recursive_directory_iterator
                 entry{folder, std::filesystem::directory_options::skip_permission_denied, gone},
             end;
             !gone && entry != end; entry.increment(gone)) {
            const std::string& name = entry->path().native();
            struct stat status {};
            if (name[name.rfind('/') + 1] == '.' || entry.depth() > deepest_nesting)
                entry.disable_recursion_pending();
            else if (stat(name.c_str(), &status) == 0 && !S_ISDIR(status.st_mode)) {
                Hash one;
                one.add(name.data(), name.size());
                for (const auto figure : {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
                    one.add(figure);
                stamp.value += one.value;
            }
        }
    }
    return stamp;
}

FolderWatch::Reading reading_of(std::span<const std::filesystem::path> folders) {
    FolderWatch::Reading reading;
    reading.layers = read_layers(folders, reading.diagnostics);
    return reading;
}

} // namespace

FolderWatch::FolderWatch(std::vector<std::filesystem::path> folders)
    : folders_(std::move(folders)), stamp_(stamp_of(folders_)) {}

FolderWatch::Reading FolderWatch::read_now() const {
    return reading_of(folders_);
}

std::optional<FolderWatch::Reading> FolderWatch::poll() {
    const auto now = std::chrono::steady_clock::now();
    if (!look_.valid() && now >= next_look_) {
        look_ = std::async(std::launch::async, [folders = folders_, known = stamp_]() -> Look {
            if (stamp_of(folders) == known) return {known};
            std::this_thread::sleep_for(settling_time);
            return {stamp_of(folders), reading_of(folders)};
        });
        next_look_ = now + between_looks;
    }
    if (!look_.valid() || look_.wait_for(0s) != std::future_status::ready) return std::nullopt;
    Look look = look_.get();
    stamp_ = look.stamp;
    return std::move(look.reading);
}

} // namespace totality
