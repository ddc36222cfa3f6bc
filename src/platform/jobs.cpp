#include "platform/jobs.h"

#include "platform/host.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace totality {

JobMode default_job_mode() {
    const char* wanted = std::getenv("TOTALITY_JOBS");
    return !host().has_threads || (wanted != nullptr && std::string_view{wanted} == "inline") ? JobMode::inline_slices
                                                                                              : JobMode::threaded;
}

JobStep single_step(std::function<void()> work) {
    return [once = std::move(work)] {
        once();
        return JobStatus::done;
    };
}

JobStep in_sequence(std::vector<JobStep> parts, std::shared_ptr<const void> data) {
    return [kept = std::move(data), steps = std::move(parts), next = std::size_t{0}]() mutable {
        if (next < steps.size() && steps[next]() == JobStatus::done) steps[next++] = nullptr;
        return next < steps.size() ? JobStatus::unfinished : JobStatus::done;
    };
}

void run_to_end(const JobStep& job) {
    while (job() == JobStatus::unfinished) {
    }
}

class JobQueue::Impl {
public:
    /// The queues that `pump_jobs` serves, in the order of their turns.
    static std::vector<Impl*>& inline_queues() {
        static std::vector<Impl*> queues;
        return queues;
    }

    explicit Impl(JobMode mode) : mode_(mode) {
        if (mode_ == JobMode::inline_slices) inline_queues().push_back(this);
    }
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;

    ~Impl() {
        drain();
        if (mode_ == JobMode::inline_slices) std::erase(inline_queues(), this);
        if (!thread_.joinable()) return;
        {
            const std::scoped_lock lock{mutex_};
            is_closing_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

    void push(JobStep step) {
        if (size() >= max_queued) drain();
        // The thread starts with the first job, so that an unused queue costs none.
        if (mode_ == JobMode::threaded && !thread_.joinable()) thread_ = std::thread{[this] { serve(); }};
        {
            const std::scoped_lock lock{mutex_};
            jobs_.push_back(std::move(step));
        }
        changed_.notify_all();
    }

    /// Includes the job that is running.
    std::size_t size() const {
        const std::scoped_lock lock{mutex_};
        return jobs_.size();
    }

    /// Runs one step of the first job, which must exist.
    void run_step() {
        std::unique_lock lock{mutex_};
        JobStep& step = jobs_.front(); // stays valid while jobs are pushed behind it
        lock.unlock();
        try {
            if (!is_cancelling_ && step() == JobStatus::unfinished) return;
        } catch (...) {
            if (!error_) error_ = std::current_exception();
        }
        step = nullptr; // frees the job's captures on this thread, and outside the lock
        lock.lock();
        jobs_.pop_front();
        changed_.notify_all();
    }

    void drain() {
        if (mode_ == JobMode::inline_slices)
            while (size() > 0) run_step();
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return jobs_.empty(); });
    }

    void cancel() {
        is_cancelling_ = true;
        drain();
        is_cancelling_ = false;
        error_ = nullptr;
    }

    /// Call only while the queue is empty.
    void rethrow_error() {
        if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
    }

private:
    bool wait_for_job() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return is_closing_ || !jobs_.empty(); });
        return !jobs_.empty();
    }

    void serve() {
        while (wait_for_job()) run_step();
    }

    JobMode mode_;
    mutable std::mutex mutex_; ///< guards `jobs_` and `is_closing_`
    std::condition_variable changed_;
    std::deque<JobStep> jobs_;
    bool is_closing_ = false;
    std::atomic<bool> is_cancelling_ = false;
    std::exception_ptr error_; ///< belongs to whoever runs the steps, and to the owner once the queue is empty
    std::thread thread_;
};

JobQueue::JobQueue(JobMode mode) : impl_(std::make_unique<Impl>(mode)) {}
JobQueue::JobQueue(JobQueue&& other) noexcept = default;
JobQueue& JobQueue::operator=(JobQueue&& other) noexcept = default;
JobQueue::~JobQueue() = default;

void JobQueue::post_steps(JobStep step) {
    impl_->push(std::move(step));
}

bool JobQueue::poll() {
    if (impl_->size() > 0) return false;
    impl_->rethrow_error();
    return true;
}

void JobQueue::finish() {
    impl_->drain();
    impl_->rethrow_error();
}

void JobQueue::cancel() {
    impl_->cancel();
}

void pump_jobs(std::chrono::microseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    std::vector<JobQueue::Impl*>& queues = JobQueue::Impl::inline_queues();
    do {
        const auto next = std::ranges::find_if(queues, [](const JobQueue::Impl* queue) { return queue->size() > 0; });
        if (next == queues.end()) return;
        std::rotate(next, next + 1, queues.end()); // to the back, so that a long job starves no other queue
        queues.back()->run_step();
    } while (std::chrono::steady_clock::now() < deadline);
}

} // namespace totality
