#include "runner/profile_writer.h"

namespace totality {

void ProfileWriter::report_error(std::string error) {
    const std::scoped_lock lock{error_mutex_};
    error_ = std::move(error);
}

bool ProfileWriter::run_task(const Task& task) {
    try {
        task(profile_);
        if (std::string notice = profile_.take_notice(); !notice.empty()) report_error(std::move(notice));
        return true;
    } catch (const std::exception& error) {
        const std::string notice = profile_.take_notice();
        report_error(error.what() + (notice.empty() ? "" : ". " + notice));
        return false;
    }
}

void ProfileWriter::retry_failed() {
    while (!retry_queue_.empty() && run_task(retry_queue_.front())) retry_queue_.pop_front();
}

void ProfileWriter::post(Task task) {
    background_.post([this, work = std::move(task)] {
        run_task(work);
        retry_failed();
    });
}

void ProfileWriter::post_after(JobStep preparation, Task task) {
    background_.post_steps(
        [this, step = std::move(preparation), work = std::move(task), status = JobStatus::unfinished]() mutable {
            if (status == JobStatus::unfinished)
                return run_task([&](Profile&) { status = step(); }) ? JobStatus::unfinished : JobStatus::done;
            run_task(work);
            retry_failed();
            return JobStatus::done;
        });
}

void ProfileWriter::post_with_retry(Task task) {
    background_.post([this, work = std::move(task)] {
        retry_queue_.push_back(work);
        retry_failed();
    });
}

bool ProfileWriter::run_now(const Task& task) {
    flush();
    retry_failed();
    return run_task(task);
}

std::string ProfileWriter::take_error() {
    const std::scoped_lock lock{error_mutex_};
    return std::exchange(error_, {});
}

} // namespace totality
