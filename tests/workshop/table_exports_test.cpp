#include "workshop/table_exports.h"

#include "support/folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

using testing::EndsWith;

TEST(CsvExports, ReplaceOnlyAnUneditedExport) {
    const TestFolder folder;
    const std::filesystem::path file = folder.path / "t.csv";
    TableExports exports;
    for (const char* table : {"id,xp\nrat,1\n", "id,xp\nrat,2\n"}) exports.write(file, table, Overwrite::own_kind);
    EXPECT_THAT(folder.read("t.csv"), EndsWith("rat,2\n"));

    folder.write("t.csv", "id,xp\nrat,7\n");
    EXPECT_THAT(refusal_of([&] { exports.write(file, "id,xp\nrat,3\n", Overwrite::own_kind); }),
                testing::HasSubstr("left as it is"));
    EXPECT_THAT(folder.read("t.csv"), EndsWith("rat,7\n"));
    exports.write(file, "id,xp\nrat,3\n", Overwrite::anything);
    EXPECT_THAT(folder.read("t.csv"), EndsWith("rat,3\n"));
}

} // namespace
} // namespace totality
