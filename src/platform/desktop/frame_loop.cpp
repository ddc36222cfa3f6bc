#include "platform/frame_loop.h"

#include "platform/jobs.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace totality {

void run_frame_loop(std::unique_ptr<FrameHandler> handler) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_frame_at = Clock::now();
    for (Clock::time_point due_at = last_frame_at; !handler->wants_to_quit();) {
        // A late frame moves the schedule, so that the frames after it do not hurry.
        due_at = std::max(due_at + std::chrono::microseconds{1'000'000 / handler->frame_rate_limit()}, Clock::now());
        std::this_thread::sleep_until(due_at);
        const Clock::time_point now = Clock::now();
        handler->on_frame(std::chrono::duration<float>(now - std::exchange(last_frame_at, now)).count());
        pump_jobs(job_slice);
    }
    handler->on_quit();
}

} // namespace totality
