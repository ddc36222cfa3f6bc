/// A sweep's folder, on a disk that fails.
#include "lab/sweep/design.h"
#include "lab/sweep/journal.h"
#include "platform/files.h"
#include "support/folder.h"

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

TEST(Journals, ALineThatWasCutShortDoesNotSpoilTheNext) {
    const TestFolder folder;
    Journal journal{folder.path, manifest_of_two_runs(), false};
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{20, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string refusal = refusal_of([&] { journal.add({.run = 0}); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    ASSERT_THAT(refusal, testing::HasSubstr("journal.txt"));

    journal.add({.run = 1});
    EXPECT_THAT(Journal{folder.path}.missing(), testing::ElementsAre(0));
}

TEST(Journals, OneThatCouldNotBeginLeavesItsFolderUnlocked) {
    const TestFolder folder;
    const auto begin = [&] { const Journal journal{folder.path, manifest_of_two_runs(), true}; };
    std::filesystem::create_directory(folder.path / "sweep.toml");
    EXPECT_THROW(begin(), Unwritable);
    std::filesystem::remove(folder.path / "sweep.toml");
    EXPECT_EQ(refusal_of(begin), "");
}

} // namespace
} // namespace totality
