#include "platform/file_info.h"
#include "support/test_folder.h"

#include <gtest/gtest.h>
#include <thread>

namespace totality {
namespace {

TEST(FileStamps, ShowAChangeThatKeepsTheSizeAndTheModificationTime) {
    const TestFolder folder;
    const std::filesystem::path file = folder.path / "note";
    folder.write("note", "one");
    const FileStamp before = file_stamp(file).value();
    const auto written_at = last_write_time(file);
    std::this_thread::sleep_for(std::chrono::milliseconds{30}); // longer than the kernel's clock tick
    folder.write("note", "two");
    last_write_time(file, written_at);

    const FileStamp after = file_stamp(file).value();
    EXPECT_EQ(after.size, 3);
    EXPECT_EQ(after.modified_at, before.modified_at);
    EXPECT_NE(after.change_id, before.change_id);
    EXPECT_FALSE(file_stamp(folder.path) || file_stamp(folder.path / "missing"));
}

} // namespace
} // namespace totality
