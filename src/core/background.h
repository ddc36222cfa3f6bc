/// Work that a frame must not wait for, done in the order given.
#pragma once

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

    /// The job must throw nothing.
    template <class Job> void post(Job job) {
        last_ =
            std::async(std::launch::async, [before = std::move(last_), work = std::optional{std::move(job)}]() mutable {
                if (before.valid()) before.get();
                (*work)();
                work.reset(); // what it holds is freed here, and not by whoever waits
            });
    }

    void finish() {
        if (last_.valid()) last_.get();
    }

private:
    std::future<void> last_;
};

} // namespace totality
