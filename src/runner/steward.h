/// A profile, written to while play goes on. Nothing that goes wrong with it stops the game.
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

    /// Does it on another thread, after all that came before.
    void post(Task task);
    /// The same, but if it fails it is tried again after every later task, until it works.
    void insist_on(Task task);
    /// Does it now, once those are done. Returns whether it worked.
    bool attempt(const Task& task);

    /// Waits for all that was posted.
    void finish() { background_.finish(); }
    bool keeps_files() const { return !profile_.folder().empty(); }

    bool has_debts() const { return !owed_.empty(); } ///< after `finish`

    void complain(std::string trouble);
    /// What went wrong last, once; or nothing.
    std::string take_trouble();

private:
    bool perform(const Task& task);
    void pay_debts();

    Profile profile_;
    std::deque<Task> owed_;
    std::mutex trouble_lock_;
    std::string trouble_;
    Background background_; ///< last, so that it ends before what it uses
};

} // namespace totality
