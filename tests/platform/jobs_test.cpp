#include "platform/jobs.h"
#include "support/inline_jobs.h"

#include <atomic>
#include <gmock/gmock.h>
#include <thread>

namespace totality {
namespace {

using namespace std::chrono_literals;

struct JobQueues : testing::TestWithParam<JobMode> {};
INSTANTIATE_TEST_SUITE_P(InEachMode, JobQueues, testing::Values(JobMode::threaded, JobMode::inline_slices),
                         [](const auto& test) { return test.param == JobMode::threaded ? "Threaded" : "Inline"; });

/// A job that logs its letter at each of `steps` steps.
JobStep logging_job(std::string& log, char letter, int steps) {
    return [&log, letter, steps]() mutable {
        log += letter;
        return --steps > 0 ? JobStatus::unfinished : JobStatus::done;
    };
}

TEST_P(JobQueues, RunEachJobToItsEndInOrderEvenWhenDestroyed) {
    std::string log;
    {
        JobQueue jobs{GetParam()};
        jobs.post_steps(logging_job(log, 'a', 3));
        jobs.post([&] { log += 'b'; });
        jobs.finish();
        EXPECT_EQ(log, "aaab");
        jobs.post_steps(logging_job(log, 'c', 2));
    }
    EXPECT_EQ(log, "aaabcc");
}

TEST_P(JobQueues, SlowJobsDoNotGrowTheQueuePastItsLimit) {
    std::atomic<std::size_t> done = 0;
    JobQueue jobs{GetParam()};
    for (std::size_t posted = 1; posted <= 4 * JobQueue::max_queued; ++posted) {
        jobs.post([&] {
            std::this_thread::sleep_for(2ms);
            ++done;
        });
        ASSERT_LE(posted - done, JobQueue::max_queued);
    }
}

TEST_P(JobQueues, PassAnExceptionToTheOwnerOnceAndRunTheNextJob) {
    bool ran = false;
    JobQueue jobs{GetParam()};
    jobs.post([] { throw std::range_error{"first"}; });
    jobs.post([&] { ran = true; });
    EXPECT_THROW(jobs.finish(), std::range_error);
    EXPECT_TRUE(ran);
    EXPECT_TRUE(jobs.poll());
}

TEST_P(JobQueues, CancellingDropsAnEndlessJobAndThoseBehindIt) {
    std::string log;
    JobQueue jobs{GetParam()};
    jobs.post_steps([] { return JobStatus::unfinished; });
    jobs.post_steps(logging_job(log, 'a', 1));
    pump_jobs(1ms);
    EXPECT_FALSE(jobs.poll());
    jobs.cancel();
    jobs.post_steps(logging_job(log, 'b', 1));
    jobs.finish();
    EXPECT_EQ(log, "b");
}

TEST_P(JobQueues, UseAnotherThreadOnlyWhenThreaded) {
    std::thread::id used;
    JobQueue jobs{GetParam()};
    jobs.post([&] { used = std::this_thread::get_id(); });
    jobs.finish();
    EXPECT_EQ(used != std::this_thread::get_id(), GetParam() == JobMode::threaded);
}

TEST(PumpJobs, GivesEachInlineQueueAStepInTurn) {
    const InlineJobs inline_jobs;
    std::string log;
    JobQueue first;
    JobQueue second;
    first.post_steps(logging_job(log, 'a', 4));
    second.post_steps(logging_job(log, 'b', 2));
    EXPECT_EQ(log, "");
    InlineJobs::pump_one_step();
    EXPECT_EQ(log, "a");
    InlineJobs::pump_all();
    EXPECT_EQ(log, "ababaa");
}

TEST(PumpJobs, BeginsNoStepOnceItsBudgetIsSpent) {
    int steps = 0;
    JobQueue jobs{JobMode::inline_slices};
    jobs.post_steps([&] {
        std::this_thread::sleep_for(1ms);
        return ++steps < 1000 ? JobStatus::unfinished : JobStatus::done;
    });
    pump_jobs(4ms);
    EXPECT_THAT(steps, testing::AllOf(testing::Ge(1), testing::Le(4)));
    jobs.cancel();
}

} // namespace
} // namespace totality
