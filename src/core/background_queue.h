/// Runs jobs in order on a background thread, so that a frame does not wait for them.
#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <utility>

namespace totality {

class BackgroundQueue {
public:
    BackgroundQueue() = default;
    BackgroundQueue(const BackgroundQueue&) = delete;
    BackgroundQueue& operator=(const BackgroundQueue&) = delete;
    ~BackgroundQueue() { finish(); }

    static constexpr int max_queued = 32;

    /// The job must not throw. When the queue is full this blocks until it drains, which bounds memory.
    template <class Job> void post(Job job) {
        if (waiting_ >= max_queued) finish();
        ++waiting_;
        last_ = std::async(std::launch::async,
                           [this, previous = std::move(last_), work = std::optional{std::move(job)}]() mutable {
                               if (previous.valid()) previous.get();
                               (*work)();
                               work.reset(); // frees the job's captures on this thread, not on the one that waits
                               --waiting_;
                           });
    }

    void finish() {
        if (last_.valid()) last_.get();
    }

private:
    std::atomic<int> waiting_ = 0;
    std::future<void> last_;
};

} // namespace totality
