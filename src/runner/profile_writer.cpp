#include "runner/profile_writer.h"

namespace totality {

std::string ProfileProblem::text(const Translator& tr) const {
    return error + (error.empty() || notice.empty() ? "" : ". ") + notice.text(tr);
}

void ProfileWriter::report(ProfileProblem problem) {
    const std::scoped_lock lock{problem_mutex_};
    problem_ = std::move(problem);
}

bool ProfileWriter::run_task(const Task& task) {
    try {
        task(profile_);
        if (Message notice = profile_.take_notice(); !notice.empty()) report({.notice = std::move(notice)});
        return true;
    } catch (const std::exception& error) {
        report({error.what(), profile_.take_notice(), dynamic_cast<const WriteError*>(&error) != nullptr});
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

ProfileProblem ProfileWriter::take_problem() {
    const std::scoped_lock lock{problem_mutex_};
    return std::exchange(problem_, {});
}

} // namespace totality
