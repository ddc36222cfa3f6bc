#include "platform/frame_loop.h"

#include "platform/jobs.h"
#include "platform/web/page_calls.h"

#include <algorithm>
#include <exception>
#include <utility>

namespace totality {
namespace {

struct WebLoop {
    std::unique_ptr<FrameHandler> handler;
    double last_frame_at = 0; ///< in seconds, as all times here are
    double due_at = 0;
};

WebLoop& web_loop() {
    static WebLoop loop;
    return loop;
}

template <class Work> void reporting_failure(Work work) {
    try {
        work(web_loop());
    } catch (const std::exception& error) {
        page_show_failure(error.what());
    }
}

} // namespace

void run_frame_loop(std::unique_ptr<FrameHandler> handler) {
    web_loop().handler = std::move(handler);
    page_start_frames();
}

/// The page calls this at each refresh of the display. It returns false once the game has quit.
extern "C" bool totality_frame(double now) {
    reporting_failure([&](WebLoop& loop) {
        constexpr double jitter = 0.002;
        if (now < loop.due_at - jitter && !page_is_gl_context_lost()) return; // a loss is reported only once
        loop.due_at = std::max(loop.due_at + 1.0 / loop.handler->frame_rate_limit(), now);
        const double last = std::exchange(loop.last_frame_at, now);
        loop.handler->on_frame(last == 0 ? 0 : static_cast<float>(now - last));
        pump_jobs(job_slice);
        if (loop.handler->wants_to_quit()) loop.handler->on_quit();
    });
    return !web_loop().handler->wants_to_quit();
}

extern "C" void totality_hide() {
    reporting_failure([](WebLoop& loop) {
        loop.last_frame_at = 0;
        loop.handler->on_hidden();
    });
}

} // namespace totality
