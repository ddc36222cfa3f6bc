/// A save replaces only the save that it descends from, and a run is rewarded once however many saves it has.
#include "store/profile.h"
#include "support/scenario.h"
#include "support/test_folder.h"

namespace totality {
namespace {

using testing::ElementsAre;

/// Each letter of a `line` is one replay chunk and one tick.
struct Saves : testing::Test {
    static EncodedChunks chunks_of(const std::string& line) {
        EncodedChunks chunks;
        for (const char letter : line) chunks.emplace_back(1, letter);
        return chunks;
    }
    static RunRecord record_at(const std::string& line, RunStatus outcome, RunId run = {1}) {
        return {.run = run, .outcome = outcome, .ticks = {static_cast<int>(line.size())}, .coins = std::ssize(line)};
    }

    void save(const std::string& line, RunId run = {1}) {
        profile.suspend(record_at(line, RunStatus::running, run), line, chunks_of(line), content);
    }
    RunRewards end(const std::string& line, RunStatus outcome) {
        return profile.finalize_run(record_at(line, outcome), {}, content, content, chunks_of(line));
    }
    std::vector<std::string> lines() {
        std::vector<std::string> found;
        for (const RunRecord& record : profile.suspended_runs()) {
            const SavedRun saved_run = profile.load_save(record);
            EXPECT_EQ(saved_run.chunks, chunks_of(saved_run.snapshot));
            found.push_back(saved_run.snapshot);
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
    const auto on_disk = [&] { return Profile{folder.path}.suspended_runs().at(0).ticks.count; };
    save("a");
    std::filesystem::rename(folder.path / "profile.db", folder.path / "first.db");
    save("ab");
    EXPECT_THAT(profile.take_notice().text(), testing::HasSubstr("a new profile"));
    EXPECT_EQ(on_disk(), 2);

    profile.run_maintenance();
    std::filesystem::remove(folder.path / "profile.db");
    save("abc");
    EXPECT_THAT(profile.take_notice().text(), testing::HasSubstr("its backup"));
    EXPECT_EQ(on_disk(), 3);

    std::filesystem::rename(folder.path / "first.db", folder.path / "profile.db");
    save("abcd");
    EXPECT_THAT(profile.take_notice().text(), testing::HasSubstr("was replaced"));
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
    EXPECT_FALSE(end("ab", RunStatus::defeat).already_finalized);
    profile.run_maintenance();
    save("axy");
    EXPECT_THAT(lines(), ElementsAre("axy"));
    EXPECT_TRUE(profile.suspended_runs().at(0).finalized);
    EXPECT_EQ(profile.suspended_runs().at(0).coins, 0);

    EXPECT_TRUE(end("axyz", RunStatus::victory).already_finalized);
    EXPECT_THAT(lines(), ElementsAre());
    EXPECT_EQ(profile.meta_progress().coins, 2);
    ASSERT_EQ(profile.history().size(), 1);
    EXPECT_EQ(folder.read(profile.history().front().replay), "ab");
}

TEST_F(Saves, AbandoningOneThatIsBehindForfeitsNothing) {
    save("abcd");
    save("x");
    EXPECT_TRUE(end("xy", RunStatus::abandoned).deferred);
    EXPECT_THAT(lines(), ElementsAre("abcd"));
    EXPECT_EQ(profile.meta_progress().coins, 0);
    EXPECT_FALSE(end("abcde", RunStatus::abandoned).deferred);
    EXPECT_EQ(profile.meta_progress().coins, 5);
}

TEST_F(Saves, ARunThatAnotherGameAbandonedIsPaidInFullAndOnceWhenItEnds) {
    const auto end_with_kills = [&](const std::string& line, RunStatus outcome) {
        const StatCounter kills{.stat = "kills", .sum = 10 * std::ssize(line)};
        return profile.finalize_run(record_at(line, outcome), {&kills, 1}, content, content, chunks_of(line));
    };
    save("ab");
    end_with_kills("ab", RunStatus::abandoned);
    EXPECT_TRUE(end_with_kills("ab", RunStatus::abandoned).already_finalized);
    save("abcd");
    EXPECT_FALSE(profile.suspended_runs().at(0).finalized);

    EXPECT_EQ(end_with_kills("abcde", RunStatus::victory).record.coins, 3);
    EXPECT_TRUE(end_with_kills("abcdef", RunStatus::victory).already_finalized);
    EXPECT_EQ(profile.meta_progress().coins, 5);
    EXPECT_EQ(profile.meta_progress().counters.at(0).sum, 50);
    ASSERT_EQ(profile.history().size(), 1);
    EXPECT_EQ(profile.history().front().outcome, RunStatus::victory);
}

TEST_F(Saves, AbandoningAgainBehindAThirdSaveKeepsTheFirstPayment) {
    const StatCounter kills{.stat = "kills", .sum = 10};
    profile.finalize_run(record_at("ab", RunStatus::abandoned), {&kills, 1}, content, content, chunks_of("ab"));
    save("abcdef");
    EXPECT_TRUE(end("abx", RunStatus::abandoned).deferred);
    EXPECT_EQ(profile.meta_progress().coins, 2);
    EXPECT_EQ(profile.meta_progress().counters.at(0).sum, 10);
}

TEST_F(Saves, ARenameBetweenAnAbandonmentAndTheEndingCountsNothingTwice) {
    const StatCounter before{.stat = "kills", .subject = "enemies/rat", .sum = 10};
    profile.finalize_run(record_at("ab", RunStatus::abandoned), {&before, 1}, content, content, chunks_of("ab"));
    Content renamed = content;
    renamed.mods.renames.push_back({{"enemies", "rat", "dummy"}, "test"});
    profile.meta_progress(renamed);

    const StatCounter after{.stat = "kills", .subject = "enemies/dummy", .sum = 30};
    profile.finalize_run(record_at("abc", RunStatus::victory), {&after, 1}, renamed, renamed, chunks_of("abc"));
    EXPECT_THAT(profile.meta_progress().counters, ElementsAre(testing::Field(&StatCounter::sum, 30)));
}

TEST_F(Saves, EndingOneLeavesTheOthers) {
    for (const char* line : {"abcd", "x", "pq"}) save(line);
    end("xy", RunStatus::defeat);
    EXPECT_THAT(lines(), ElementsAre("abcd", "pq"));
}

TEST_F(Saves, DiscardingRemovesJustTheOneThatWasListed) {
    save("abc");
    save("x");
    const std::vector<RunRecord> listed = profile.suspended_runs();
    save("abcd");
    for (const RunRecord& record : listed) profile.discard(record);
    EXPECT_THAT(lines(), ElementsAre("abcd"));
}

} // namespace
} // namespace totality
