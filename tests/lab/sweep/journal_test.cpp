/// Tests a sweep's folder against disk failures and concurrent use.
#include "lab/sweep/journal.h"
#include "lab/sweep/sweep_plan.h"
#include "platform/files.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

namespace totality {
namespace {

Manifest manifest_of_two_runs() {
    const std::vector<std::string> words(names_of(Axis{}).size(), "none");
    return {.runs = 2, .conditions = "none", .axes = words, .arms = {{words, " --plan", "0"}}};
}

TEST(Journals, ATruncatedLineDoesNotCorruptTheNext) {
    const TestFolder folder;
    Journal journal{folder.path, manifest_of_two_runs(), false};
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{20, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string error = thrown_message_of([&] { journal.add({.run = 0}); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    ASSERT_THAT(error, testing::HasSubstr("journal.txt"));

    journal.add({.run = 1});
    EXPECT_THAT(Journal{folder.path}.missing(), testing::ElementsAre(0));
}

TEST(Journals, AFailedOpenLeavesTheFolderUnlocked) {
    const TestFolder folder;
    const auto begin = [&] { const Journal journal{folder.path, manifest_of_two_runs(), true}; };
    std::filesystem::create_directory(folder.path / "sweep.toml");
    EXPECT_THROW(begin(), WriteError);
    std::filesystem::remove(folder.path / "sweep.toml");
    EXPECT_EQ(thrown_message_of(begin), "");
}

TEST(Journals, AFolderHasOneWriterAndTheSecondChangesNothing) {
    const TestFolder folder;
    Journal first{folder.path, manifest_of_two_runs(), false};
    first.add({.run = 0});
    for (const bool afresh : {false, true})
        EXPECT_THAT(thrown_message_of([&] { const Journal second(folder.path, manifest_of_two_runs(), afresh); }),
                    testing::HasSubstr("another sweep is being played"));
    EXPECT_EQ(Journal{folder.path}.size(), 1);
}

TEST(Journals, AJournalCopiedFromAnotherSweepIsRefused) {
    const TestFolder folder;
    Journal{folder.path / "one", manifest_of_two_runs(), false}.add({.run = 0});
    std::vector others(3, manifest_of_two_runs());
    others[0].seed = 5;
    others[1].arms[0].content_hash = "1";
    others[2].arms[0].values.back() = "crypt";
    for (const Manifest& other : others) {
        Journal{folder.path / "other", other, true}.add({.run = 0});
        folder.write("other/journal.txt", folder.read("one/journal.txt"));
        EXPECT_THAT(thrown_message_of([&] { const Journal journal{folder.path / "other"}; }),
                    testing::HasSubstr("another sweep's"));
    }
}

TEST(Journals, AReaderDetectsAReplacedJournal) {
    const TestFolder folder;
    Journal{folder.path, manifest_of_two_runs(), false}.add({.run = 0, .kills = 1});
    const Journal reader{folder.path};
    Journal{folder.path, manifest_of_two_runs(), true}.add({.run = 0, .kills = 2});
    EXPECT_THAT(thrown_message_of([&] { reader.each([](const RunResult&) {}); }), testing::HasSubstr("was replaced"));
}

TEST(Journals, AfreshReplacesForeignFilesAndLeavesNoOldTable) {
    const TestFolder folder;
    for (const char* name : {"sweep.toml", "journal.txt", "runs.csv", "timeline.csv", "report.html", "notes.txt"})
        folder.write(name, "my own\n");
    EXPECT_THROW(Journal(folder.path, manifest_of_two_runs(), false), FileError);
    EXPECT_EQ(folder.read("journal.txt") + folder.read("runs.csv"), "my own\nmy own\n");
    const Journal journal{folder.path, manifest_of_two_runs(), true};
    EXPECT_EQ(Journal{folder.path}.size(), 0);
    EXPECT_EQ(folder.read("runs.csv") + folder.read("timeline.csv") + folder.read("report.html"), "");
    EXPECT_EQ(folder.read("notes.txt"), "my own\n");
}

TEST(Journals, RunsWhoseManifestIsGoneAreNotOverwritten) {
    const TestFolder folder;
    Journal{folder.path, manifest_of_two_runs(), false}.add({.run = 0});
    std::filesystem::remove(folder.path / "sweep.toml");
    EXPECT_THROW(Journal(folder.path, manifest_of_two_runs(), false), FileError);
    EXPECT_EQ(Journal(folder.path, manifest_of_two_runs(), true).discarded(), 1);
}

TEST(Journals, TheRunCountCannotDropBelowFinishedRuns) {
    const TestFolder folder;
    Manifest manifest = manifest_of_two_runs();
    manifest.runs = 1000;
    Journal{folder.path, manifest, false}.add({.run = 1});
    manifest.runs = 1;
    EXPECT_THAT(thrown_message_of([&] { const Journal cut(folder.path, manifest, false); }),
                testing::HasSubstr("would lose"));
    manifest.runs = 2;
    EXPECT_THAT(Journal(folder.path, manifest, false).missing(), testing::ElementsAre(0));
}

TEST(Journals, ALastLineThatAPowerCutLeftAsZerosIsPlayedAgain) {
    const TestFolder folder;
    Journal{folder.path, manifest_of_two_runs(), false}.add({.run = 0});
    folder.write("journal.txt", folder.read("journal.txt") + std::string(40, '\0') + " }\n");
    Journal{folder.path, manifest_of_two_runs(), false}.add({.run = 1});
    EXPECT_EQ(Journal{folder.path}.size(), 2);
}

} // namespace
} // namespace totality
