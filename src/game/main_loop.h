/// Entry points that run the game: the windowed main loop, screenshots, and the render benchmark.
#pragma once

#include "game/display.h"
#include "schema/value.h"

#include <functional>

namespace totality {

/// Hands the game, or the replay viewer, to the platform's frame loop. `trace`, if given, receives the current screen
/// and the run's stats after every frame.
void run_main_loop(std::shared_ptr<const Content> content, const LaunchOptions& launch, const DisplayOptions& options,
                   const std::function<void(const Value&)>& trace);

/// Saves a screenshot at tick `at` of the run, or of the first screen if `at` is empty. With several outputs, saves a
/// clip at 20 frames per second. Returns the tick reached, which differs from `at` if the run does not include it.
Tick take_screenshot(const Content& content, const LaunchOptions& launch, const DisplayOptions& options,
                     std::optional<Tick> at, std::span<const Output> frames);

/// Plays from tick `at`, timing each full frame and then the same frame with only the ground drawn.
Value bench_render(const Content& content, const LaunchOptions& launch, const DisplayOptions& options, Tick at);

} // namespace totality
