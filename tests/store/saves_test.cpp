/// A save replaces only the save that it descends from, and a run is rewarded once however many saves it has.
#include "store/profile.h"
#include "support/folder.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;

/// Each letter of a `line` is one replay chunk and one tick.
struct Saves : testing::Test {
    static Reels reels_of(const std::string& line) {
        Reels reels;
        for (const char letter : line) reels.emplace_back(1, letter);
        return reels;
    }
    static RunRecord record_at(const std::string& line, Ending outcome, RunId run = {1}) {
        return {.run = run, .outcome = outcome, .ticks = {static_cast<int>(line.size())}, .coins = std::ssize(line)};
    }

    void save(const std::string& line, RunId run = {1}) {
        profile.suspend(record_at(line, Ending::running, run), line, reels_of(line), content);
    }
    Settlement end(const std::string& line, Ending outcome) {
        return profile.settle(record_at(line, outcome), {}, content, content, reels_of(line));
    }
    std::vector<std::string> lines() {
        std::vector<std::string> found;
        for (const RunRecord& record : profile.suspended()) {
            const HeldRun held = profile.held(record);
            EXPECT_EQ(held.reels, reels_of(held.snapshot));
            found.push_back(held.snapshot);
        }
        return found;
    }

    TestFolder folder;
    Content content = test_content();
    Profile profile{folder.path};
};

TEST_F(Saves, TwoProcessesThatContinueOneRunKeepSeparateSaves) {
    for (const char* line : {"a", "ab", "ax", "abc", "axyz", "axyz"}) save(line);
    EXPECT_THAT(lines(), ElementsAre("axyz", "abc"));
}

TEST_F(Saves, ARunIsKeptWhenTheProfileIsMovedOrReplacedUnderIt) {
    const auto on_disk = [&] { return Profile{folder.path}.suspended().at(0).ticks.count; };
    save("a");
    std::filesystem::rename(folder.path / "profile.db", folder.path / "first.db");
    save("ab");
    EXPECT_THAT(profile.take_notice(), testing::HasSubstr("a new profile"));
    EXPECT_EQ(on_disk(), 2);

    profile.tidy_up();
    std::filesystem::remove(folder.path / "profile.db");
    save("abc");
    EXPECT_THAT(profile.take_notice(), testing::HasSubstr("its backup"));
    EXPECT_EQ(on_disk(), 3);

    std::filesystem::rename(folder.path / "first.db", folder.path / "profile.db");
    save("abcd");
    EXPECT_THAT(profile.take_notice(), testing::HasSubstr("was replaced"));
    EXPECT_EQ(on_disk(), 4);
    EXPECT_THAT(lines(), ElementsAre("abcd"));
}

TEST_F(Saves, AnOlderStateNeverReplacesANewerAndTheFurthestIsContinued) {
    save("abcd");
    save("other run", {2});
    save("ab");
    EXPECT_THAT(lines(), ElementsAre("abcd", "ab", "other run"));
    save("abcde");
    EXPECT_THAT(lines(), ElementsAre("abcde", "ab", "other run"));
}

TEST_F(Saves, TheFirstToEndIsRewardedAndTheOtherKeepsItsFullReplay) {
    save("a");
    EXPECT_FALSE(end("ab", Ending::defeat).repeated);
    profile.tidy_up();
    save("axy");
    EXPECT_THAT(lines(), ElementsAre("axy"));
    EXPECT_TRUE(profile.suspended().at(0).paid);
    EXPECT_EQ(profile.suspended().at(0).coins, 0);

    EXPECT_TRUE(end("axyz", Ending::victory).repeated);
    EXPECT_THAT(lines(), ElementsAre());
    EXPECT_EQ(profile.career().coins, 2);
    ASSERT_EQ(profile.history().size(), 1);
    EXPECT_EQ(folder.read(profile.history().front().replay), "ab");
}

TEST_F(Saves, AbandoningOneThatIsBehindForfeitsNothing) {
    save("abcd");
    save("x");
    EXPECT_TRUE(end("xy", Ending::abandoned).deferred);
    EXPECT_THAT(lines(), ElementsAre("abcd"));
    EXPECT_EQ(profile.career().coins, 0);
    EXPECT_FALSE(end("abcde", Ending::abandoned).deferred);
    EXPECT_EQ(profile.career().coins, 5);
}

TEST_F(Saves, EndingOneLeavesTheOthers) {
    for (const char* line : {"abcd", "x", "pq"}) save(line);
    end("xy", Ending::defeat);
    EXPECT_THAT(lines(), ElementsAre("abcd", "pq"));
}

TEST_F(Saves, DiscardingRemovesJustTheOneThatWasListed) {
    save("abc");
    save("x");
    const std::vector<RunRecord> listed = profile.suspended();
    save("abcd");
    for (const RunRecord& record : listed) profile.discard(record);
    EXPECT_THAT(lines(), ElementsAre("abcd"));
}

} // namespace
} // namespace totality
