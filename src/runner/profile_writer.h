/// Writes to the profile in background jobs during play. Errors are reported and never stop the game.
#pragma once

#include "platform/jobs.h"
#include "store/profile.h"

#include <deque>
#include <mutex>

namespace totality {

/// Either part may be empty.
struct ProfileProblem {
    std::string error; ///< in English
    Message notice;
    bool is_failed_write = false;

    bool empty() const { return error.empty() && notice.empty(); }
    std::string text(const Translator& tr) const;
};

class ProfileWriter {
public:
    using Task = std::function<void(Profile&)>;

    explicit ProfileWriter(Profile profile) : profile_(std::move(profile)) {}

    /// Runs the task in the background, after all earlier tasks.
    void post(Task task);
    /// Runs a long job that needs no profile, and then the task unless that job failed.
    void post_after(JobStep preparation, Task task);
    /// Like `post`, but a failed task is retried after every later task until it succeeds.
    void post_with_retry(Task task);
    /// Waits for posted tasks, then runs this one on the calling thread. Returns whether it succeeded.
    bool run_now(const Task& task);

    /// Waits for all posted tasks.
    void flush() { background_.finish(); }
    bool is_persistent() const { return !profile_.folder().empty(); }

    bool has_failed_tasks() const { return !retry_queue_.empty(); } ///< call only after `flush`

    void report(ProfileProblem problem);
    /// Returns and clears the most recent problem. Empty if there is none.
    ProfileProblem take_problem();
    std::string take_error(const Translator& tr = {}) { return take_problem().text(tr); }

private:
    bool run_task(const Task& task);
    void retry_failed();

    Profile profile_;
    std::deque<Task> retry_queue_;
    std::mutex problem_mutex_;
    ProfileProblem problem_;
    JobQueue background_; ///< declared last so that it finishes before the members it uses
};

} // namespace totality
