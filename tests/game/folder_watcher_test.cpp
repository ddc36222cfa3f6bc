#include "game/folder_watcher.h"
#include "support/inline_jobs.h"
#include "support/test_folder.h"

#include <gtest/gtest.h>
#include <thread>

namespace totality {
namespace {

/// Polls for half a second, which is more than two polling intervals, and longer if it awaits a result.
std::vector<FolderWatcher::ScanResult> scans_from(FolderWatcher& watcher, bool pumps, std::size_t awaited) {
    std::vector<FolderWatcher::ScanResult> scans;
    for (int frame = 0; frame < (scans.size() < awaited ? 3000 : 50); ++frame) {
        if (std::optional<FolderWatcher::ScanResult> scan = watcher.poll()) scans.push_back(std::move(*scan));
        if (pumps) InlineJobs::pump_one_step();
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return scans;
}

TEST(FolderWatcher, InlineItReportsEachChangeOnceAndIgnoresHiddenFiles) {
    const InlineJobs inline_jobs;
    const TestFolder folder;
    folder.write("mod/enemies/imp.toml", "health = 1");
    FolderWatcher watcher{{folder.path / "mod"}};
    folder.write("mod/.git/index", "changed");
    EXPECT_TRUE(scans_from(watcher, true, 0).empty());

    folder.write("mod/enemies/mite.toml", "health = 2");
    EXPECT_TRUE(scans_from(watcher, false, 0).empty()) << "nothing pumped the job";
    const std::vector<FolderWatcher::ScanResult> scans = scans_from(watcher, true, 1);
    ASSERT_EQ(scans.size(), 1);
    EXPECT_EQ(scans.front().packs.at(0).sources.size(), 2);
    EXPECT_TRUE(scans_from(watcher, true, 0).empty());
}

} // namespace
} // namespace totality
