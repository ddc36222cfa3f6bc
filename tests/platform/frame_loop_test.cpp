#include "platform/frame_loop.h"
#include "platform/jobs.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

/// Posts an inline job in each of its three frames.
class LoggingHandler final : public FrameHandler {
public:
    LoggingHandler(std::string& log, float& elapsed) : log_(log), elapsed_(elapsed) {}
    ~LoggingHandler() override { log_ += "destroyed"; }

    void on_frame(float seconds) override {
        ++frames_;
        elapsed_ += seconds;
        jobs_.post([this] { log_ += "job "; });
        log_ += "frame ";
    }
    int frame_rate_limit() const override { return 50; }
    bool wants_to_quit() const override { return frames_ == 3; }
    void on_quit() override { log_ += "quit "; }

private:
    std::string& log_;
    float& elapsed_;
    int frames_ = 0;
    JobQueue jobs_{JobMode::inline_slices};
};

TEST(FrameLoop, PacesFramesPumpsJobsBetweenThemAndOwnsItsHandler) {
    std::string log;
    float elapsed = 0;
    run_frame_loop(std::make_unique<LoggingHandler>(log, elapsed));
    EXPECT_EQ(log, "frame job frame job frame job quit destroyed");
    EXPECT_GT(elapsed, 0.059F);
}

} // namespace
} // namespace totality
