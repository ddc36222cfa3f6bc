/// The ways of running the game: in a window, for one picture, or against the clock.
#pragma once

#include "game/display.h"
#include "schema/value.h"

#include <functional>

namespace totality {

/// The main loop. `trace`, if given, is told the screen and the run's figures after every frame.
void play(const Content& content, const Launch& launch, const DisplayOptions& options,
          const std::function<void(const Value&)>& trace);

/// Saves the picture at a moment of the run; with none, of the first screen. More frames than one follow it at 20 a
/// second. Returns the moment reached, which differs if the run does not include the one asked for.
Tick take_screenshot(const Content& content, const Launch& launch, const DisplayOptions& options,
                     std::optional<Tick> at, std::span<const Output> frames);

/// Plays on from a moment of the run, timing each whole frame and then the same frame's bare ground.
Value bench_render(const Content& content, const Launch& launch, const DisplayOptions& options, Tick at);

} // namespace totality
