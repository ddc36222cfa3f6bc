#include "workshop/text_merge.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(TextMerge, KeepsChangesToDifferentLinesAndCommentsToo) {
    EXPECT_EQ(
        merge_texts("a = 1\nb = 2\nc = 3\nd = 4\n", "# mine\na = 1\nb = 2\nc = 3\n", "a = 1\nb = 5\nc = 3\nd = 4\n"),
        "# mine\na = 1\nb = 5\nc = 3\n");
}

TEST(TextMerge, KeepsLinesThatBothAddAtTheEndOfAFileWithNoLastLineFeed) {
    EXPECT_EQ(merge_texts("a = 1", "a = 1\nb = 2 # mine", "a = 1\nc = 3\n"), "a = 1\nb = 2 # mine\nc = 3\n");
}

TEST(TextMerge, DoesNotMoveAKeyUnderTheOtherSidesNewTable) {
    EXPECT_EQ(merge_texts("a = 1\n", "a = 1\n[t] # mine\nb = 2\n", "a = 1\nc = 3\n"),
              "a = 1\nc = 3\n[t] # mine\nb = 2\n");
}

TEST(TextMerge, KeepsALineThatIsHalfTyped) {
    EXPECT_EQ(merge_texts("a = 1\n", "b = \na = 1\n", "a = 1\nc = 3\n"), "b = \na = 1\nc = 3\n");
}

TEST(TextMerge, TwoValuesForOneKeyConflictAsDoesARemovedFile) {
    EXPECT_FALSE(merge_texts("a = 1\n", "a = 2\n", "a = 3\n"));
    EXPECT_FALSE(merge_texts("a = 1\n", "b = 2 # mine\na = 1\n", "a = 1\nb = 3\n"));
    EXPECT_FALSE(merge_texts("a = 1\n", "a = 2\n", std::nullopt));
}

TEST(TextMerge, PreferringMineWinsOnlyTheConflicts) {
    EXPECT_EQ(merge_preferring_mine("a = 1\nb = 1\n", "a = 2\nb = 1\n", "a = 3\nb = 4\n# theirs\n"),
              "a = 2\nb = 4\n# theirs\n");
    EXPECT_EQ(merge_preferring_mine("a = 1\n", "a = 2\n", std::nullopt), "a = 2\n");
}

} // namespace
} // namespace totality
