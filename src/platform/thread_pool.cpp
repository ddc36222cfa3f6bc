#include "platform/thread_pool.h"

#include "platform/host.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace totality {

int hardware_threads() {
    return host().has_threads ? std::max(static_cast<int>(std::thread::hardware_concurrency()), 1) : 1;
}

class ThreadPool::Impl {
public:
    explicit Impl(int threads) : shares_(host().has_threads ? threads : 1) {
        for (std::size_t own = 1; own < shares_.size(); ++own) workers_.emplace_back([this, own] { serve(own); });
    }
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;

    ~Impl() {
        is_closing_ = true;
        wake_sleepers();
        for (std::thread& worker : workers_) worker.join();
    }

    void run(std::size_t count, Task task, const void* context) {
        task_ = task;
        context_ = context;
        for (std::size_t i = 0; i < shares_.size(); ++i) {
            shares_[i].next = count * i / shares_.size();
            shares_[i].end = count * (i + 1) / shares_.size();
        }
        is_open_ = true;
        ++loop_count_;
        wake_sleepers();
        work(0);
        // A worker that has not woken by now is not waited for.
        is_open_ = false;
        wait_until([&] { return busy_ == 0; });
        if (has_failed_.exchange(false)) std::rethrow_exception(std::exchange(error_, nullptr));
    }

private:
    /// Each has a cache line to itself.
    struct alignas(64) Share {
        std::atomic<std::size_t> next;
        std::size_t end = 0;
    };

    void work(std::size_t own) {
        try {
            for (std::size_t i = 0; i < shares_.size(); ++i) {
                Share& share = shares_[(own + i) % shares_.size()];
                for (std::size_t index = 0; !has_failed_ && (index = share.next++) < share.end;) task_(context_, index);
            }
        } catch (...) {
            if (!has_failed_.exchange(true)) error_ = std::current_exception();
        }
    }

    void serve(std::size_t own) {
        for (unsigned seen = 0; !is_closing_;) {
            wait_until([&] { return is_closing_ || loop_count_ != seen; });
            seen = loop_count_;
            ++busy_; // before the test, so that `run` either waits for this thread or is seen to have closed the loop
            if (is_open_) work(own);
            --busy_;
            wake_sleepers();
        }
    }

    template <class Condition> void wait_until(Condition is_met) {
        constexpr std::chrono::microseconds spin_time{500};
        for (const auto until = std::chrono::steady_clock::now() + spin_time; std::chrono::steady_clock::now() < until;
             std::this_thread::yield())
            if (is_met()) return;
        std::unique_lock lock{mutex_};
        ++sleepers_;
        changed_.wait(lock, is_met);
        --sleepers_;
    }

    void wake_sleepers() {
        if (sleepers_ == 0) return;
        const std::scoped_lock lock{mutex_};
        changed_.notify_all();
    }

    std::vector<Share> shares_;
    Task task_ = nullptr;
    const void* context_ = nullptr;
    std::atomic<unsigned> loop_count_ = 0;
    std::atomic<bool> is_open_ = false; ///< workers may join the current loop
    std::atomic<int> busy_ = 0;         ///< workers that have
    std::atomic<bool> has_failed_ = false;
    std::exception_ptr error_;
    std::atomic<bool> is_closing_ = false;
    std::atomic<int> sleepers_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::thread> workers_;
};

ThreadPool::ThreadPool(int threads) : impl_(std::make_unique<Impl>(threads)) {}
ThreadPool::~ThreadPool() = default;

void ThreadPool::run(std::size_t count, Task task, const void* context) {
    impl_->run(count, task, context);
}

} // namespace totality
