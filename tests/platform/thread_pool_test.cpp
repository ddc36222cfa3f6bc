#include "core/workers.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace totality {
namespace {

TEST(ThreadPool, RunsEveryTaskOfEveryLoopOnceWhetherWorkersSpinOrSleep) {
    const Workers workers{{.threads = 4}};
    std::vector<int> visits(37);
    for (int loop = 1; loop <= 2000; ++loop) {
        if (loop % 500 == 0) std::this_thread::sleep_for(std::chrono::milliseconds{5});
        workers.for_chunks(visits.size(), 1, [&](std::size_t index, std::size_t) { ++visits[index]; });
        ASSERT_THAT(visits, testing::Each(loop));
    }
}

TEST(ThreadPool, RunsTasksAtTheSameTime) {
    std::atomic<int> arrived = 0;
    Workers{{.threads = 3}}.for_chunks(3, 1, [&](std::size_t, std::size_t) {
        for (++arrived; arrived < 3;) std::this_thread::yield();
    });
    EXPECT_EQ(arrived, 3);
}

TEST(ThreadPool, PassesOnAnExceptionAndCanBeUsedAgain) {
    const Workers workers{{.threads = 3}};
    const auto fail = [](std::size_t index, std::size_t) {
        if (index == 90) throw std::runtime_error{"ninety"};
    };
    EXPECT_EQ(thrown_message_of([&] { workers.for_chunks(100, 1, fail); }), "ninety");
    std::atomic<int> count = 0;
    workers.for_chunks(100, 1, [&](std::size_t, std::size_t) { ++count; });
    EXPECT_EQ(count, 100);
}

} // namespace
} // namespace totality
