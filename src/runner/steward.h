/// Writes to the profile on a background thread during play. Errors are reported and never stop the game.
#pragma once

#include "core/background.h"
#include "store/profile.h"

#include <deque>
#include <mutex>

namespace totality {

class Steward {
public:
    using Task = std::function<void(Profile&)>;

    explicit Steward(Profile profile) : profile_(std::move(profile)) {}

    /// Runs the task on a background thread, after all earlier tasks.
    void post(Task task);
    /// Like `post`, but a failed task is retried after every later task until it succeeds.
    void insist_on(Task task);
    /// Waits for posted tasks, then runs this one on the calling thread. Returns whether it succeeded.
    bool attempt(const Task& task);

    /// Waits for all posted tasks.
    void finish() { background_.finish(); }
    bool keeps_files() const { return !profile_.folder().empty(); }

    bool has_debts() const { return !owed_.empty(); } ///< call only after `flush`

    void complain(std::string trouble);
    /// Returns and clears the most recent error. Empty if there is none.
    std::string take_trouble();

private:
    bool perform(const Task& task);
    void pay_debts();

    Profile profile_;
    std::deque<Task> owed_;
    std::mutex trouble_lock_;
    std::string trouble_;
    Background background_; ///< declared last so that it finishes before the members it uses
};

} // namespace totality
