/// The main loop. The platform owns it and its pacing, and calls the application back once a frame.
#pragma once

#include <chrono>
#include <memory>

namespace totality {

/// The frame rate when nothing else limits it, in case the driver does not wait for vsync.
constexpr int max_frame_rate = 250;
/// The time that inline jobs get after each frame.
constexpr std::chrono::microseconds job_slice{4000};

/// It must own everything that it uses, because on some platforms frames go on after `main` has returned.
class FrameHandler {
public:
    FrameHandler() = default;
    FrameHandler(const FrameHandler&) = delete;
    FrameHandler& operator=(const FrameHandler&) = delete;
    virtual ~FrameHandler() = default;

    /// Reads input, updates and draws. `seconds` is the time since the last call. It must not sleep.
    virtual void on_frame(float seconds) = 0;
    /// Called when frames stop for a while, and the process may be ended with no other call, as in a hidden tab. It
    /// must finish saving before it returns.
    virtual void on_hidden() {}
    /// The most frames per second that are wanted.
    virtual int frame_rate_limit() const { return max_frame_rate; }
    virtual bool wants_to_quit() const = 0;
    /// Called once after the last frame, unless a frame threw.
    virtual void on_quit() = 0;
};

/// Calls the handler, and then `pump_jobs`, each frame until it wants to quit. On a desktop this returns afterwards and
/// lets the handler's exceptions through. A browser runs the loop itself, so callers must not rely on either.
void run_frame_loop(std::unique_ptr<FrameHandler> handler);

} // namespace totality
