#include "workshop/csv_exporter.h"

#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

using testing::EndsWith;

TEST(CsvExports, ReplaceOnlyAnUneditedExport) {
    const TestFolder folder;
    const std::filesystem::path file = folder.path / "t.csv";
    CsvExporter exporter;
    for (const char* table : {"id,xp\nrat,1\n", "id,xp\nrat,2\n"}) exporter.write(file, table, Overwrite::same_kind);
    EXPECT_THAT(folder.read("t.csv"), EndsWith("rat,2\n"));

    folder.write("t.csv", "id,xp\nrat,7\n");
    EXPECT_THAT(thrown_message_of([&] { exporter.write(file, "id,xp\nrat,3\n", Overwrite::same_kind); }),
                testing::HasSubstr("left as it is"));
    EXPECT_THAT(folder.read("t.csv"), EndsWith("rat,7\n"));
    exporter.write(file, "id,xp\nrat,3\n", Overwrite::anything);
    EXPECT_THAT(folder.read("t.csv"), EndsWith("rat,3\n"));
}

} // namespace
} // namespace totality
