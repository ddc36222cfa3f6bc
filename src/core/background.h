/// Work that a frame must not wait for, done in the order given.
#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <utility>

namespace totality {

class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { finish(); }

    static constexpr int longest_queue = 32;

    /// The job must throw nothing. Whoever posts faster than jobs get done is made to wait, so that memory is bounded.
    template <class Job> void post(Job job) {
        if (waiting_ >= longest_queue) finish();
        ++waiting_;
        last_ = std::async(std::launch::async,
                           [this, before = std::move(last_), work = std::optional{std::move(job)}]() mutable {
                               if (before.valid()) before.get();
                               (*work)();
                               work.reset(); // what it holds is freed here, and not by whoever waits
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
