#include "platform/stop_signals.h"

#include <atomic>
#include <csignal>

namespace totality {
namespace {

std::atomic<bool>& stop_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

} // namespace

void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;
        action.sa_handler = [](int /*signal*/) { stop_flag() = true; };
        action.sa_flags = SA_RESTART;
        sigaction(signal, &action, nullptr);
    }
}

bool take_stop_request() {
    return stop_flag().exchange(false);
}

} // namespace totality
