#include "runner/steward.h"

namespace totality {

void Steward::complain(std::string trouble) {
    const std::scoped_lock lock{trouble_lock_};
    trouble_ = std::move(trouble);
}

bool Steward::perform(const Task& task) {
    try {
        task(profile_);
        if (std::string notice = profile_.take_notice(); !notice.empty()) complain(std::move(notice));
        return true;
    } catch (const std::exception& problem) {
        const std::string notice = profile_.take_notice();
        complain(problem.what() + (notice.empty() ? "" : ". " + notice));
        return false;
    }
}

void Steward::pay_debts() {
    while (!owed_.empty() && perform(owed_.front())) owed_.pop_front();
}

void Steward::post(Task task) {
    background_.post([this, work = std::move(task)] {
        perform(work);
        pay_debts();
    });
}

void Steward::insist_on(Task task) {
    background_.post([this, work = std::move(task)] {
        owed_.push_back(work);
        pay_debts();
    });
}

bool Steward::attempt(const Task& task) {
    finish();
    pay_debts();
    return perform(task);
}

std::string Steward::take_trouble() {
    const std::scoped_lock lock{trouble_lock_};
    return std::exchange(trouble_, {});
}

} // namespace totality
