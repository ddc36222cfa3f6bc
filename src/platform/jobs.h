/// Background jobs. A queue runs its jobs either on a thread, or inline: in short slices that the frame loop pumps, for
/// platforms that have no threads. The code that posts them is the same in both modes.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace totality {

enum class JobMode : std::uint8_t { threaded, inline_slices };

/// Inline if the platform has no threads, or if the environment has `TOTALITY_JOBS=inline`.
JobMode default_job_mode();

enum class JobStatus : std::uint8_t { unfinished, done };

/// Does a little more of a long job, and is called again until it is done. A slice cannot end within a step, so a step
/// should take about a millisecond or less.
using JobStep = std::function<JobStatus()>;

JobStep single_step(std::function<void()> work);
/// Runs each part to its end, in order. `data` is whatever the parts refer to, and is kept alive for them.
JobStep in_sequence(std::vector<JobStep> parts, std::shared_ptr<const void> data = {});
void run_to_end(const JobStep& job);

/// Runs jobs one at a time, in order. One thread owns the queue and makes all the calls below. Inline queues all belong
/// to the thread that calls `pump_jobs`. Declare a queue after the members that its jobs use, so that it is destroyed
/// before them.
class JobQueue {
public:
    /// Posting to a queue this long first finishes its jobs. That bounds memory if the disk stalls, or if nothing
    /// pumps.
    static constexpr std::size_t max_queued = 32;

    explicit JobQueue(JobMode mode = default_job_mode());
    JobQueue(JobQueue&& other) noexcept;
    JobQueue& operator=(JobQueue&& other) noexcept;
    /// Finishes the queued jobs, so that no write is lost.
    ~JobQueue();

    /// Posts a job of one step.
    void post(std::function<void()> job) { post_steps(single_step(std::move(job))); }
    void post_steps(JobStep step);

    /// Never waits. Returns whether every job has ended, after which the owner may read what they wrote. If one threw,
    /// this then throws the first such exception.
    bool poll();
    /// Returns when every job has ended, and throws as `poll` does. An inline queue runs them now.
    void finish();
    /// Drops every job, and any exception. It waits only for a step that a thread has already begun.
    void cancel();

private:
    class Impl;
    friend void pump_jobs(std::chrono::microseconds budget);

    std::unique_ptr<Impl> impl_;
};

/// Runs steps from the inline queues in turn, until they are empty or the budget is spent. It runs at least one step if
/// there is any.
void pump_jobs(std::chrono::microseconds budget);

} // namespace totality
